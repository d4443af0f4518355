/** Reads what user data does with a node's local disks and huge pages. */
import { MIB } from '../../../kubernetes/quantity';
import { UNKNOWN } from '../../../util/unknown';
import { Arguments, blockAt, numberAt, textAt } from '../../terraform/language/arguments';

const PAGE_BYTES = 2 * MIB;

export interface HostSetup {
  /** The pods' ephemeral storage is an array of all the local disks. */
  readonly usesLocalDisks?: boolean;
  /** What it sets aside in pages of 2 MiB. */
  readonly hugePageBytes?: number;
  /** Words that would mark the user data as one that may change anything, and that the above account for in full. */
  readonly understood?: readonly string[];
}

/** From nodeadm's masked NodeConfigs, of which the last wins, and from the scripts beside them. */
export function hostSetupInScripts(nodeConfigs: readonly Arguments[], text: string): HostSetup {
  const strategies = nodeConfigs.flatMap(
    (each) => textAt(['spec', 'instance', 'localStorage'].reduce(blockAt, each), 'strategy') ?? [],
  );
  const commands = text.replace(/^\s*#.*/gm, '');
  const isDeclared = strategies.at(-1) === 'RAID0';
  const pages = [...commands.matchAll(/vm\.nr_hugepages\s*=\s*(\d+)/g)].at(-1)?.[1];
  return {
    usesLocalDisks: isDeclared || /local[-_]disks[\s="']+raid0/i.test(commands),
    hugePageBytes: pages === undefined ? undefined : Number(pages) * PAGE_BYTES,
    understood: isDeclared ? ['localStorage'] : [],
  };
}

/** From Bottlerocket's masked `settings`. */
export function hostSetupInSettings(settings: Arguments): HostSetup {
  const commands = bootstrapCommandsIn(settings);
  const pages = numberAt(blockAt(blockAt(settings, 'kernel'), 'sysctl'), 'vm.nr_hugepages');
  const hugePageBytes = typeof pages === 'number' ? pages * PAGE_BYTES : undefined;
  // Without `--dirs` it binds the kubelet's folder too. With `--disks` the array may be of any size.
  const binds = /^apiclient ephemeral-storage bind($|.* \/var\/lib\/kubelet( |$))/;
  const usesLocalDisks = commands.some((command) => binds.test(command));
  const isPlain = (command: string): boolean =>
    /^apiclient ephemeral-storage (init|bind)\b/.test(command) &&
    !/disks|volumes/.test(command) &&
    !command.includes(UNKNOWN);
  const hasOnlyThosePages = hugePageBytes !== undefined && JSON.stringify(settings).match(/hugepage/gi)!.length === 1;
  return {
    usesLocalDisks,
    hugePageBytes,
    understood: [
      ...(usesLocalDisks && commands.every(isPlain) ? ['bootstrap-commands'] : []),
      ...(hasOnlyThosePages ? ['hugepage'] : []),
    ],
  };
}

/** Each as one line. */
export function bootstrapCommandsIn(settings: Arguments): string[] {
  const groups = blockAt(settings, 'bootstrap-commands');
  return Object.keys(groups).flatMap((name) =>
    [blockAt(groups, name).commands ?? UNKNOWN].flat().map((command) => [command].flat().join(' ')),
  );
}
