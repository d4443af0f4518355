import { UNKNOWN } from '../../util/unknown';
import { Subnets } from '../eks/labels';
import { Arguments, blockAt, textAt } from '../terraform/language/arguments';

/** As `us-west-2a` or `us-west-2-lax-1a`. An id such as `usw2-az1` is another name in each account. */
const ZONE_NAME = /^[a-z]{2,4}(-[a-z]+)+-\d+(-[a-z\d-]+|[a-z])$/;

/** Where a cluster's nodes can be. Its text may hold symbols. */
export interface Network {
  readonly zones: readonly string[];
  /** `vpc.subnets`: the `private` and the `public` ones, each by its zone or by a name. */
  readonly subnets: Arguments;
}

interface GroupPlace {
  readonly zones: readonly string[];
  /** Their names in `vpc.subnets`, or their ids. */
  readonly subnets: readonly string[];
  readonly isPrivate: boolean;
}

export function subnetsOf(group: GroupPlace, network: Network): Subnets {
  const listed = (kind: string): Array<{ names: unknown[]; zone: string }> =>
    Object.keys(blockAt(network.subnets, kind)).map((key) => {
      const subnet = blockAt(blockAt(network.subnets, kind), key);
      return { names: [key, subnet.id], zone: textAt(subnet, 'az') ?? key };
    });
  const all = [...listed('private'), ...listed('public')];
  const candidates = [
    [...group.zones, ...group.subnets.map((name) => all.find(({ names }) => names.includes(name))?.zone ?? name)],
    listed(group.isPrivate ? 'private' : 'public').map(({ zone }) => zone),
    network.zones,
  ];
  const ids = candidates.find((each) => each.length > 0) ?? [UNKNOWN];
  return { ids, zones: Object.fromEntries(ids.filter((id) => ZONE_NAME.test(id)).map((id) => [id, id])) };
}
