import { CheckResult } from '../../check/check';
import { AcknowledgedFinding, Finding, Severity } from '../../model/finding';
import { sinceBaseline } from '../../report/baseline/baseline';
import { parseBaseline } from '../../report/baseline/baseline-file';
import { withoutGrounds } from '../../report/baseline/grounds';
import { htmlReport } from '../../report/formats/html/page';
import { jsonReport } from '../../report/formats/json';
import { markdownReport, markdownWithin } from '../../report/formats/markdown';
import { mermaidDiagram } from '../../report/formats/mermaid';
import { sarifReport } from '../../report/formats/sarif';
import { textReport } from '../../report/formats/text';
import { Report, reportOf } from '../../report/report';

/**
 * What the check found in a cluster, and where each pod can run.
 *
 * @example
 * const report = cluster.check();
 * for (const finding of report.warnings) {
 *   console.log(finding.message);
 * }
 * const page = report.toHtml();
 */
export class SchedulingReport {
  /** @internal */
  public static _of(result: CheckResult): SchedulingReport {
    return new SchedulingReport(reportOf(result));
  }

  /** Errors, then warnings. Acknowledged findings are not among them. */
  public readonly findings: Finding[];

  /** The findings that fail synth. */
  public readonly errors: Finding[];

  /** The findings that do not fail synth. */
  public readonly warnings: Finding[];

  /** The findings that `cluster.acknowledge` has set aside. */
  public readonly acknowledged: AcknowledgedFinding[];

  /** What is worth knowing and is no fault. */
  public readonly notes: string[];

  private constructor(private readonly result: Report) {
    this.findings = result.findings.map(withoutGrounds);
    this.errors = this.findings.filter(({ severity }) => severity === Severity.ERROR);
    this.warnings = this.findings.filter(({ severity }) => severity === Severity.WARNING);
    this.acknowledged = [...result.acknowledged];
    this.notes = [...result.notes];
  }

  /**
   * The report of what has changed: its findings are the new ones, and its formats name the pods that gained or lost a pool.
   *
   * @param baselineJson The text of an earlier `toJson()`.
   */
  public since(baselineJson: string): SchedulingReport {
    return new SchedulingReport(sinceBaseline(this.result, parseBaseline(baselineJson)));
  }

  /** The verdict, the findings and tables, for a terminal. */
  public toText(): string {
    return textReport(this.result);
  }

  /** A comment for a pull request: the findings, and the rest folded. It stays under 32,000 bytes, and says what it cuts. */
  public toMarkdown(): string {
    return markdownReport(this.result);
  }

  /** One page that loads nothing: the findings, pods by pools with the reasons, how full each pool is, and the bring-up. */
  public toHtml(): string {
    return htmlReport(this.result);
  }

  /** The findings as SARIF 2.1.0, for code scanning. */
  public toSarif(): string {
    return sarifReport(this.result);
  }

  /** All of the report as JSON text, for programs and as a baseline. */
  public toJson(): string {
    return jsonReport(this.result);
  }

  /** The bring-up of the current phase as a Mermaid flowchart. */
  public toMermaid(): string {
    return mermaidDiagram(this.result.phases[0].replay);
  }

  /**
   * The Markdown with nothing cut, which synth writes to a file.
   *
   * @internal
   */
  public _toWholeMarkdown(): string {
    return markdownWithin(this.result, Infinity);
  }
}
