/** Reads a cluster's constructs, and the app's other resources, into the model that the check takes. */
import { TerraformResource } from 'cdktf';
import { IConstruct } from 'constructs';
import { OrderedCluster } from './order/member';
import { ClusterOrder, Order } from './order/order';
import { Part, WorkloadPart } from './part';
import { RawResource } from './raw/survey';
import { Registry } from './registry';
import { ClusterModel, Model, Phase, Phases } from '../../model/cluster';
import { FindingCode, Severity, StatedFinding } from '../../model/finding';
import { PartModel } from '../../model/part';
import { PoolModel } from '../../model/pool';
import { PodModel, WorkloadModel } from '../../model/workload';
import { assemble } from '../../readers/assemble/assemble';
import { isIpv6 } from '../../readers/eks/pod-network';
import { withEndpointAccess } from '../../readers/eks/private/endpoint-access';
import { runsWindows } from '../../readers/eks/windows';
import { withImageLock } from '../../readers/images/locked-pods';
import { joinParts } from '../../readers/terraform/join';
import { ModuleFacts, readModules } from '../../readers/terraform/modules';
import { roleIn } from '../../readers/terraform/node-groups';
import { Contribution, readResources } from '../../readers/terraform/resources';
import { uniqueBy } from '../../util/collections';
import { Configuration } from '../terraform/configuration';
import { addressOf, argumentsOf } from '../terraform/deployed';

type Raw = Contribution<RawResource>;

/** Such resources would be applied unchecked and out of order. */
const LEFT_BEHIND: StatedFinding = {
  code: FindingCode.INCOMPLETE_CONSTRUCT,
  severity: Severity.ERROR,
  headline: 'Its constructor threw, and left resources behind.',
  fix: 'correct what it refused, or take it out with `node.tryRemoveChild`.',
};

export function modelOf(cluster: OrderedCluster, order: Order): Model {
  const { survey } = order;
  const ordered = order.of(cluster);
  const all = readResources(survey.resourcesOf(cluster), survey.surroundingsOf(cluster)).map((raw): Raw => {
    const installation = ordered.installations.get(raw.resource.block.element!);
    return raw.workload
      ? { ...raw, installation }
      : { ...raw, pools: raw.pools.map((pool) => ({ ...pool, installation })) };
  });
  const modules = readModules(survey.modulesOf(cluster));
  const network = survey.networkOf(cluster);
  const phasesWith = (raws: readonly Raw[]): Phases => {
    const inPhase = (phase: Phase): ClusterModel =>
      withEndpointAccess(readPhase(cluster, phase, ordered, survey.configuration, raws, modules), network);
    const { bootstrapping } = cluster._settings;
    return bootstrapping ? { now: inPhase('bootstrap'), later: inPhase('steady') } : { now: inPhase('steady') };
  };
  const uncertain = all.filter((raw) => !raw.resource.isCertain && affectsOthers(raw));
  if (uncertain.length === 0) {
    return phasesWith(all);
  }
  // The cluster has the most capacity with their nodes and without their pods.
  const withPods = uncertain.filter(({ pools }) => pools.length === 0);
  const hasBothKinds = withPods.length > 0 && withPods.length < uncertain.length;
  const omissions = hasBothKinds ? [uncertain, withPods] : [uncertain];
  const readings = omissions.map((omitted) => phasesWith(all.filter((raw) => !omitted.includes(raw))));
  return { ...phasesWith(all), unknownMembers: { paths: uncertain.map(({ resource }) => resource.path), readings } };
}

function readPhase(
  { node: { path }, _settings: settings, _registry: registry, _identity: identity }: OrderedCluster,
  phase: Phase,
  order: ClusterOrder,
  configuration: Configuration,
  raws: readonly Raw[],
  modules: ModuleFacts,
): ClusterModel {
  const allPoolsDeclared = settings.allPoolsDeclared && !modules.addsPools;
  const { allWorkloadsDeclared, hasCni, hasDns, hasServiceProxy, toleratesResourceTaints } = settings;
  const placeOf = ({ construct, install, describes }: Part & Pick<WorkloadPart, 'describes'>): PartModel => {
    const resource = install?.resources[0] ?? describes;
    return {
      path: construct.node.path,
      address: resource && addressOf(resource),
      installation: order.installations.get(construct),
    };
  };
  const read = registry.pools.map((part) => ({
    ...part.read(phase, configuration),
    ...placeOf(part),
    name: part.name,
  }));
  // Only a rule about Windows nodes compares roles.
  const pools = [...read, ...raws.flatMap((raw) => raw.pools)].some(runsWindows)
    ? registry.pools.map((part, index) => ({ ...read[index], nodeRole: nodeRoleOf(part, configuration) }))
    : read;
  const readWorkloads = (every: readonly PoolModel[]): WorkloadModel[] =>
    registry.workloads.map((part) => Object.assign(placeOf(part), part.read(phase, every, configuration)));
  const parts = joinParts(pools, readWorkloads, raws);
  const pods = parts.workloads.flatMap((workload) => workload.pods);
  const facts = { allPoolsDeclared, allWorkloadsDeclared, hasCni, hasDns, hasServiceProxy, toleratesResourceTaints };
  const family = isIpv6(identity.podNetworks) && { isIpv6: true };
  const findings = [...findingsOf(registry, pods, parts.pools, configuration), ...order.findings];
  const notes = [...(settings.notes ?? []), ...modules.notes];
  const cluster = assemble(
    { ...facts, ...family, ...parts, path, phase, stacksBefore: order.stacksBefore, findings, notes },
    settings.stockPods,
    settings.stockObjects,
  );
  return withImageLock(cluster, settings.imageLock);
}

/** As the reader of raw node groups spells it. */
function nodeRoleOf({ install }: Part, configuration: Configuration): string | undefined {
  const group = install?.resources[0];
  return group && roleIn(configuration.valueOf(argumentsOf(group).node_role_arn, group.cdktfStack));
}

/** One that only warns of itself reads the same, whichever cluster it belongs to. */
function affectsOthers({ pools, workload }: Raw): boolean {
  const { pods = [], objects = [], unseenScalers = [], addsPools } = workload?.([]) ?? {};
  return addsPools !== undefined || pools.length + pods.length + objects.length + unseenScalers.length > 0;
}

function findingsOf(
  { unfinished, validations }: Registry,
  pods: readonly PodModel[],
  pools: readonly PoolModel[],
  configuration: Configuration,
): ClusterOrder['findings'] {
  const hasResources = ({ node }: IConstruct): boolean => node.findAll().some(TerraformResource.isTerraformResource);
  const all = [
    ...unfinished.filter(hasResources).map(({ node }) => ({ ...LEFT_BEHIND, path: node.path })),
    ...validations.flatMap(({ construct, findings }) =>
      findings(pods, pools, configuration).map((each) => ({ ...each, path: construct.node.path })),
    ),
  ];
  // Several stacks may each find the same.
  return uniqueBy(all, JSON.stringify);
}
