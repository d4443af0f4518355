import { IamRole } from '@cdktf/provider-aws/lib/iam-role';
import { IamRolePolicy } from '@cdktf/provider-aws/lib/iam-role-policy';
import { TerraformProvider, TerraformStack, Token } from 'cdktf';
import { Construct } from 'constructs';
import { cached, unique } from '../../../util/collections';
import { EksCluster } from '../../eks/eks-cluster';
import { policyDocument, PolicyStatement } from '../../eks/iam/policy';
import { call, expression } from '../../terraform/expression';
import { isToken } from '../../terraform/tokens';

const SPOT_SERVICE = 'spot.amazonaws.com';

/** What a pool needs the controller to be allowed, beyond what every pool does. */
export interface PoolNeeds {
  readonly spot: boolean;
  /** The ARNs or ids of the keys of its disks. */
  readonly diskKeys: readonly string[];
}

interface Grant {
  spot: boolean;
  readonly keys: string[];
  policy?: IamRolePolicy;
}

/**
 * Adds to the controller's role what its pools need.
 *
 * A role's inline policies have a small size limit, so the pools share one in the controller's stack. Only a key that is a
 * token gets a policy in its pool's stack, which is applied later.
 */
export class PoolPermissions {
  private readonly grants = new Map<TerraformStack, Grant>();

  constructor(
    private readonly controller: Construct,
    private readonly cluster: EksCluster,
    private readonly role: IamRole,
    private readonly hasSpotRole: boolean,
  ) {}

  /** Returns the policies that the pool must wait for in its own stack. */
  public grant(pool: Construct, { spot, diskKeys }: PoolNeeds, awsProvider?: TerraformProvider): IamRolePolicy[] {
    const [home, own] = [this.controller, pool].map(TerraformStack.of);
    const policies = diskKeys.map((key) => {
      const stack = isToken(key) ? own : home;
      const provider = stack === home ? undefined : this.cluster._awsProviderFor(pool, awsProvider);
      return this.extend(stack, (grant) => grant.keys.push(this.arnOf(key)), provider);
    });
    if (spot && !this.hasSpotRole) {
      policies.push(this.extend(home, (grant) => (grant.spot = true)));
    }
    return unique(policies).filter(({ cdktfStack }) => cdktfStack === own);
  }

  private extend(
    stack: TerraformStack,
    change: (grant: Grant) => unknown,
    provider?: TerraformProvider,
  ): IamRolePolicy {
    const grant = cached(this.grants, stack, (): Grant => ({ spot: false, keys: [] }));
    change(grant);
    const policy = policyDocument([...this.spotStatements(grant), ...this.keyStatements(grant)]);
    const common = { namePrefix: 'pools-', role: this.role.name, policy };
    grant.policy ??=
      stack === this.role.cdktfStack
        ? new IamRolePolicy(this.controller, 'PoolPolicy', { ...common, provider: this.role.provider })
        : new IamRolePolicy(stack, `karpenter_${this.cluster._stacks.slug}`, { ...common, provider });
    grant.policy.policy = policy;
    return grant.policy;
  }

  /** EC2 creates the account's role for spot at the first request, if the caller may. */
  private spotStatements({ spot }: Grant): PolicyStatement[] {
    const statement = {
      sid: 'CreateSpotRole',
      actions: ['iam:CreateServiceLinkedRole'],
      resources: [`arn:${this.cluster.partition}:iam::*:role/aws-service-role/${SPOT_SERVICE}/*`],
      conditions: { StringEquals: { 'iam:AWSServiceName': SPOT_SERVICE } },
    };
    return spot ? [statement] : [];
  }

  /** EC2 uses a disk's key in the name of whoever launches the instance. */
  private keyStatements({ keys }: Grant): PolicyStatement[] {
    const statement = {
      sid: 'UseDiskKeys',
      actions: ['CreateGrant', 'Decrypt', 'DescribeKey', 'Encrypt', 'GenerateDataKey*', 'ReEncrypt*'].map(
        (action) => `kms:${action}`,
      ),
      resources: keys.some(isToken) ? Token.asList(call('sort', call('distinct', keys))) : unique(keys).sort(),
      conditions: { StringLike: { 'kms:ViaService': `ec2.${this.cluster.region}.*` } },
    };
    return keys.length > 0 ? [statement] : [];
  }

  private arnOf(key: string): string {
    const ofId = `arn:${this.cluster.partition}:kms:${this.cluster.region}:*:key/${key}`;
    if (key.startsWith('arn:')) {
      return key;
    }
    return isToken(key) ? `${expression`substr(${key}, 0, 4) == "arn:" ? ${key} : ${ofId}`}` : ofId;
  }
}
