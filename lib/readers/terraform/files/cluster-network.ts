/** Finds what Terraform's documents say about an EKS cluster's endpoint and its VPC. */
import { PLAN, STACK } from './kinds';
import { Survey } from './survey';
import { ClusterNetwork, isSentToEndpoint } from '../../eks/private/network';
import { belongingOf } from '../belonging';
import { mayEditCni } from '../cni-edits';
import { textOf } from '../language/functions';
import { areSame } from '../language/symbols';
import { Declared } from '../resource';
import { EKS_CLUSTER, POD_IDENTITY_ASSOCIATION } from '../resource-types';

/** Undefined unless they create the cluster, or have read it through a data source. */
export function networkOf({ choice, kept, referredTo, allOf, declared }: Survey): ClusterNetwork | undefined {
  // Nothing has shown which cluster these are for, so they count only where there is one.
  const isAlone = choice.others.length + choice.uncertain.length === 0;
  const unread = (): Declared[] => (isAlone ? declared((type) => isSentToEndpoint(type) && !belongingOf(type)) : []);
  const created = kept.find(({ type }) => type === EKS_CLUSTER);
  const cluster = created ?? allOf('data.aws_eks_cluster').find(({ args }) => choice.name && args.name === choice.name);
  const isIts = (name: unknown): boolean => areSame(textOf(name), textOf(cluster!.args.name)) !== false;
  return (
    cluster && {
      cluster: cluster.args,
      address: cluster.address,
      isRunning: !created || ![PLAN, STACK].includes(created.kind),
      isPlanned: created?.kind === PLAN,
      members: () => [
        ...kept.filter(({ type }) => !isAlone || !mayEditCni(type)),
        ...unread(),
        ...allOf(POD_IDENTITY_ASSOCIATION).filter(({ args }) => isIts(args.cluster_name)),
      ],
      allOf,
      referredTo,
    }
  );
}
