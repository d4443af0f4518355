/** Reads the EKS add-ons that eksctl installs. */
import { itemsOf, membersOf, textOf } from './fields';
import { Field } from '../../kubernetes/pod-spec-field';
import { ClusterObject } from '../../model/objects';
import { ACKNOWLEDGE, unverifiable } from '../../model/remarks';
import { PodModel, WorkloadFacts } from '../../model/workload';
import { ReleaseError } from '../charts/release-details';
import { addonFacts, describedAddon, unknownVersionsText } from '../eks/addons/catalogue';
import { COMMON_ADDONS } from '../eks/addons/common';
import { notOn } from '../eks/labels';
import { IpFamily, PodAddressing, PodNetwork } from '../eks/pod-network';
import { addressingsOf } from '../eks/vpc-cni/settings';
import { documentOf } from '../terraform/helm-release';
import { unseenPods } from '../workload-facts';

export const VPC_CNI = 'vpc-cni';

/** eksctl edits the CNI's ConfigMap when it creates a cluster that has a Windows group. */
export const WINDOWS_IPAM_ON: ClusterObject = {
  kind: 'VpcCniSettings',
  name: 'aws-node',
  isAssumed: true,
  windowsIpam: true,
};

/** CoreDNS is one too, and comes with every EKS cluster. So is metrics-server, but only in a recent eksctl. */
export const DEFAULT_ADDONS = [VPC_CNI, 'kube-proxy'];

export interface Addon {
  readonly name: string;
  /** Its `configurationValues`, masked. */
  readonly values?: unknown;
  readonly facts: WorkloadFacts;
}

/** `addons` may hold symbols. It throws `PodSpecError`. */
export function readAddons(addons: Field): Addon[] {
  return itemsOf(addons).map((addon) => {
    const at = membersOf(addon, ['name', 'version', 'configurationValues']);
    const name = textOf(at('name'))?.toLowerCase() ?? '';
    at('name').refuse(name === '' ? 'an add-on needs one' : undefined);
    try {
      return addonOf(name, documentOf(textOf(at('configurationValues')), 'It'), `${at('version').value}`);
    } catch (error) {
      // The values may hold a secret, so the message quotes the name.
      if (error instanceof ReleaseError) {
        at('configurationValues')
          .map(() => name)
          .refuse(error.message.replace(/\.$/, ''));
      }
      throw error;
    }
  });
}

export function addonOf(name: string, values: unknown = {}, version?: string): Addon {
  const known = describedAddon(name, version);
  if (!known) {
    const finding = unverifiable(
      `The pods of the add-on ${name} are not known${unknownVersionsText(name)}, so they are not checked.`,
      `add the output of \`kubectl get\` for its workloads, and ${ACKNOWLEDGE}.`,
    );
    return { name, facts: unseenPods(finding) };
  }
  const facts = addonFacts(known, { values }, false);
  const isBuiltIn = Object.hasOwn(COMMON_ADDONS, name);
  // The DaemonSets of the common add-ons keep off Fargate.
  const placed = (pod: PodModel): PodModel => ({
    ...pod,
    release: `the add-on ${name}`,
    ...(pod.daemon && isBuiltIn && { daemon: 'selected-nodes', requirements: [...pod.requirements, notOn('fargate')] }),
  });
  return { name, values, facts: { ...facts, pods: facts.pods.map(placed) } };
}

/** Each that the cluster may have. */
export function podNetworksOf(addons: readonly Addon[], isIpv6: boolean): PodNetwork[] {
  const cni = addons.find(({ name }) => name === VPC_CNI);
  const ofVpcCni = isIpv6 ? [PodAddressing.PREFIXES] : addressingsOf(cni?.values);
  const ipFamily = isIpv6 ? IpFamily.IPV6 : IpFamily.IPV4;
  return (cni ? ofVpcCni : [PodAddressing.OTHER_CNI]).map((podAddressing) => ({ ipFamily, podAddressing }));
}
