import { TerraformElement, TerraformStack } from 'cdktf';
import { IConstruct } from 'constructs';
import { Subnets } from '../../readers/eks/labels';
import { cached } from '../../util/collections';
import { UNKNOWN } from '../../util/unknown';
import { draftAddressOf, argumentsOf, identityOf, referenceIn } from '../terraform/deployed';
import { isToken } from '../terraform/tokens';

interface Subnet {
  readonly identity: string;
  /** The `aws_subnet` or the data source that its id refers to, if that is in the app. */
  readonly element?: TerraformElement;
}

/** Tells one cluster's subnets apart, and finds the zones of those that the app declares. */
export class SubnetFinder {
  /** One token is one subnet, in whichever stack it is used. */
  private readonly found = new Map<string, Subnet>();

  /** `ids` is an argument of one of the pool's resources, with tokens intact. */
  public read(ids: unknown, pool: IConstruct): Subnets {
    if (!Array.isArray(ids) || isToken(ids)) {
      return { ids: [UNKNOWN] };
    }
    const zones: Record<string, string> = {};
    const identities = ids.map((id) => {
      if (typeof id !== 'string') {
        return UNKNOWN;
      }
      const { identity, element } = cached(this.found, id, () => find(id, TerraformStack.of(pool)));
      const zone = element && argumentsOf(element).availability_zone;
      if (typeof zone !== 'string') {
        return identity;
      }
      // Subnets whose zones are written alike share a zone, even if only the apply knows its name.
      const name = identityOf(zone, element!.cdktfStack);
      if (/^[a-z0-9-]+$/.test(name)) {
        zones[name] = name;
      }
      return name;
    });
    return { ids: identities, zones };
  }
}

function find(id: string, stack: TerraformStack): Subnet {
  const reference = referenceIn(id);
  const [, address] = /^((?:data\.)?aws_subnet\.[\w-]+)\.id$/.exec(reference?.identifier ?? '') ?? [];
  const isSubnet = (each: any): boolean =>
    each.terraformResourceType === 'aws_subnet' && draftAddressOf(each) === address;
  const element = address ? reference!.originStack.node.findAll().find(isSubnet) : undefined;
  return { identity: identityOf(id, stack), element: element as TerraformElement | undefined };
}
