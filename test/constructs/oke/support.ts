import { TerraformProvider, TerraformStack, Testing } from 'cdktf';
import {
  ExistingOkeCluster,
  ExistingOkeClusterProps,
  OciProvider,
  OkeTaintedNodePool,
  OkeTaintedNodePoolProps,
  TaintEffect,
} from 'cdktf-schedulable';
import { Construct } from 'constructs';
import { argumentsOf, newApp, newStack } from '../../support/synth';

export const ARM = 'VM.Standard.A1.Flex';
export const X86 = 'VM.Standard.E4.Flex';
export const GPU = 'VM.GPU.A10.1';
export const DEDICATED = { key: 'dedicated', value: 'db', effect: TaintEffect.NO_SCHEDULE };

export const CLUSTER = {
  clusterId: 'ocid1.cluster.oc1.phx.example',
  compartmentId: 'ocid1.compartment.oc1..example',
  kubernetesVersion: 'v1.33.1',
  enhanced: true,
};

export const POOL = {
  shape: X86,
  size: 2,
  availabilityDomains: ['Uocm:PHX-AD-1'],
  subnetId: 'ocid1.subnet.oc1.phx.nodes',
};

/** What `cdktf get` gives a user who generates OCI bindings: a provider class with an exact version. */
export class UsersOciProvider extends TerraformProvider {
  constructor(
    scope: Construct,
    id: string,
    private readonly aliasName?: string,
  ) {
    super(scope, id, {
      terraformResourceType: 'oci',
      terraformProviderSource: 'oracle/oci',
      terraformGeneratorMetadata: { providerName: 'oci', providerVersion: '8.3.0' },
    });
  }

  public get alias() {
    return this.aliasName;
  }
}

/** A stack with a provider and a cluster, and a short way to add pools. */
export function okeStack(props: Partial<ExistingOkeClusterProps> = {}) {
  const app = newApp();
  const stack = newStack(app);
  new OciProvider(stack, 'Oci', { region: 'us-phoenix-1' });
  const cluster = new ExistingOkeCluster(stack, 'Oke', { ...CLUSTER, ...props });
  const addPool = (id: string, poolProps: Partial<OkeTaintedNodePoolProps> = {}) =>
    new OkeTaintedNodePool(stack, id, { cluster, ...POOL, ...poolProps });
  return { app, stack, cluster, addPool };
}

/** What the stack's cdk.tf.json would hold. Findings that are errors throw. */
export function synth(stack: TerraformStack) {
  return JSON.parse(Testing.synth(stack, true));
}

/** The arguments of the one pool of a new cluster. */
export function poolArguments(props: Partial<OkeTaintedNodePoolProps> = {}, cluster = {}): any {
  return argumentsOf(okeStack(cluster).addPool('Pool', props).nodePool);
}

/** The start-up script of a pool that has no token in it. */
export function userDataOf(pool: any): string {
  return JSON.parse(/^\$\{base64encode\((.*)\)\}$/s.exec(pool.node_metadata.user_data)![1]);
}

/** The configuration of each OKE add-on in the stack, by the add-on's name. */
export function addonsOf(stack: TerraformStack): Record<string, any> {
  const addons = Object.values<any>(synth(stack).resource?.oci_containerengine_addon ?? {});
  const settings = (addon: any) => Object.fromEntries(addon.configurations.map(({ key, value }: any) => [key, value]));
  return Object.fromEntries(addons.map((addon) => [addon.addon_name, { ...addon, settings: settings(addon) }]));
}

/** The report's notes, less those about the cluster as a whole. */
export function poolNotes(cluster: ExistingOkeCluster): string[] {
  return cluster.check().notes.filter((note) => !note.startsWith(`[${cluster.node.path}]`));
}
