import { imageReason, unmetText } from './obstacles';
import { Vocabulary } from './vocabulary';
import { ProfileCause } from '../../check/cause';
import { Capture, isRefused } from '../../check/profiles/capture';
import { Refusal } from '../../check/profiles/refusals';
import { HostAccess } from '../../kubernetes/host-access';
import { portText } from '../../kubernetes/host-ports';
import { POOL_LABEL } from '../../kubernetes/labels';
import { quantityText } from '../../kubernetes/quantity';
import { requirementText } from '../../kubernetes/requirement';
import { taintText } from '../../kubernetes/taint';
import { Explanation } from '../../model/finding';
import { Profile, profileText } from '../../model/profile';
import { PodModel, podText } from '../../model/workload';
import { unique } from '../../util/collections';
import { UNKNOWN } from '../../util/unknown';

const HOST_ACCESS: Readonly<Record<keyof HostAccess, string>> = {
  hostNetwork: 'the host network',
  hostPID: 'hostPID',
  hostIPC: 'hostIPC',
  privileged: 'a privileged container',
  hostPath: 'a hostPath volume',
};

export function explainProfile(cause: ProfileCause, words: Vocabulary): Explanation {
  const name = podText(cause.pod);
  switch (cause.kind) {
    case 'profile-refuses':
      return explainRefusal(cause.pod, cause.capture, words);
    case 'before-profile':
      return {
        headline: `${name} may be created before ${profileText(cause.profile)}, which captures only new pods. No pool is known to run it, so it would stay Pending.`,
        fix: 'make what installs it depend on the profile.',
      };
    case 'daemon-set-on-profile': {
      const { compute, template } = cause.profile;
      const [{ key, value }] = template.taints;
      return {
        headline: `${name} tolerates ${taintText(template.taints[0])}, so it gets a pod for each ${compute} node, and those stay Pending.`,
        details: ['Its other pods run, but a rollout of it, and a Helm release that waits for it, may never finish.'],
        fix: `give it the required node affinity ${requirementText({ key, operator: 'NotIn', values: [value!] })}, or tolerate taints by name.`,
      };
    }
  }
}

/** As it continues the profile's name. */
export function refusalsText({ refusals, profile }: Capture, pod: PodModel, words: Vocabulary): string {
  return refusals.map((refusal) => refusalWords(refusal, pod, profile, words).reason).join('; ');
}

function explainRefusal(pod: PodModel, capture: Capture, words: Vocabulary): Explanation {
  const { profile, isCertain } = capture;
  const isProved = isRefused(capture);
  const refusals = capture.refusals.filter((refusal) => refusal.isCertain || !isProved);
  const all = refusals.map((refusal) => refusalWords(refusal, pod, profile, words));
  const captured = `${podText(pod)} ${isCertain ? 'is' : 'may be'} captured by ${profileText(profile)}`;
  const changes = unique(all.map(({ fix }) => fix)).join(', and ');
  const leave = isCertain
    ? "change the profile's selectors, or the pod's namespace or labels, so that it runs on a pool"
    : pod.standsIn
      ? 'give the PodPlacement the `namespace` and the `labels` of its pods'
      : 'give its namespace, its labels and the selectors as plain values that do not match';
  return {
    headline: `${captured}, which ${isProved ? 'cannot' : 'may not be able to'} run it. No pool is tried for a captured pod.`,
    details: all.map(({ reason }) => `${profile.compute} ${reason}`),
    fix: `${changes}; or ${leave}${isCertain && isProved ? '' : `; or ${words.acknowledge}`}.`,
  };
}

function refusalWords(
  refusal: Refusal,
  pod: PodModel,
  { choiceLabel, storageDrivers }: Profile,
  words: Vocabulary,
): { reason: string; fix: string } {
  const drivers = storageDrivers.join(' or ');
  const ofVolume = `bind the claim to a PersistentVolume of ${drivers} that is made beforehand`;
  switch (refusal.kind) {
    case 'host-access': {
      const mayUse = refusal.isCertain ? '' : ', which the pod may use';
      return {
        reason: `does not allow ${HOST_ACCESS[refusal.field]}${mayUse}`,
        fix: `stop using ${HOST_ACCESS[refusal.field]}`,
      };
    }
    case 'port':
      return { reason: `does not allow the host port ${portText(refusal.port)}`, fix: 'drop its hostPort' };
    case 'reserved-port':
      return {
        reason: `keeps the port ${refusal.port} for its kubelet, so no call to that port reaches the pod`,
        fix: 'have it listen on another port',
      };
    case 'architecture':
      return { reason: imageReason(refusal), fix: `build its images for ${refusal.node}` };
    case 'os':
      return { reason: imageReason(refusal), fix: `use images for ${refusal.node}` };
    case 'selector': {
      const isPinned = pod.pinned || (!pod.origin && refusal.unmet.some(({ key }) => key === POOL_LABEL));
      return {
        reason: `${refusal.isCertain ? 'cannot' : 'may not'} satisfy the pod's node affinity/selector (${unmetText(refusal.unmet)})`,
        fix: isPinned && words.placement ? 'drop its `pool`' : 'drop that from its selector or affinity',
      };
    }
    case 'device':
      return refusal.resource === UNKNOWN
        ? { reason: `limits requests, and ${words.unknownValue} decides them`, fix: 'give them as plain values' }
        : { reason: `offers no ${refusal.resource}`, fix: `stop requesting ${refusal.resource}` };
    case 'size': {
      const { resource, requested, most } = refusal;
      const asked = requested === UNKNOWN ? `what ${words.unknownValue} decides` : quantityText(resource, requested);
      return {
        reason: `gives a pod at most ${quantityText(resource, most)} of ${resource}, and it requests ${asked}`,
        fix: requested === UNKNOWN ? 'give its requests as plain values' : `request less ${resource}`,
      };
    }
    case 'volume':
      return { reason: `cannot mount claim ${refusal.claim}, whose volume is of ${refusal.driver}`, fix: ofVolume };
    case 'inline-volume':
      return {
        reason: `cannot mount volume ${refusal.name}, which is of ${refusal.driver}`,
        fix: 'remove that volume',
      };
    case 'provisioning':
      return { reason: `does not support dynamic provisioning, which claim ${refusal.claim} needs`, fix: ofVolume };
    case 'identity':
      return {
        reason: `has no pod identity agent, so the service account ${refusal.account}${refusal.isCertain ? '' : ', which the pod may use,'} gets no credentials`,
        fix: words.useIrsa,
      };
    case 'other-profile':
      return {
        reason: `is asked for the profile ${refusal.name}, and no profile of that name selects the pod`,
        fix: `correct or drop its label ${choiceLabel}`,
      };
  }
}
