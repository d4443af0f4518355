import { CheckResult } from '../../check/check';
import { AcknowledgedFinding, Finding, Severity } from '../../model/finding';
import { mermaidDiagram } from '../../report/bring-up';
import { jsonReport } from '../../report/json';
import { markdownReport } from '../../report/markdown';
import { Report, reportOf } from '../../report/report';
import { textReport } from '../../report/text';

/** What the check found in a cluster, and where each pod can run. */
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
    this.findings = [...result.findings];
    this.errors = this.findings.filter(({ severity }) => severity === Severity.ERROR);
    this.warnings = this.findings.filter(({ severity }) => severity === Severity.WARNING);
    this.acknowledged = [...result.acknowledged];
    this.notes = [...result.notes];
  }

  /** Tables for a terminal. */
  public toText(): string {
    return textReport(this.result);
  }

  /** The findings, pods by pools and the bring-up, for each phase. */
  public toMarkdown(): string {
    return markdownReport(this.result);
  }

  /** The same as JSON text, for programs. */
  public toJson(): string {
    return jsonReport(this.result);
  }

  /** The bring-up of the current phase as a Mermaid flowchart. */
  public toMermaid(): string {
    return mermaidDiagram(this.result.phases[0].replay);
  }
}
