import { COREDNS_POD } from './common';
import { Architecture } from '../../../kubernetes/architecture';
import { constraintsOf } from '../../../kubernetes/pod-spec';
import { PodModel } from '../../../model/workload';
import { readPodDetails } from '../../charts/pod-details';

/** The CoreDNS that an EKS cluster comes with. */
export const STOCK_COREDNS: PodModel = {
  ...constraintsOf({ ...COREDNS_POD.spec }, COREDNS_POD.labels),
  ...readPodDetails(COREDNS_POD, COREDNS_POD.details!.fields!, COREDNS_POD.spec!),
  kind: COREDNS_POD.kind,
  name: COREDNS_POD.name,
  namespace: 'kube-system',
  replicas: COREDNS_POD.replicas!,
  architectures: Object.values(Architecture),
  role: 'dns',
};
