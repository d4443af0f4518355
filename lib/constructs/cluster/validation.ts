import * as fs from 'node:fs';
import * as path from 'node:path';
import { Annotations, App, Manifest, TerraformStack } from 'cdktf';
import { IConstruct } from 'constructs';
import { SchedulingReport } from './report';
import { Finding } from '../../model/finding';
import { groupFindings, groupText, MAX_ERROR_BYTES, summaryText } from '../../report/groups';
import { cached } from '../../util/collections';
import { listText, MAX_LISTED } from '../../util/wording';

/** A cluster as one of its stacks validates it. */
export interface Validated {
  readonly report: SchedulingReport;
  readonly cluster: IConstruct;
  /** All the stacks that validate it. */
  readonly stacks: readonly TerraformStack[];
  /** A form of the path that can be part of a file name. */
  readonly slug: string;
}

const checksByStack = new WeakMap<TerraformStack, Array<() => Validated>>();

/** Has a stack check a cluster when it is validated. */
export function validateStack(stack: TerraformStack, check: () => Validated): void {
  cached(checksByStack, stack, () => {
    const checks: Array<() => Validated> = [];
    stack.node.addValidation({
      validate: () =>
        validate(
          stack,
          checks.map((each) => each()),
        ),
    });
    return checks;
  }).push(check);
}

/** The clusters that fail share the room in the stack's one error. */
function validate(stack: TerraformStack, clusters: readonly Validated[]): string[] {
  clusters.forEach((each) => publish(stack, each));
  const failing = clusters.filter(({ report }) => report.errors.length > 0);
  const [told, rest] = [failing.slice(0, MAX_LISTED), failing.slice(MAX_LISTED)];
  const errors = told.map(({ report, cluster, slug }) => {
    const header = `The cluster ${cluster.node.path} would not come up whole. The full report is ${reportFile(stack, slug)}.md`;
    return `${header}\n\n${summaryText(report.errors, MAX_ERROR_BYTES / told.length - Buffer.byteLength(header))}`;
  });
  const others = listText(rest.map(({ cluster }) => cluster.node.path));
  return rest.length > 0
    ? [...errors, `These clusters fail too, and have reports in the same folder: ${others}.`]
    : errors;
}

/** Without its extension. */
function reportFile(stack: TerraformStack, slug: string): string {
  return path.join(App.of(stack).outdir, Manifest.stacksFolder, stack.node.id, `scheduling-report.${slug}`);
}

/**
 * Writes the report into the stack's folder, and gives the warnings about the stack's constructs.
 *
 * All of it happens during validation, because CDKTF does nothing more for a stack once that fails.
 */
function publish(stack: TerraformStack, { report, cluster, stacks, slug }: Validated): void {
  const file = reportFile(stack, slug);
  fs.mkdirSync(path.dirname(file), { recursive: true });
  fs.writeFileSync(`${file}.md`, report.toMarkdown());
  fs.writeFileSync(`${file}.json`, report.toJson());

  const failing = report.errors.length > 0;
  // An acknowledgement may be about the app, or about a stack that has no part of the cluster.
  const stackOf = (finding: Finding): TerraformStack =>
    stacks.find(({ node }) => `${finding.path}/`.startsWith(`${node.path}/`)) ?? TerraformStack.of(cluster);
  for (const group of groupFindings(report.warnings.filter((each) => stackOf(each) === stack))) {
    warn(stack, groupText(group, MAX_LISTED), failing);
  }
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
