/** Finds the resources of one cluster in Terraform's documents, each once. */
import { Choice, chooseCluster, ClusterNames } from './clusters';
import { Deduplicated, withoutDuplicates } from './duplicates';
import { Findable, Found } from './found';
import { PLAN, STACK, STACK_LIST, terraformKindOf } from './kinds';
import { Plan } from './plans/plan';
import { Secrets } from './plans/secrets';
import { instancesIn, isDeleted } from './plans/snapshot';
import { INCOMPLETE_PLAN, isIncomplete, refusalOf } from './problems';
import { SynthesizedStacks } from './stacks';
import { Document } from '../../../kubernetes/yaml/document';
import { StatedFinding } from '../../../model/finding';
import { InputRecord } from '../../../model/inputs';
import { groupBy, uniqueBy } from '../../../util/collections';
import { Surroundings } from '../resource';

/** One that `terraformKindOf` knows. */
export type TerraformDocument = { readonly file: string } & Document;

export interface Survey extends Deduplicated, Omit<Findable, 'found'>, Pick<Surroundings, 'allOf'> {
  readonly choice: Choice;
  /** These two are about whole documents. */
  readonly findings: ReadonlyArray<StatedFinding & { readonly path: string }>;
  readonly inputs: readonly InputRecord[];
}

/** What the documents hold, for whichever cluster. */
interface Contents extends Omit<Survey, keyof Deduplicated | 'choice' | 'findings' | 'inputs'> {
  readonly documents: readonly TerraformDocument[];
  readonly found: readonly Found[];
  readonly files: ReadonlyArray<{ readonly path: string; readonly kind: string; readonly refusal?: StatedFinding }>;
  /** The files of the plans that leave resources out. */
  readonly incomplete: readonly string[];
}

/** By their first document. The same ones are surveyed for their local charts, and again for the model. */
const lastRead = new WeakMap<TerraformDocument, Contents>();

export function surveyOf(given: readonly TerraformDocument[], names: ClusterNames): Survey {
  const { documents, found, files, incomplete, ...lookUps } = contentsOf(given);
  const choice = chooseCluster(found, names);
  return {
    ...withoutDuplicates(choice.members),
    ...lookUps,
    choice,
    findings: [
      ...files.flatMap(({ path, refusal }) => (refusal ? { ...refusal, path } : [])),
      ...(choice.problem ? [{ ...choice.problem, path: found[0].file }] : []),
      ...incomplete.map((path) => ({ ...INCOMPLETE_PLAN, path })),
    ],
    inputs: files.map(({ path, kind, refusal }) => {
      const outcome = refusal || choice.problem ? 'unjudged' : kind === STACK_LIST ? 'skipped' : 'read';
      return { path, outcome, detail: kind };
    }),
  };
}

function contentsOf(documents: readonly TerraformDocument[]): Contents {
  const last = lastRead.get(documents[0]);
  if (last?.documents.length === documents.length && last.documents.every((each, at) => each === documents[at])) {
    return last;
  }
  const contents = readDocuments(documents);
  if (documents.length > 0) {
    lastRead.set(documents[0], contents);
  }
  return contents;
}

function readDocuments(documents: readonly TerraformDocument[]): Contents {
  const sorted = documents.map((document) => {
    const kind = terraformKindOf(document.value)!;
    return { document, kind, path: document.file, refusal: refusalOf(document.value, kind) };
  });
  const readable = sorted.filter(({ refusal, kind }) => !refusal && kind !== STACK_LIST);
  const stored = readable
    .filter(({ kind }) => kind !== STACK)
    .map((each) => ({ ...each, instances: instancesIn(each.document.value, each.kind) }));
  const secrets = new Secrets(
    stored.map(({ document }) => document.value),
    stored.flatMap(({ instances }) => instances),
  );
  const findables = [
    ...stored.map(({ document, kind, instances }) => new Plan(document, kind, instances, secrets)),
    new SynthesizedStacks(readable.flatMap(({ document, kind }) => (kind === STACK ? document : []))),
  ].map((each, at) => ({ ...each.findable(), kind: stored[at]?.kind ?? STACK }));

  const incomplete = stored.filter((each) => each.kind === PLAN && isIncomplete(each.document.value, each.instances));
  return {
    documents,
    found: findables.flatMap(({ found }) => found),
    // A log is many documents in one file.
    files: uniqueBy(sorted, ({ path, kind }) => `${path} ${kind}`),
    incomplete: incomplete.map(({ path }) => path),
    declared: (isWanted) => findables.flatMap((each) => each.declared(isWanted)),
    referredTo: (value, type) => findables.map((each) => each.referredTo(value, type)).find(Boolean),
    allOf: (type) => {
      // A state still holds what a plan deletes.
      const gone = stored.flatMap(({ instances }) => instances.filter(isDeleted).map(({ address }) => address));
      const written = findables.flatMap(({ declared, kind }) =>
        declared((each) => each === type).map((instance) => ({ instance, kind })),
      );
      // A plan, a state and a stack may each hold one resource. Two plans with one address hold two.
      return [...groupBy(written, ({ instance }) => instance.address)].flatMap(([address, same]) =>
        gone.includes(address) ? [] : same.filter(({ kind }) => kind === same[0].kind).map(({ instance }) => instance),
      );
    },
  };
}
