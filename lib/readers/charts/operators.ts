/** What an operator calls the things that it makes of a custom resource. */
import { DescribedPod } from './description/description-format';
import { HOSTNAME_LABEL } from '../../kubernetes/labels';
import { fieldAt } from '../../kubernetes/pod-template';
import { REQUIRED } from '../../kubernetes/pod-terms';

interface OperatedNames {
  /** The container that gets the resource's `resources`. One of its `containers` of this name is merged into it. */
  readonly container: string;
  readonly statefulSet: string;
  /** Unless the template has a name of its own. */
  readonly claimTemplate: string;
}

/** From the source of the Prometheus operator. */
const KINDS: ReadonlyMap<string, { container: string; prefix: string; volume: string }> = new Map([
  ['Alertmanager', { container: 'alertmanager', prefix: 'alertmanager', volume: 'db' }],
  ['Prometheus', { container: 'prometheus', prefix: 'prometheus', volume: 'db' }],
  ['PrometheusAgent', { container: 'prometheus', prefix: 'prom-agent', volume: 'db' }],
  ['ThanosRuler', { container: 'thanos-ruler', prefix: 'thanos-ruler', volume: 'data' }],
]);

/** Where some operators read placement inside a map that charts hand on as it is. From their API references. */
const PLACEMENT: ReadonlyMap<string, Readonly<Record<string, string>>> = new Map<string, Record<string, string>>([
  ['ceph.rook.io/CephCluster', { tolerations: 'spec.placement.all.tolerations' }],
  [
    'operator.tigera.io/Installation',
    { tolerations: 'spec.controlPlaneTolerations', nodeSelector: 'spec.controlPlaneNodeSelector' },
  ],
  [
    'postgresql.cnpg.io/Cluster',
    { tolerations: 'spec.affinity.tolerations', nodeSelector: 'spec.affinity.nodeSelector' },
  ],
]);

/** The keys that lead to a field of its pods in a custom resource, if its operator is known. */
export function operatedField(apiVersion: string, kind: string, field: string): string[] | undefined {
  return PLACEMENT.get(`${apiVersion.split('/')[0]}/${kind}`)?.[field]?.split('.');
}

/** The affinity that an operator makes of words of its own. CloudNativePG only prefers one unless it is told otherwise. */
export function operatedAffinity(manifest: unknown): Record<string, unknown> | undefined {
  const given = (key: string): unknown => fieldAt(manifest, ['spec', 'affinity', key]);
  const isCluster = `${fieldAt(manifest, ['apiVersion'])}`.startsWith('postgresql.cnpg.io/');
  const labelSelector = { matchLabels: { 'cnpg.io/cluster': fieldAt(manifest, ['metadata', 'name']) } };
  const term = { labelSelector, topologyKey: given('topologyKey') || HOSTNAME_LABEL };
  return isCluster && given('podAntiAffinityType') === 'required' && given('enablePodAntiAffinity') !== false
    ? { podAntiAffinity: { [REQUIRED]: [term] } }
    : undefined;
}

/** Those of another operator are a guess. */
export function operatedNames({ kind, name }: Pick<DescribedPod, 'kind' | 'name'>): OperatedNames {
  const known = KINDS.get(kind);
  if (!known) {
    return { container: kind.toLowerCase(), statefulSet: name, claimTemplate: 'data' };
  }
  const statefulSet = `${known.prefix}-${name}`;
  return { container: known.container, statefulSet, claimTemplate: `${statefulSet}-${known.volume}` };
}
