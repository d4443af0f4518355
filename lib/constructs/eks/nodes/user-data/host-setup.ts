/** The user data that makes one array of a node's local NVMe disks, and its description for the check. */
import { UserDataOptions } from './options';
import { HostSetup, hostSetupInScripts, hostSetupInSettings } from '../../../../readers/eks/node-groups/host-setup';
import { mask } from '../../../terraform/tokens';
import { OsFamily } from '../machine-image';

export interface HostRequest extends UserDataOptions {
  readonly instanceStoreRaid0?: boolean;
}

/** Before 1.46, Bottlerocket binds only the folders that it is given. */
const RAID0_COMMANDS = {
  commands: [
    ['apiclient', 'ephemeral-storage', 'init'],
    ['apiclient', 'ephemeral-storage', 'bind', '--dirs', '/var/lib/containerd', '/var/lib/kubelet', '/var/log/pods'],
  ],
  essential: true,
  mode: 'always',
};

/** The `spec.instance` of a NodeConfig. */
export function instanceConfig({ instanceStoreRaid0 }: HostRequest): object | undefined {
  return instanceStoreRaid0 ? { localStorage: { strategy: 'RAID0' } } : undefined;
}

/** Bottlerocket's settings: the user's, and the commands. Those run in the order of their names, so these come first. */
export function settingsWithRaid({
  instanceStoreRaid0,
  bottlerocketSettings: own = {},
}: HostRequest): Record<string, any> {
  return instanceStoreRaid0
    ? { ...own, 'bootstrap-commands': { ...own['bootstrap-commands'], '000-instance-store-raid0': RAID0_COMMANDS } }
    : own;
}

export function hostSetupOf(family: OsFamily, request: HostRequest): HostSetup {
  return family === OsFamily.BOTTLEROCKET
    ? hostSetupInSettings(mask(settingsWithRaid(request)))
    : hostSetupInScripts([{ spec: { instance: instanceConfig(request) } }], mask(request.scripts ?? []).join('\n'));
}
