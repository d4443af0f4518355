/** Reads plans, states and synthesized stacks into the pools and workloads of one cluster. */
import { factsOf, podNetworksOf } from './cluster-facts';
import { Choice, chooseCluster } from './clusters';
import { withoutDuplicates } from './duplicates';
import { Findable, Found } from './found';
import { PLAN, STACK, STACK_LIST, terraformKindOf } from './kinds';
import { readParts } from './parts';
import { Plan } from './plan';
import { INCOMPLETE_PLAN, isIncomplete, refusalOf } from './problems';
import { readRelease } from './releases';
import { Secrets } from './secrets';
import { instancesIn } from './snapshot';
import { SynthesizedStacks } from './stacks';
import { Document } from '../../../kubernetes/yaml/document';
import { InputRecord } from '../../../model/inputs';
import { groupBy, unique, uniqueBy } from '../../../util/collections';
import { count } from '../../../util/wording';
import { ChartDescription } from '../../charts/description-format';
import { Reading } from '../../inputs/reading';
import { Surroundings } from '../resource';

export { declaresNodes, declaresPods } from './hcl';
export { terraformKindOf, withoutWrapperLines } from './kinds';

export interface TerraformOptions {
  /** The one to read, where the documents hold several. */
  readonly cluster?: string;
  /** Those among the inputs. */
  readonly descriptions?: readonly ChartDescription[];
}

/** The documents are those that `terraformKindOf` knows. */
export function readTerraform(
  documents: ReadonlyArray<{ file: string } & Document>,
  options: TerraformOptions,
): Reading {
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
  const plans = stored.map(({ document, kind, instances }) => new Plan(document, kind, instances, secrets));
  const stacks = new SynthesizedStacks(readable.flatMap(({ document, kind }) => (kind === STACK ? document : [])));
  const findables = [...plans, stacks].map((each) => each.findable());

  const all = findables.flatMap(({ found }) => found);
  const choice = chooseCluster(all, options.cluster);
  const { kept, repeated } = withoutDuplicates(choice.members);
  const uncertain = withoutDuplicates(choice.uncertain).kept;
  const parts = readParts(kept, uncertain, surroundingsOf(kept, findables, options));

  const incomplete = stored.filter((each) => each.kind === PLAN && isIncomplete(each.document.value, each.instances));
  // A log is many documents in one file.
  const files = uniqueBy(sorted, ({ path, kind }) => `${path} ${kind}`);
  const findings = [
    ...files.flatMap(({ path, refusal }) => (refusal ? { ...refusal, path } : [])),
    ...(choice.problem ? [{ ...choice.problem, path: all[0].file }] : []),
    ...incomplete.map(({ path }) => ({ ...INCOMPLETE_PLAN, path })),
  ];
  const inputs = files.map(({ path, kind, refusal }): InputRecord => {
    const outcome = refusal || choice.problem ? 'unjudged' : kind === STACK_LIST ? 'skipped' : 'read';
    return { path, outcome, detail: kind };
  });
  return {
    ...parts,
    cloud: choice.cloud === 'other' ? undefined : choice.cloud,
    facts: { ...factsOf(kept), ...(findings.length > 0 && { allPoolsDeclared: false, allWorkloadsDeclared: false }) },
    findings,
    notes: notesOf(choice, repeated),
    inputs,
  };
}

function surroundingsOf(members: readonly Found[], findables: readonly Findable[], { descriptions = [] }: TerraformOptions): Surroundings {
  return {
    podNetworks: podNetworksOf(members),
    referredTo: (value, type) => findables.map((each) => each.referredTo(value, type)).find(Boolean),
    readRelease: (release) => readRelease(release, descriptions),
  };
}

function notesOf({ members, others }: Choice, repeated: ReadonlyMap<Found, Found>): string[] {
  const byFile = (found: Iterable<Found>): Array<[string, Found[]]> => [...groupBy(found, ({ file }) => file)];
  const resources = ({ length }: readonly Found[]): string => count(length, 'resource');
  return [
    ...byFile(others).map(([file, found]) => `Left out as another cluster's: ${resources(found)} of ${file}.`),
    ...byFile(repeated.keys()).map(([file, found]) => {
      const winners = unique(found.map((each) => repeated.get(each)!.file)).join(' and ');
      return `Read from ${winners} alone, and counted once: ${resources(found)} of ${file}.`;
    }),
    ...byFile(members.filter(({ isDeleted }) => isDeleted)).map(
      ([file, found]) => `Left out because the plan deletes them: ${resources(found)} of ${file}.`,
    ),
  ];
}
