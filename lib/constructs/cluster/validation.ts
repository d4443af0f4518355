import * as fs from 'node:fs';
import * as path from 'node:path';
import { Annotations, App, Manifest, TerraformStack } from 'cdktf';
import { IConstruct } from 'constructs';
import { SchedulingReport } from './report';
import { Finding } from '../../model/finding';
import { groupFindings, groupText, MAX_ERROR_BYTES, summaryText } from '../../report/groups';
import { MAX_LISTED } from '../../util/wording';

/** A cluster as one of its stacks validates it. */
export interface Validated {
  readonly report: SchedulingReport;
  readonly cluster: IConstruct;
  /** All the stacks that validate it. */
  readonly stacks: readonly TerraformStack[];
  /** A form of the path that can be part of a file name. */
  readonly slug: string;
}

/** A stack's clusters share the room in its one error. */
const clusterCounts = new WeakMap<TerraformStack, number>();

/** Has a stack check a cluster when it is validated. */
export function validateStack(stack: TerraformStack, check: () => Validated): void {
  clusterCounts.set(stack, (clusterCounts.get(stack) ?? 0) + 1);
  stack.node.addValidation({ validate: () => publish(stack, check()) });
}

/**
 * Writes the report into the stack's folder, gives the warnings about the stack's constructs, and returns the errors.
 *
 * All of it happens during validation, because CDKTF does nothing more for a stack once that fails.
 */
function publish(stack: TerraformStack, { report, cluster, stacks, slug }: Validated): string[] {
  const folder = path.join(App.of(stack).outdir, Manifest.stacksFolder, stack.node.id);
  const file = path.join(folder, `scheduling-report.${slug}`);
  fs.mkdirSync(folder, { recursive: true });
  fs.writeFileSync(`${file}.md`, report.toMarkdown());
  fs.writeFileSync(`${file}.json`, report.toJson());

  const failing = report.errors.length > 0;
  // An acknowledgement may be about the app, or about a stack that has no part of the cluster.
  const stackOf = (finding: Finding): TerraformStack =>
    stacks.find(({ node }) => `${finding.path}/`.startsWith(`${node.path}/`)) ?? TerraformStack.of(cluster);
  for (const group of groupFindings(report.warnings.filter((each) => stackOf(each) === stack))) {
    warn(stack, groupText(group, MAX_LISTED), failing);
  }
  const header = `The cluster ${cluster.node.path} would not come up whole. The full report is ${file}.md`;
  const maxBytes = MAX_ERROR_BYTES / clusterCounts.get(stack)! - Buffer.byteLength(header);
  return failing ? [`${header}\n\n${summaryText(report.errors, maxBytes)}`] : [];
}

/** The cdktf CLI, which sets this variable, prints annotations after a synth that succeeds. Nothing else does. */
function warn(stack: TerraformStack, text: string, failing: boolean): void {
  if (!stack.node.metadata.some(({ data }) => data === text)) {
    Annotations.of(stack).addWarning(text);
  }
  if (failing || process.env.CDKTF_CONTINUE_SYNTH_ON_ERROR_ANNOTATIONS === undefined) {
    console.warn(`Warning: ${text}`);
  }
}
