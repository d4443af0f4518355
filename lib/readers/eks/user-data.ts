/** Reads the user data of a launch template that the library did not write. The text may hold symbols. */
import { NodeGroupContext } from './node-group';
import { loadYaml } from '../../kubernetes/yaml/go-yaml';
import { isPlainObject } from '../../util/collections';
import { UNKNOWN } from '../../util/unknown';
import { kubeletFlagsIn, podsIn, taintIn, UNKNOWN_TAINT } from '../kubelet-flags';
import { overlay, reservesInConfig, reservesInSettings } from '../reserves';
import { Arguments, blockAt, blocksAt, labelsAt, labelsFrom, textAt } from '../terraform/arguments';
import { isSymbolic, masked } from '../terraform/symbols';

export type UserDataFacts = Pick<
  NodeGroupContext,
  'kubelet' | 'userData' | 'isBottlerocket' | 'bottlerocketPluginOff'
> & {
  /** None of it is known. */
  readonly isHidden?: boolean;
};

export function readUserData(text: string): UserDataFacts {
  if (isSymbolic(text) && !/\s/.test(text.trim())) {
    return { isHidden: true, kubelet: { labels: labelsFrom([[UNKNOWN, UNKNOWN]]), maxPods: UNKNOWN } };
  }
  const settings = bottlerocketSettingsIn(text);
  return settings ? readSettings(masked(settings), masked(text)) : readScripts(text);
}

function readSettings(settings: Arguments, text: string): UserDataFacts {
  const kubernetes = blockAt(settings, 'kubernetes');
  const taints = Object.entries(blockAt(kubernetes, 'node-taints')).flatMap(([key, values]) =>
    [values].flat().map((each) => (each === UNKNOWN ? { ...UNKNOWN_TAINT, key } : taintIn(`${key}=${each}`))),
  );
  const plugin = blockAt(blockAt(settings, 'kubelet-device-plugins'), 'nvidia');
  return {
    isBottlerocket: true,
    bottlerocketPluginOff: textAt(plugin, 'enabled') === 'false',
    kubelet: { taints, labels: labelsAt(kubernetes, 'node-labels'), maxPods: podsIn(textAt(kubernetes, 'max-pods')) },
    userData: { text, reserves: reservesInSettings(kubernetes) },
  };
}

/** A flag wins over the configuration. */
function readScripts(text: string): UserDataFacts {
  const config = Object.assign({}, ...text.split(/^--\S*[^\s-]\S*\s*$|^---\s*$/m).map(kubeletConfigIn));
  const { reserves, ...flags } = kubeletFlagsIn(text);
  const configured = blocksAt(config, 'registerWithTaints').map((block) => ({
    ...UNKNOWN_TAINT,
    ...block,
    value: textAt(block, 'value'),
  }));
  return {
    kubelet: {
      labels: flags.labels,
      taints: flags.taints?.length ? flags.taints : configured,
      maxPods: flags.maxPods ?? podsIn(textAt(config, 'maxPods')),
    },
    userData: { text: masked(text), reserves: overlay(reservesInConfig(config), reserves) },
  };
}

/** The headers of a MIME part read as members of the same map. */
function kubeletConfigIn(part: string): Arguments {
  const document = part.includes('node.eks.aws/') ? loadYaml().parseDocument(part) : undefined;
  const nodeConfig = document?.errors.length === 0 ? masked(document.toJS()) : undefined;
  return isPlainObject(nodeConfig) ? blockAt(blockAt(blockAt(nodeConfig, 'spec'), 'kubelet'), 'config') : {};
}

function bottlerocketSettingsIn(text: string): Arguments | undefined {
  if (!/^\s*\[?settings\b/m.test(text)) {
    return undefined;
  }
  try {
    // eslint-disable-next-line @typescript-eslint/no-require-imports
    return structuredClone(require('smol-toml').parse(text).settings);
  } catch {
    return undefined;
  }
}
