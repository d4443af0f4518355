/** Reads the user data of a launch template that the library did not write. The text may hold symbols. */
import { hostSetupInScripts, hostSetupInSettings } from './host-setup';
import { NodeGroupContext } from './node-group';
import { isPlainObject } from '../../../util/collections';
import { UNKNOWN } from '../../../util/unknown';
import { kubeletFlagsIn, OPAQUE, taintIn, UNKNOWN_TAINT } from '../../nodes/kubelet-flags';
import { overlay, reservesInConfig, reservesInSettings } from '../../nodes/reserves';
import {
  Arguments,
  blockAt,
  blocksAt,
  labelsAt,
  labelsFrom,
  numberAt,
  textAt,
} from '../../terraform/language/arguments';
import { masked, replaceSymbols } from '../../terraform/language/symbols';
import { parseDocuments } from '../../terraform/language/yaml-text';

export type UserDataFacts = Pick<
  NodeGroupContext,
  'kubelet' | 'userData' | 'isBottlerocket' | 'bottlerocketPluginOff' | 'windowsImage'
> & {
  /** Some of it cannot be read. */
  readonly isHidden?: boolean;
};

export function readUserData(text: string): UserDataFacts {
  // A backtick continues a line of PowerShell, where it would start a command of a shell.
  return /^\s*<powershell>/i.test(text)
    ? { ...readText(text.replace(/`\r?\n/g, ' ')), windowsImage: '' }
    : readText(text);
}

function readText(text: string): UserDataFacts {
  const isSettings = /^\s*\[?settings\b/m.test(text);
  const settings = isSettings ? settingsIn(text) : undefined;
  const facts = settings ? readSettings(masked(settings), masked(text)) : readScripts(text);
  if (!OPAQUE.test(text) && !kubeletFlagsIn(text).mayHaveMore && isSettings === Boolean(settings)) {
    return facts;
  }
  const { taints, labels, maxPods = UNKNOWN } = facts.kubelet!;
  const kubelet = { taints, maxPods, labels: { ...labels, ...labelsFrom([[UNKNOWN, UNKNOWN]]) } };
  return { ...facts, kubelet, userData: { ...facts.userData!, text: UNKNOWN }, isHidden: true };
}

/** From Bottlerocket's masked `settings`, and their text. */
export function readSettings(settings: Arguments, text: string): UserDataFacts {
  const kubernetes = blockAt(settings, 'kubernetes');
  const taints = Object.entries(blockAt(kubernetes, 'node-taints')).flatMap(([key, values]) =>
    [values].flat().map((each) => (each === UNKNOWN ? { ...UNKNOWN_TAINT, key } : taintIn(`${key}=${each}`))),
  );
  const plugin = blockAt(blockAt(settings, 'kubelet-device-plugins'), 'nvidia');
  return {
    isBottlerocket: true,
    bottlerocketPluginOff: textAt(plugin, 'enabled') === 'false',
    kubelet: { taints, labels: labelsAt(kubernetes, 'node-labels'), maxPods: numberAt(kubernetes, 'max-pods') },
    userData: { text, reserves: reservesInSettings(kubernetes), host: hostSetupInSettings(settings) },
  };
}

/** A flag wins over the configuration. */
function readScripts(text: string): UserDataFacts {
  const nodeConfigs = text.split(/^--\S*[^\s-]\S*\s*$|^---\s*$/m).map(nodeConfigIn);
  const config = Object.assign({}, ...nodeConfigs.map((each) => ['spec', 'kubelet', 'config'].reduce(blockAt, each)));
  const { reserves, ...flags } = kubeletFlagsIn(text);
  const configured = blocksAt(config, 'registerWithTaints').map((block) => ({
    ...UNKNOWN_TAINT,
    ...block,
    value: textAt(block, 'value'),
  }));
  return {
    kubelet: {
      labels: flags.labels,
      taints: flags.taints.length > 0 ? flags.taints : configured,
      maxPods: flags.maxPods ?? numberAt(config, 'maxPods'),
    },
    userData: {
      text: masked(text),
      reserves: overlay(reservesInConfig(config), reserves),
      host: hostSetupInScripts(nodeConfigs, text),
    },
  };
}

/** The headers of a MIME part read as members of the same map. */
function nodeConfigIn(part: string): Arguments {
  const [nodeConfig] = part.includes('node.eks.aws/') ? masked(parseDocuments(part).documents) : [];
  return isPlainObject(nodeConfig) ? nodeConfig : {};
}

/** Undefined if it is no TOML. */
function settingsIn(text: string): Arguments | undefined {
  // TOML has no bare words: a symbol that is a whole value is quoted, and one that is a whole line is left out.
  const toml = replaceSymbols(text, (symbol, before, after) => {
    const isLast = /^\s*([,\]}#].*)?$/.test(after);
    return isLast && before.trim() === '' ? '' : isLast && /[=[,]\s*$/.test(before) ? `"${symbol}"` : symbol;
  });
  try {
    // eslint-disable-next-line @typescript-eslint/no-require-imports
    return structuredClone(require('smol-toml').parse(toml).settings);
  } catch {
    return undefined;
  }
}
