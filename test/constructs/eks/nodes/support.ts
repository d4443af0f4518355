import { AwsProvider } from '@cdktf/provider-aws/lib/provider';
import { App, TerraformStack, TerraformVariable } from 'cdktf';
import {
  ArchAwareNodePool,
  ArchAwareNodePoolProps,
  Architecture,
  EksCluster,
  ExistingCluster,
  MachineImage,
  OsFamily,
  PodAddressing,
} from 'cdktf-schedulable';
import { EksClusterProps } from '../../../../lib/constructs/eks/eks-cluster-props';
import { newStack } from '../../../support/synth';

export const IMAGE_ID = 'ami-0123456789abcdef0';
export const ENDPOINT = 'https://cluster.invalid';
export const AUTHORITY = 'Y2VydGlmaWNhdGU/Pz4+';

export type ClusterOptions = Partial<EksClusterProps> & { podAddressing?: PodAddressing; app?: App };

/** A cluster with no resources, whose attributes are variables, so that Terraform can evaluate a pool alone. */
export class VariableCluster extends EksCluster {
  public readonly _settings = { allPoolsDeclared: true, hasCni: true, hasDns: true, hasServiceProxy: true };
  public readonly _cniUsesNodeRole = false;
  public readonly clusterName = this.variable('prod');
  public readonly clusterArn = this.variable('arn:aws:eks:us-east-1:123456789012:cluster/prod');
  public readonly endpoint = this.variable(ENDPOINT);
  public readonly certificateAuthority = this.variable(AUTHORITY);
  public readonly serviceCidr = this.variable(this.ipFamily === 'ipv6' ? 'fd30:1c53:5f8a::/108' : '172.28.4.0/22');
  public readonly clusterSecurityGroupId = this.variable('sg-cluster');
  public readonly vpcId = this.variable('vpc-1');
  public readonly oidcIssuerUrl = 'https://issuer.invalid';
  public readonly podAddressing: PodAddressing;

  constructor(
    public readonly stack: TerraformStack,
    id: string,
    options: ClusterOptions = {},
  ) {
    super(stack, id, {
      clusterName: 'prod',
      kubernetesVersion: '1.34',
      subnetIds: ['subnet-a', 'subnet-b'],
      ...options,
    });
    this.podAddressing = options.podAddressing ?? PodAddressing.SECONDARY_IPS;
  }

  /** A token for the value. */
  public variable<T extends string | number | string[]>(value: T): T {
    const type = Array.isArray(value) ? 'list(string)' : typeof value;
    const variable = new TerraformVariable(this, `v${this.node.children.length}`, { type, default: value });
    const tokens = { string: () => variable.stringValue, number: () => variable.numberValue };
    return (Array.isArray(value) ? variable.listValue : tokens[type as 'string' | 'number']()) as T;
  }

  public pool(props: Partial<ArchAwareNodePoolProps> = {}, id = 'Workers'): ArchAwareNodePool {
    return new ArchAwareNodePool(this.stack, id, { cluster: this, instanceTypes: ['m7i.large'], ...props });
  }

  public _grantIdentity(): never {
    throw new Error('This cluster is for pools only.');
  }
}

// The library refuses a subclass of an abstract class until a concrete class has been constructed in its name.
Reflect.construct(ExistingCluster, [newStack(), 'Cluster', {}], VariableCluster);

export function newCluster(options: ClusterOptions = {}): VariableCluster {
  const stack = newStack(options.app);
  new AwsProvider(stack, 'aws', { region: 'us-east-1' });
  return new VariableCluster(stack, 'Cluster', options);
}

export function customImage(family = OsFamily.AL2023, architecture = Architecture.AMD64, imageId = IMAGE_ID) {
  return MachineImage.custom({ imageId, family, architecture });
}
