/** Reads a cluster's constructs into the model that the check takes. */
import { TerraformResource } from 'cdktf';
import { IConstruct } from 'constructs';
import { ClusterSettings } from './cluster-settings';
import { ClusterOrder } from './order/order';
import { Part } from './part';
import { Registry } from './registry';
import { ClusterModel, Model, Phase } from '../../model/cluster';
import { FindingCode, Severity, StatedFinding } from '../../model/finding';
import { PartModel } from '../../model/part';
import { assemble } from '../../readers/assemble';
import { withImageLock } from '../../readers/images/locked-pods';
import { groupBy } from '../../util/collections';
import { addressOf } from '../terraform/deployed';

/** Such resources would be applied unchecked and out of order. */
const LEFT_BEHIND: StatedFinding = {
  code: FindingCode.INCOMPLETE_CONSTRUCT,
  severity: Severity.ERROR,
  headline: 'Its constructor threw, and left resources behind.',
  fix: 'correct what it refused, or take it out with `node.tryRemoveChild`.',
};

export function modelOf(path: string, settings: ClusterSettings, registry: Registry, order: ClusterOrder): Model {
  const { allPoolsDeclared, allWorkloadsDeclared, hasCni, hasDns, hasServiceProxy, notes } = settings;
  const { toleratesResourceTaints, stockPods, stockObjects } = settings;
  const { pools: poolParts, workloads: workloadParts } = registry;
  const findings = [...findingsOf(registry), ...order.findings];
  const { stacksBefore, installations } = order;
  const placeOf = (part: Part): PartModel => ({
    path: part.construct.node.path,
    address: part.install && addressOf(part.install.resources[0]),
    installation: installations.get(part),
  });
  const inPhase = (phase: Phase): ClusterModel => {
    const pools = poolParts.map((part) => ({ ...part.read(phase), ...placeOf(part), name: part.name }));
    const workloads = workloadParts.map((part) => Object.assign(placeOf(part), part.read(phase, pools)));
    const facts = {
      allPoolsDeclared,
      allWorkloadsDeclared,
      hasCni,
      hasDns,
      hasServiceProxy,
      toleratesResourceTaints,
      notes,
    };
    const parts = { ...facts, path, phase, pools, workloads, stacksBefore, findings };
    return withImageLock(assemble(parts, stockPods, stockObjects), settings.imageLock);
  };
  return settings.bootstrapping ? { now: inPhase('bootstrap'), later: inPhase('steady') } : { now: inPhase('steady') };
}

function findingsOf({ unfinished, validations }: Registry): ClusterOrder['findings'] {
  const hasResources = ({ node }: IConstruct): boolean => node.findAll().some(TerraformResource.isTerraformResource);
  const all = [
    ...unfinished.filter(hasResources).map(({ node }) => ({ ...LEFT_BEHIND, path: node.path })),
    ...validations.flatMap(({ construct, findings }) =>
      findings().map((each) => ({ ...each, path: construct.node.path })),
    ),
  ];
  // Several stacks may each find the same.
  return [...groupBy(all, (finding) => JSON.stringify(finding)).values()].map(([first]) => first);
}
