/** What synth does with the check of a cluster: its report files, its warnings and its error. */
import * as fs from 'node:fs';
import * as path from 'node:path';
import { Annotations, App, Manifest, TerraformStack } from 'cdktf';
import { Model } from '../../../model/cluster';
import { Finding } from '../../../model/finding';
import { groupFindings, groupText, MAX_ERROR_BYTES, summaryText } from '../../../report/groups';
import { isAtOrBelow } from '../../../util/paths';
import { listText, MAX_LISTED } from '../../../util/wording';
import { OrderedCluster } from '../order/member';
import { Order } from '../order/order';
import { SchedulingReport } from '../report';

/** What synth needs of a cluster. */
export interface CheckedCluster extends OrderedCluster {
  readonly _model: (order: Order) => Model;
  readonly _stacks: {
    readonly all: readonly TerraformStack[];
    /** A form of the path that can be part of a file name. */
    readonly slug: string;
  };
}

/** One check of one cluster. */
export interface Verdict {
  readonly cluster: CheckedCluster;
  readonly model: Model;
  readonly report: SchedulingReport;
}

const REPORT_FILE = /^scheduling-report\..+\.(md|json)$/;

/** The clusters that fail share the size limit of one error. */
export function errorsOf(verdicts: readonly Verdict[]): string[] {
  const failing = verdicts.filter(({ report }) => report.errors.length > 0);
  const [listed, rest] = [failing.slice(0, MAX_LISTED), failing.slice(MAX_LISTED)];
  const errors = listed.map(({ report, cluster }) => {
    const header = `The cluster ${cluster.node.path} fails the scheduling check. The full report is ${reportFile(cluster)}.md`;
    return `${header}\n\n${summaryText(report.errors, MAX_ERROR_BYTES / listed.length - Buffer.byteLength(header))}`;
  });
  const others = listText(rest.map(({ cluster }) => cluster.node.path));
  return rest.length > 0
    ? [...errors, `These clusters fail too, and have reports in their stacks' folders: ${others}.`]
    : errors;
}

/** It is written during validation, because CDKTF does nothing more for a stack once that fails. */
export function writeReport({ cluster, report }: Verdict): void {
  const file = reportFile(cluster);
  fs.mkdirSync(path.dirname(file), { recursive: true });
  fs.writeFileSync(`${file}.md`, report._toWholeMarkdown());
  fs.writeFileSync(`${file}.json`, report.toJson());
}

/** A report of a cluster that was renamed, moved or removed would pass for a current one. */
export function removeOtherReports(app: App, clusters: readonly CheckedCluster[]): void {
  const current = new Set(clusters.map(reportFile));
  for (const folder of app.node.findAll().filter(TerraformStack.isStack).map(folderOf).filter(fs.existsSync)) {
    fs.readdirSync(folder)
      .filter((name) => REPORT_FILE.test(name) && !current.has(path.join(folder, path.parse(name).name)))
      .forEach((name) => fs.rmSync(path.join(folder, name)));
  }
}

/** The warnings about the stack's constructs. The cluster's stack also takes those about the app, or about other stacks. */
export function warningsIn(stack: TerraformStack, { cluster, report }: Verdict): Finding[] {
  const isIn = ({ node }: TerraformStack, finding: Finding): boolean => isAtOrBelow(finding.path, node.path);
  return report.warnings.filter(
    (finding) =>
      isIn(stack, finding) ||
      (stack === TerraformStack.of(cluster) && !cluster._stacks.all.some((other) => isIn(other, finding))),
  );
}

/**
 * The cdktf CLI, which sets this variable, prints annotations after a synth that succeeds. Nothing else does.
 *
 * @param reachesManifest Whether the stack is yet to be written, and will be.
 */
export function warn(stack: TerraformStack, warnings: readonly Finding[], reachesManifest: boolean): void {
  for (const text of groupFindings(warnings).map((group) => groupText(group, MAX_LISTED))) {
    if (!stack.node.metadata.some(({ data }) => data === text)) {
      Annotations.of(stack).addWarning(text);
    }
    if (!reachesManifest || process.env.CDKTF_CONTINUE_SYNTH_ON_ERROR_ANNOTATIONS === undefined) {
      console.warn(`Warning: ${text}`);
    }
  }
}

/** Without its extension. */
function reportFile(cluster: CheckedCluster): string {
  return path.join(folderOf(TerraformStack.of(cluster)), `scheduling-report.${cluster._stacks.slug}`);
}

function folderOf(stack: TerraformStack): string {
  return path.join(App.of(stack).outdir, Manifest.stacksFolder, stack.node.id);
}
