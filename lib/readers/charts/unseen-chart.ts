import { WorkloadFacts } from '../../model/workload';

/** What a chart whose pods are not known may do to the cluster, going by its name and by the rest of its release. */
export function unseenChart(chart: string, rest: readonly unknown[]): WorkloadFacts {
  const scaler = /(karpenter|autoscaler)(?!-crd)[^/]*$/.exec(chart)?.[1];
  const mayHoldNodePools = /node-?pool|karpenter/i.test(JSON.stringify([chart, ...rest])) && !scaler;
  return {
    pods: [],
    isIncomplete: true,
    unseenScalers: scaler ? [scaler] : [],
    ...(mayHoldNodePools && { addsPools: 'with-karpenter' }),
  };
}
