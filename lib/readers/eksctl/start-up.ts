/** Reads what a node group of eksctl's tells its kubelets, beyond its labels and taints. */
import { UNKNOWN } from '../../util/unknown';
import { readSettings, readUserData, UserDataFacts } from '../eks/node-groups/user-data';
import { overlay, reservesInConfig } from '../nodes/reserves';
import { Arguments, numberAt } from '../terraform/language/arguments';
import { masked, NAMELESS, nameOf, replaceSymbols } from '../terraform/language/symbols';

/** eksctl's helper script sets these on the node, from the group's own fields. */
const OWN_VARIABLES = /\$\{?(NODE_LABELS|NODE_TAINTS|KUBELET_EXTRA_ARGS)\b\}?/g;

/** Any of it may hold symbols. */
interface StartUp {
  readonly preBootstrapCommands: readonly string[];
  readonly overrideBootstrapCommand?: string;
  readonly kubeletExtraConfig: Arguments;
  /** Absent unless the image is Bottlerocket. */
  readonly settings?: Arguments;
  /** It names a launch template of its own, which is in no file. */
  readonly hasOwnTemplate: boolean;
}

export function readStartUp(startUp: StartUp): UserDataFacts {
  const facts = readImageSetup(startUp);
  const config = masked(startUp.kubeletExtraConfig);
  return {
    ...facts,
    kubelet: { ...facts.kubelet, maxPods: facts.kubelet?.maxPods ?? numberAt(config, 'maxPods') },
    userData: { ...facts.userData!, reserves: overlay(reservesInConfig(config), facts.userData!.reserves) },
  };
}

function readImageSetup(startUp: StartUp): UserDataFacts {
  const { preBootstrapCommands, overrideBootstrapCommand = '', settings, hasOwnTemplate } = startUp;
  if (hasOwnTemplate) {
    return readUserData(NAMELESS);
  }
  if (settings) {
    return readSettings(masked(settings), JSON.stringify(masked(settings)).replaceAll(UNKNOWN, ''));
  }
  const parts = [...preBootstrapCommands.map((command) => `#!/bin/bash\n${command}`), overrideBootstrapCommand];
  const asWritten = replaceSymbols(parts.join('\n---\n'), (symbol) => {
    const name = nameOf(symbol) ?? '';
    return name.search(OWN_VARIABLES) === 0 ? name : symbol;
  });
  return readUserData(asWritten.replace(OWN_VARIABLES, ''));
}
