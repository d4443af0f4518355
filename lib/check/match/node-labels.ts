import { coversAll, matchNodes, PoolTemplate } from './match';
import { UNKNOWN_LABEL } from '../../kubernetes/label-values';
import { mayHaveLabel } from '../../model/nodes';
import { isCertain, PodModel } from '../../model/workload';

/** The template with the labels that pods put on its nodes. One pod's labels may be what lets the next one run. */
export function withLabelsOf(labellers: readonly PodModel[], template: PoolTemplate): PoolTemplate {
  const next = labellers.find((pod) => !pod.daemon || 'nodes' in matchNodes(pod, template));
  if (!next) {
    return template;
  }
  const { nodes } = template;
  const isOnAll = isCertain(next) && (!next.daemon || coversAll(matchNodes(next, template)));
  const added = Object.entries(next.nodeLabels!)
    .filter(([key]) => !mayHaveLabel(nodes, key))
    .map(([key, values]) => {
      const isKnown = isOnAll && (values.sameAs === undefined || mayHaveLabel(nodes, values.sameAs));
      return [key, isKnown ? values : UNKNOWN_LABEL];
    });
  return withLabelsOf(
    labellers.filter((pod) => pod !== next),
    { ...template, nodes: { ...nodes, labels: { ...nodes.labels, ...Object.fromEntries(added) } } },
  );
}
