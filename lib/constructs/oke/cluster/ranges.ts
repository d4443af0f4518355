import { OkeClusterProps } from './props';
import { overlap } from '../../../util/cidr';
import { Refuse } from '../../terraform/errors';
import { isToken, known } from '../../terraform/tokens';
import { IOkeNetwork, OkeCniType, subnetsIn } from '../vcn/network';

/** OKE's own. They are written out, since the provider keeps the old value of an argument that is left out. */
const DEFAULTS = { podsCidr: '10.244.0.0/16', servicesCidr: '10.96.0.0/16' };

/** The ranges that only Kubernetes knows. */
export interface Ranges {
  /** Only flannel has one. */
  readonly podsCidr?: string;
  readonly servicesCidr: string;
}

export type NamedRange = readonly [name: string, cidr: string | undefined];

/** The ranges with their defaults. None overlaps another or the network, as far as that is known. */
export function rangesOf(props: OkeClusterProps, refuse: Refuse): Ranges {
  const { network, podsCidr = DEFAULTS.podsCidr, servicesCidr = DEFAULTS.servicesCidr } = props;
  const isFlannel = network.cniType === OkeCniType.FLANNEL_OVERLAY;
  if (!isFlannel && props.podsCidr !== undefined) {
    refuse(
      `podsCidr is for flannel, and ${network.node.path} has VCN-native pods, which take their addresses from its ` +
        'pod subnet. Remove podsCidr.',
    );
  }
  const ranges = { podsCidr: isFlannel ? podsCidr : undefined, servicesCidr };
  const taken = rangesIn(network);
  for (const name of ['servicesCidr', 'podsCidr'] as const) {
    const cidr = known(ranges[name]);
    const clash = cidr && clashOf(cidr, taken);
    if (clash) {
      refuse(
        `${name} is ${cidr}${props[name] ? '' : ' by default'}, which overlaps ${clash[0]} (${clash[1]}). ` +
          `Set ${name} to a range that nothing else uses.`,
      );
    }
    taken.push([name, cidr]);
  }
  return ranges;
}

export function clashOf(cidr: string, taken: readonly NamedRange[]): NamedRange | undefined {
  return taken.find(([, other]) => other && !isToken(other) && overlap(cidr, other));
}

export function rangesIn(network: IOkeNetwork): NamedRange[] {
  const { path } = network.node;
  return [
    ...(known(network.cidrs) ?? []).map((cidr): NamedRange => [`the VCN of ${path}`, cidr]),
    ...subnetsIn(network).map(([name, { cidr }]): NamedRange => [`the subnet "${name}" of ${path}`, cidr]),
  ];
}
