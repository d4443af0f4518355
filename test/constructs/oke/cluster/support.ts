import { TerraformStack, TerraformVariable } from 'cdktf';
import {
  ExistingOkeNetwork,
  ExistingOkeNetworkProps,
  OciProvider,
  OkeCluster,
  OkeClusterProps,
  OkeNetwork,
  OkeNetworkProps,
  OkeTaintedNodePool,
  OkeTaintedNodePoolProps,
} from 'cdktf-schedulable';
import { newApp, newStack } from '../../../support/synth';
import { X86 } from '../support';

export const COMPARTMENT = 'ocid1.compartment.oc1..example';
export const KEY = 'ocid1.key.oc1.phx.example';
export const BASICS = { clusterName: 'prod', compartmentId: COMPARTMENT, kubernetesVersion: 'v1.35.2' };

/** Props, or what makes them in the stack. */
export type Given<T> = Partial<T> | ((stack: TerraformStack) => Partial<T>);

export function subnet(name: string, cidr?: string) {
  return { subnetId: `ocid1.subnet.oc1.phx.${name}`, cidr };
}

export function variable(stack: TerraformStack, value: unknown): TerraformVariable {
  return new TerraformVariable(stack, `v${stack.node.children.length}`, { default: value });
}

export function ociStack(app = newApp(), id?: string): TerraformStack {
  const stack = newStack(app, id);
  new OciProvider(stack, 'Oci', { region: 'us-phoenix-1' });
  return stack;
}

export function newNetwork(stack: TerraformStack, props: Partial<OkeNetworkProps> = {}): OkeNetwork {
  return new OkeNetwork(stack, 'Network', { compartmentId: COMPARTMENT, ...props });
}

/** It has flannel, unless it is given a subnet for pods. */
export function ownNetwork(stack: TerraformStack, props: Partial<ExistingOkeNetworkProps> = {}, id = 'Network') {
  const subnets = { endpoint: subnet('endpoint'), workers: subnet('workers') };
  return new ExistingOkeNetwork(stack, id, {
    vcnId: 'ocid1.vcn.oc1.phx.a',
    publicEndpoint: true,
    ...subnets,
    ...props,
  });
}

/** A cluster on a new network, unless it is given one, and a short way to add pools. */
export function newCluster(given: Given<OkeClusterProps> = {}) {
  const app = newApp();
  const stack = ociStack(app);
  const props = typeof given === 'function' ? given(stack) : given;
  const cluster = new OkeCluster(stack, 'Oke', { ...BASICS, ...props, network: props.network ?? newNetwork(stack) });
  const addPool = (id: string, own: Partial<OkeTaintedNodePoolProps> = {}, scope = stack) =>
    new OkeTaintedNodePool(scope, id, { cluster, shape: X86, size: 2, ...own });
  return { app, stack, cluster, addPool };
}

/** A pool that the library did not make. */
export function rawPool(stack: TerraformStack, name: string, clusterId: string, config: object, more: object = {}) {
  const body = { cluster_id: clusterId, name, node_shape: X86, node_config_details: config, ...more };
  stack.addOverride(`resource.oci_containerengine_node_pool.${name}`, body);
}
