/** What the library knows of the pods of its catalogue's charts, beyond their descriptions in data/charts/. */
import { Adjustment, autoscaled, Given, onPod } from './adjustments';
import { ARGO_CD } from './argo-cd';
import { underOwnTaintKey } from './cilium';
import { onListedTypes } from './efa-device-plugin';
import { KUBE_PROMETHEUS_STACK } from './kube-prometheus-stack';
import { Architecture } from '../../../kubernetes/architecture';
import { own } from '../../../util/collections';
import { KARPENTER_ROLE } from '../../karpenter/roles';
import { PlaceablePod, PodTraits } from '../addon-pod';
import { DescribedPod } from '../description/description-format';

/** By the pod's name. */
export type TraitsByPod = Readonly<Record<string, PodTraits>>;

interface KnownChart {
  readonly pods?: TraitsByPod;
  /** For the values that change its pods in a way that a description cannot hold. */
  readonly adjustments?: readonly Adjustment[];
}

/** Every chart of the catalogue has Linux images for both. */
export const CATALOGUE_ARCHITECTURES: readonly Architecture[] = [Architecture.AMD64, Architecture.ARM64];

const PROMETHEUS = 'kube-prometheus-stack-prometheus';

/** On the host network, the webhook keeps the cluster's DNS. */
const keepsClusterDns: Adjustment = (pod, given) =>
  given.at('webhook.hostNetwork') ? { ...pod, spec: { ...pod.spec, dnsPolicy: 'ClusterFirstWithHostNet' } } : pod;

const CHARTS: Readonly<Record<string, KnownChart>> = {
  'argo-cd': { adjustments: ARGO_CD },
  'aws-efa-k8s-device-plugin': {
    pods: { 'aws-efa-k8s-device-plugin': { role: 'efa-device-plugin' } },
    adjustments: [onListedTypes],
  },
  'aws-load-balancer-controller': { adjustments: [autoscaled('autoscaling')] },
  'cert-manager': { adjustments: [onPod(/-webhook$/, keepsClusterDns)] },
  cilium: { adjustments: [underOwnTaintKey] },
  'cluster-autoscaler': {
    pods: { 'cluster-autoscaler-aws-cluster-autoscaler': { role: 'autoscaler', needsClusterDns: true } },
  },
  'external-dns': { pods: { 'external-dns': { needsClusterDns: true } } },
  'external-secrets': {},
  karpenter: { pods: { karpenter: { role: KARPENTER_ROLE, needsClusterDns: true } } },
  keda: {},
  'kube-prometheus-stack': {
    // Its budget selects this label, which the operator adds.
    pods: { [PROMETHEUS]: { operatorLabels: { 'operator.prometheus.io/name': PROMETHEUS } } },
    adjustments: KUBE_PROMETHEUS_STACK,
  },
  'metrics-server': {},
  'nvidia-device-plugin': {},
};

export function isInCatalogue(chart: string): boolean {
  return Object.hasOwn(CHARTS, chart);
}

/** The described pods of one of its charts, as these values make them. `traits` go over what is known of them. */
export function cataloguePods(
  chart: string,
  described: readonly DescribedPod[],
  given: Given,
  traits?: TraitsByPod,
): PlaceablePod[] {
  const { pods, adjustments = [] } = CHARTS[chart];
  return described.map((pod) =>
    adjustments.reduce((each: PlaceablePod, adjust) => adjust(each, given), {
      ...pod,
      linuxOnly: true,
      assumesArchitectures: true,
      ...own(pods, pod.name),
      ...own(traits, pod.name),
    }),
  );
}
