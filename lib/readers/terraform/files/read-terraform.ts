/** Reads plans, states and synthesized stacks into the pools and workloads of one cluster. */
import { factsOf, podNetworksOf } from './cluster-facts';
import { networkOf } from './cluster-network';
import { Choice, ClusterNames } from './clusters';
import { withoutDuplicates } from './duplicates';
import { Found } from './found';
import { ClusterParts, readParts } from './parts';
import { chartFolderOf, readRelease, releaseToRender } from './releases';
import { surveyOf, TerraformDocument } from './survey';
import { groupBy, unique } from '../../../util/collections';
import { count } from '../../../util/wording';
import { ChartDescription } from '../../charts/description/description-format';
import { Reading } from '../../inputs/reading';
import { FoundPool } from '../../nodes/found-pool';
import { ChartRelease } from '../../releases/release';
import { builtInPoolsOf } from '../auto-mode';
import { Surroundings } from '../resource';
import { EKS_CLUSTER } from '../resource-types';
import { CREATES_CLUSTER } from '../targets';

export interface TerraformOptions extends ClusterNames, Pick<Surroundings, 'nodeClasses'> {
  /** Those among the inputs. */
  readonly descriptions?: readonly ChartDescription[];
  /** Those among the inputs. If they are given, the caller checks the releases of `localChartsOf`. */
  readonly releases?: readonly ChartRelease[];
}

interface TerraformReading extends Reading, Pick<ClusterParts, 'nodeObjects'> {
  /** What the cloud calls the cluster that was read, if that is known. */
  readonly clusterName?: string;
  /** Those of Auto Mode, if the cluster's own resource lists them. */
  readonly builtInPools?: readonly string[];
  /** Those that a plan deletes or replaces, by the names that they had. A live cluster still shows them. */
  readonly removedPools: readonly FoundPool[];
}

interface LocalCharts {
  /** Those of the cluster that are to be rendered. */
  readonly releases: readonly ChartRelease[];
  /** Every chart that Terraform installs, in whichever cluster. */
  readonly folders: readonly string[];
}

export function readTerraform(documents: readonly TerraformDocument[], options: TerraformOptions): TerraformReading {
  const { descriptions = [], releases, nodeClasses } = options;
  const survey = surveyOf(documents, options);
  const { choice, kept, repeated, referredTo, allOf, findings, inputs } = survey;
  const rendered = new Set(releases && toRender(kept, releases).keys());
  const parts = readParts(
    { members: kept, uncertain: withoutDuplicates(choice.uncertain).kept, rendered },
    {
      podNetworks: podNetworksOf(kept),
      referredTo,
      allOf,
      nodeClasses,
      readRelease: (release) => readRelease(release, descriptions),
    },
  );
  const removed = { members: removedAmong(choice.members), uncertain: [], rendered: new Set<Found>() };
  return {
    ...parts,
    clusterName: choice.name,
    builtInPools: builtInPoolsOf(kept.find(({ type }) => type === EKS_CLUSTER)?.args ?? {}),
    network: networkOf(survey),
    removedPools: readParts(removed, { referredTo, allOf: () => [] }).pools,
    cloud: choice.cloud === 'other' ? undefined : choice.cloud,
    joinsCluster: choice.cloud !== undefined && !kept.some(({ type }) => CREATES_CLUSTER.test(type)),
    facts: { ...factsOf(kept), ...(findings.length > 0 && { allPoolsDeclared: false, allWorkloadsDeclared: false }) },
    findings,
    notes: notesOf(choice, kept, repeated),
    inputs,
  };
}

/** The charts of the checkout that a `helm_release` installs. */
export function localChartsOf(
  documents: readonly TerraformDocument[],
  { cluster, releases = [] }: TerraformOptions,
): LocalCharts {
  const { choice, kept } = surveyOf(documents, { cluster });
  const [all, undeployed] = [[...choice.members, ...choice.uncertain, ...choice.others], bareFolders(releases)];
  return {
    releases: [...toRender(kept, releases).values()],
    folders: all.flatMap((found) => chartFolderOf(found, undeployed) ?? []),
  };
}

function removedAmong(members: readonly Found[]): Found[] {
  return members.flatMap((found) => {
    const { isDeleted, args, replacedNames } = found;
    return isDeleted ? found : replacedNames ? { ...found, args: { ...args, ...replacedNames } } : [];
  });
}

function toRender(members: readonly Found[], others: readonly ChartRelease[]): Map<Found, ChartRelease> {
  const undeployed = bareFolders(others);
  const entries = members.flatMap((found): Array<[Found, ChartRelease]> => {
    const folder = chartFolderOf(found, undeployed);
    const release = folder && releaseToRender(found, folder);
    return release ? [[found, release]] : [];
  });
  return new Map(entries);
}

function bareFolders(releases: readonly ChartRelease[]): string[] {
  return unique(releases.flatMap(({ isBare, localFolder }) => (isBare && localFolder) || []));
}

function notesOf({ members, others }: Choice, kept: readonly Found[], repeated: ReadonlyMap<Found, Found>): string[] {
  const byFile = (found: Iterable<Found>): Array<[string, Found[]]> => [...groupBy(found, ({ file }) => file)];
  const resources = ({ length }: readonly Found[]): string => count(length, 'resource');
  return [
    ...byFile(others).map(([file, found]) => `Left out as another cluster's: ${resources(found)} of ${file}.`),
    ...byFile(repeated.keys()).map(([file, found]) => {
      const winners = unique(found.map((each) => repeated.get(each)!.file)).join(' and ');
      return `Read from ${winners} alone, and counted once: ${resources(found)} of ${file}.`;
    }),
    ...byFile(members.filter((found) => found.isDeleted && !kept.includes(found))).map(
      ([file, found]) => `Left out because the plan deletes them: ${resources(found)} of ${file}.`,
    ),
  ];
}
