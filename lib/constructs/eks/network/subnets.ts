import { TerraformElement, TerraformStack } from 'cdktf';
import { IConstruct } from 'constructs';
import { Subnets } from '../../../readers/eks/labels';
import { cached } from '../../../util/collections';
import { UNKNOWN } from '../../../util/unknown';
import { firstProblem, Rule } from '../../../util/validator';
import { draftAddressOf, argumentsOf, identityOf, referenceIn } from '../../terraform/deployed';
import * as is from '../../terraform/rules';
import { isToken } from '../../terraform/tokens';

interface Subnet {
  readonly identity: string;
  readonly element?: TerraformElement;
}

/** A subnet's name for the check: its zone if that is known, and else its identity. */
interface Name {
  readonly name: string;
  readonly isZone?: boolean;
}

/** A cluster's `subnetIds` and `zones`. */
interface StatedZones {
  readonly ids: readonly string[];
  readonly zones: readonly string[];
}

/** Local and Wavelength Zones have longer names, which start alike. */
const ZONE_NAME = /^[a-z]{2,4}(-[a-z]+)+-\d+([a-z]|(-[a-z0-9]+)+)$/;

const PLAIN_NAME = /^[a-z0-9-]+$/;

export const zonesRule: Rule = is.list(is.matching(ZONE_NAME, 'the name of an availability zone, such as us-west-2a'), {
  min: 1,
});

/** Why `zones` cannot be the zones of the subnets, in full sentences. */
export function zonesProblem(
  ids: readonly string[],
  zones: readonly string[],
  cluster: IConstruct,
): string | undefined {
  if (isToken(ids) || isToken(zones)) {
    return undefined;
  }
  if (zones.length !== ids.length) {
    return `zones has ${zones.length} and subnetIds has ${ids.length}. Give the zone of each subnet in their order, and repeat a zone that two share.`;
  }
  return firstProblem(ids.entries(), ([index, id]) => {
    const declared = declaredZone(find(id, TerraformStack.of(cluster)));
    return declared && PLAIN_NAME.test(declared) && !isToken(zones[index]) && declared !== zones[index]
      ? `zones[${index}] is ${zones[index]}, but the app declares subnetIds[${index}] in ${declared}. Make them agree.`
      : undefined;
  });
}

/** Identifies one cluster's subnets, and finds the zones of those that the app declares or the cluster states. */
export class SubnetFinder {
  /** One token is one subnet, in whichever stack it is used. */
  private readonly found = new Map<string, Subnet>();

  constructor(public readonly stated: StatedZones = { ids: [], zones: [] }) {}

  /** `ids` is an argument of one of the pool's resources, with tokens intact. */
  public read(ids: unknown, pool: IConstruct): Subnets {
    const stack = TerraformStack.of(pool);
    const names =
      Array.isArray(ids) && !isToken(ids) ? ids.map((id) => this.nameOf(id, stack)) : this.namesOfList(ids, stack);
    const zones = names.filter(({ name, isZone }) => isZone && PLAIN_NAME.test(name));
    return { ids: names.map(({ name }) => name), zones: Object.fromEntries(zones.map(({ name }) => [name, name])) };
  }

  /** Subnets whose zones are written alike share a zone, even if only the apply knows its name. */
  private nameOf(id: unknown, stack: TerraformStack): Name {
    if (typeof id !== 'string') {
      return { name: UNKNOWN };
    }
    const subnetOf = (each: string): Subnet => cached(this.found, each, () => find(each, stack));
    const subnet = subnetOf(id);
    const { ids, zones } = this.stated;
    const index =
      isToken(ids) || isToken(zones) ? -1 : ids.findIndex((each) => subnetOf(each).identity === subnet.identity);
    const zone = index < 0 ? declaredZone(subnet) : identityOf(zones[index], stack);
    return { name: zone ?? subnet.identity, isZone: zone !== undefined };
  }

  /** Of a list that is one token, only the cluster's own is known. */
  private namesOfList(list: unknown, stack: TerraformStack): Name[] {
    const { ids, zones } = this.stated;
    const isStated = list === ids || (Array.isArray(list) && list[0] === ids[0]);
    return isStated && !isToken(zones)
      ? zones.map((zone) => ({ name: identityOf(zone, stack), isZone: true }))
      : [{ name: UNKNOWN }];
  }
}

function declaredZone({ element }: Subnet): string | undefined {
  const zone: unknown = element && argumentsOf(element).availability_zone;
  return typeof zone === 'string' ? identityOf(zone, element!.cdktfStack) : undefined;
}

function find(id: string, stack: TerraformStack): Subnet {
  return { identity: identityOf(id, stack), element: declaredSubnet(id) };
}

/** The `aws_subnet` or the data source that an id refers to, if that is in the app. */
export function declaredSubnet(id: string): TerraformElement | undefined {
  const reference = referenceIn(id);
  const [, address] = /^((?:data\.)?aws_subnet\.[\w-]+)\.id$/.exec(reference?.identifier ?? '') ?? [];
  const isSubnet = (each: any): each is TerraformElement =>
    each.terraformResourceType === 'aws_subnet' && draftAddressOf(each) === address;
  return address ? reference!.originStack.node.findAll().find(isSubnet) : undefined;
}
