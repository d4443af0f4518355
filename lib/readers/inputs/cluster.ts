/** Joins all that the inputs show into the model of one cluster. */
import { severalClusters } from './gaps';
import { Reading } from './reading';
import { Contents } from './repository';
import { atItsBlock } from './terraform-blocks';
import { readUnplanned } from './unplanned';
import { ClusterFacts, ClusterModel } from '../../model/cluster';
import { FindingCode, StatedFinding } from '../../model/finding';
import { ofKind } from '../../model/objects';
import { unreadable } from '../../model/remarks';
import { PodModel } from '../../model/workload';
import { uniqueBy } from '../../util/collections';
import { listText } from '../../util/wording';
import { assemble } from '../assemble/assemble';
import { STOCK_COREDNS } from '../eks/addons/stock-dns';
import { withEndpointAccess } from '../eks/private/endpoint-access';
import { ImageLock, withImageLock } from '../images/locked-pods';
import { isKarpenters } from '../karpenter/roles';
import { withUnseenHosts } from '../karpenter/unseen-hosts';
import { contentsOf, factsOf } from '../manifests/facts';
import { readPoolSources } from '../node-sources/pool-sources';
import { named } from '../nodes/found-pool';
import { OKE_COREDNS } from '../oke/addons/dns';
import { EKS_STORAGE, OKE_STORAGE } from '../storage-drivers';
import { withRemovals } from '../workload-facts';

/** The path of the part that holds the pods of all manifests. */
const MANIFESTS = 'manifests';

const NO_POOLS = unreadable(
  'The inputs have no node pool, so no pod is checked.',
  'add the output of `terraform show -json` or of `kubectl get nodes -o yaml`, NodePools or a ClusterConfig.',
);

const NO_PODS = unreadable(
  'The inputs have no pod that can be checked.',
  'add the manifests of the workloads, or the descriptions of their charts.',
);

export interface ClusterOptions {
  /** Where the inputs hold several clusters, the one to read. */
  readonly cluster?: string;
  /** The cluster has other pools and pods too. */
  readonly partial?: boolean;
  readonly imageLock?: ImageLock;
}

interface InputCluster {
  readonly model: ClusterModel;
  /** It has no pool or no pod, so nothing is proved. A finding says which, or why. */
  readonly isEmpty: boolean;
}

export function clusterOf(contents: Contents, { cluster, partial, imageLock }: ClusterOptions): InputCluster {
  const { descriptions, releases } = contents;
  const readings = [
    readPoolSources(contents.terraform, contents.nodeObjects, { cluster, descriptions, releases }),
    readUnplanned(
      contents.terraformSources,
      contents.terraform,
      contents.nodeObjects.some(({ kind }) => kind === 'Node'),
    ),
    readManifests(contents),
  ];
  const names = new Set<string>();
  const blocks = contents.terraformSources.flatMap((source) => source.blocks);
  const pools = readings.flatMap((each) => each.pools ?? []).map((pool) => atItsBlock(named(pool, names), blocks));
  const workloads = readings.flatMap((each) => each.workloads?.(pools) ?? []).map((each) => atItsBlock(each, blocks));
  const hasPods = workloads.some(({ pods }) => pods.length > 0);
  const hasProfiles = workloads.some(({ objects }) => ofKind('Profile', objects).length > 0);
  const hasNodes = pools.length > 0 || hasProfiles;
  const lacks: StatedFinding[] = [...(hasNodes ? [] : [NO_POOLS]), ...(hasPods ? [] : [NO_PODS])];
  const [path, cloud] = [cluster ?? 'cluster', readings.find((each) => each.cloud)?.cloud];
  const stated = readings.flatMap((each) => each.findings ?? []);
  // What is missing may be in the input that could not be read.
  const hasCause = stated.some(({ code }) => code === FindingCode.UNREADABLE_INPUT);
  const findings = hasCause ? stated : [...lacks.map((lack) => ({ ...lack, path })), ...stated];
  const facts = factsAmong(readings, partial);
  const parts: ClusterModel = {
    ...facts,
    toleratesResourceTaints: cloud === 'eks',
    path,
    phase: 'steady',
    pools,
    // With no pool, an error for each pod would bury the one that matters.
    workloads: hasNodes ? workloads : workloads.map((each) => ({ ...each, pods: [], removals: [] })),
    stacksBefore: {},
    isFromFiles: true,
    findings: uniqueBy(findings, JSON.stringify),
    notes: readings.flatMap((each) => each.notes ?? []),
    inputs: readings.flatMap((each) => each.inputs ?? []),
  };
  const isJoined = readings.some(({ joinsCluster }) => joinsCluster);
  const coreDns: PodModel = {
    ...(cloud === 'oke' ? OKE_COREDNS : STOCK_COREDNS),
    ...(isJoined && { unknowns: [{ kind: 'stock' }] }),
  };
  // Where all pools are Karpenter's, CoreDNS runs on other nodes, which are not among the inputs.
  const stockPods = cloud && facts.hasDns && (hasProfiles || !pools.every(isKarpenters)) ? [coreDns] : [];
  const stockObjects = cloud && { eks: EKS_STORAGE, oke: OKE_STORAGE }[cloud];
  const joined = assemble(parts, stockPods, stockObjects);
  const assembled = hasProfiles ? joined : withUnseenHosts(joined);
  return {
    model: withEndpointAccess(withImageLock(assembled, imageLock), readings.find((each) => each.network)?.network),
    isEmpty: lacks.length > 0,
  };
}

/** The inputs are a whole cluster, with a network and DNS, unless one of them shows otherwise. */
function factsAmong(readings: readonly Reading[], isPartial = false): ClusterFacts {
  const holds = (fact: keyof NonNullable<Reading['facts']>): boolean =>
    readings.every(({ facts }) => facts?.[fact] !== false);
  return {
    allPoolsDeclared: !isPartial && holds('allPoolsDeclared'),
    allWorkloadsDeclared: !isPartial && holds('allWorkloadsDeclared'),
    ...(readings.some(({ facts }) => facts?.isIpv6) && { isIpv6: true }),
    hasCni: holds('hasCni'),
    hasDns: holds('hasDns'),
    hasServiceProxy: holds('hasServiceProxy'),
  };
}

function readManifests(all: Contents): Reading {
  const { inventory, workloads: releases, inputs, terraform, overlays } = all;
  const gaps = [...all.gaps, ...severalClusters(all.deployers)];
  const contents = contentsOf(inventory);
  return {
    workloads: (pools) => [
      { ...factsOf(contents, pools), path: MANIFESTS },
      ...releases.map((release) => ({ ...release, ...withRemovals(release, pools) })),
    ],
    facts: {
      allPoolsDeclared: !gaps.some(({ mayHidePools }) => mayHidePools),
      allWorkloadsDeclared: !gaps.some(({ mayHidePods }) => mayHidePods),
    },
    findings: gaps.map(({ finding }) => finding),
    notes: overlays.length > 0 ? [overlaysNote(overlays)] : [],
    // Terraform's reader says what became of its files.
    inputs: inputs.filter(({ path, outcome }) => outcome !== 'read' || !terraform.some(({ file }) => file === path)),
  };
}

function overlaysNote(overlays: readonly string[]): string {
  const fix = 'If they are for different clusters, name one, or leave the others out with --exclude.';
  return `These kustomizations share a base, and are all assumed to be in this cluster: ${listText(overlays)}. ${fix}`;
}
