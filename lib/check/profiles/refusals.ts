/** Why a profile's nodes cannot run a pod that it has captured. No pool is then tried. */
import { usersOf, UsesAccount } from './accounts';
import { HostAccess } from '../../kubernetes/host-access';
import { HostPort } from '../../kubernetes/host-ports';
import { Requirement } from '../../kubernetes/requirement';
import { InlineVolume, PodClaim } from '../../kubernetes/storage';
import { ClusterModel } from '../../model/cluster';
import { AgentAccount, Profile } from '../../model/profile';
import { PodModel } from '../../model/workload';
import { cached, own } from '../../util/collections';
import { OrUnknown, UNKNOWN } from '../../util/unknown';
import { selectedNodes } from '../match/match';
import { ImageMisfit, imageMisfit } from '../match/misfit';
import { Selection } from '../match/select';
import { Binder } from '../volumes/binding';

export type Refusal = {
  /** Without it, the pod may run all the same. */
  readonly isCertain: boolean;
} & (
  | { readonly kind: 'host-access'; readonly field: keyof HostAccess }
  | { readonly kind: 'port'; readonly port: HostPort }
  | { readonly kind: 'reserved-port'; readonly port: number }
  | ImageMisfit
  | { readonly kind: 'selector'; readonly unmet: readonly Requirement[] }
  | { readonly kind: 'device'; readonly resource: string }
  | { readonly kind: 'size'; readonly resource: string; readonly requested: OrUnknown<number>; readonly most: number }
  | { readonly kind: 'volume' | 'provisioning'; readonly claim: string; readonly driver: string }
  | ({ readonly kind: 'inline-volume' } & InlineVolume)
  | { readonly kind: 'identity'; readonly account: string }
  | { readonly kind: 'other-profile'; readonly name: string }
);

export class Refusals {
  private readonly binder: Binder;
  private readonly users = new Map<AgentAccount, UsesAccount>();

  constructor(private readonly cluster: ClusterModel) {
    this.binder = new Binder(cluster);
  }

  public of(pod: PodModel, profile: Profile): Refusal[] {
    const misfit = imageMisfit(pod, profile.template);
    return [
      ...hostRefusals(pod),
      ...reservedPortRefusals(pod, profile),
      // A pod for another platform selects it too, which says nothing new.
      ...(misfit ? [{ ...misfit, isCertain: true }] : selectorRefusals(pod, profile)),
      ...sizeRefusals(pod, profile),
      ...(pod.claims ?? []).flatMap((claim) => this.volumeRefusal(pod, claim, profile) ?? []),
      ...inlineVolumeRefusals(pod, profile),
      ...profile.agentAccounts.flatMap((account) => {
        const uses = cached(this.users, account, () => usersOf(account, this.cluster.workloads))(pod);
        return uses === false ? [] : { kind: 'identity' as const, account: account.name, isCertain: uses === true };
      }),
    ];
  }

  private volumeRefusal(pod: PodModel, wanted: PodClaim, { storageDrivers }: Profile): Refusal | undefined {
    const { name, claim } = this.binder.claimOf(pod, wanted, 0);
    const { driver = UNKNOWN, isProvisioned } = (claim && this.binder.sourceOf(claim)) ?? {};
    if (driver !== UNKNOWN && !storageDrivers.includes(driver)) {
      return { kind: 'volume', claim: name, driver, isCertain: true };
    }
    return driver !== UNKNOWN && isProvisioned
      ? { kind: 'provisioning', claim: name, driver, isCertain: false }
      : undefined;
  }
}

function hostRefusals({ hostAccess = {}, hostPorts = [] }: PodModel): Refusal[] {
  const fields = Object.keys(hostAccess) as Array<keyof HostAccess>;
  // On the host network every port is the host's.
  const ports = hostAccess.hostNetwork === true ? [] : hostPorts;
  return [
    ...fields.map((field): Refusal => ({ kind: 'host-access', field, isCertain: hostAccess[field] === true })),
    ...ports.map((port): Refusal => ({ kind: 'port', port, isCertain: true })),
  ];
}

/** The pod starts, but what calls it on such a port reaches the node. */
function reservedPortRefusals({ containerPorts = [] }: PodModel, { reservedPorts }: Profile): Refusal[] {
  return reservedPorts
    .filter((port) => containerPorts.includes(port))
    .map((port) => ({ kind: 'reserved-port', port, isCertain: false }));
}

function inlineVolumeRefusals({ inlineVolumes = [] }: PodModel, { storageDrivers }: Profile): Refusal[] {
  return inlineVolumes
    .filter(({ driver }) => driver !== UNKNOWN && !storageDrivers.includes(driver))
    .map((volume) => ({ ...volume, kind: 'inline-volume', isCertain: true }));
}

/** The profile's nodes that the pod selects. Its rules about other pods do not apply there. */
export function selectionOn({ template }: Profile, pod: PodModel): Selection {
  return selectedNodes(template.nodes, pod);
}

function selectorRefusals(pod: PodModel, profile: Profile): Refusal[] {
  const selection = selectionOn(profile, pod);
  if ('unmet' in selection) {
    return [{ kind: 'selector', unmet: selection.unmet, isCertain: true }];
  }
  return selection.undecided.length > 0 ? [{ kind: 'selector', unmet: selection.undecided, isCertain: false }] : [];
}

function sizeRefusals({ requests = {} }: PodModel, { maxRequests }: Profile): Refusal[] {
  return Object.entries(requests).flatMap(([resource, requested]): Refusal | [] => {
    const most = own(maxRequests, resource);
    const isCertain = requested !== UNKNOWN;
    if (most === undefined) {
      return { kind: 'device', resource, isCertain };
    }
    return requested === UNKNOWN || requested > most ? { kind: 'size', resource, requested, most, isCertain } : [];
  });
}
