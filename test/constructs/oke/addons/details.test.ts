import { Architecture, ExistingOkeCluster, OciProvider, OkeAddon, OkeTaintedNodePool } from 'cdktf-schedulable';
import { newStack, podsOf } from '../../../support/synth';
import { CLUSTER, POOL } from '../support';

const RESOURCES = { requests: { cpu: '250m' } };

function install(addonName: string, configuration: object) {
  const stack = newStack();
  new OciProvider(stack, 'oci', { region: 'us-phoenix-1' });
  const cluster = new ExistingOkeCluster(stack, 'Cluster', CLUSTER);
  new OkeTaintedNodePool(stack, 'Pool', { ...POOL, cluster });
  new OkeAddon(stack, 'Addon', { cluster, addonName, configuration, architectures: Object.values(Architecture) });
  return { cluster, pod: (name: string) => podsOf(cluster).find((pod) => pod.name === name)! };
}

test.each([
  ['a map', RESOURCES],
  ['JSON', JSON.stringify(RESOURCES)],
  ['Base64', Buffer.from(JSON.stringify(RESOURCES)).toString('base64')],
])("a container's resources are read from %s", (_, coreDnsContainerResources) => {
  expect(install('CoreDNS', { coreDnsContainerResources }).pod('coredns').requests).toEqual({ cpu: 250 });
});

test('resources go to the pod that their key names, and nothing is assumed of the others', () => {
  const { pod } = install('CertManager', { 'cert-manager-webhook.ContainerResources': RESOURCES });
  expect([pod('cert-manager-webhook').requests, pod('cert-manager').requests]).toEqual([{ cpu: 250 }, undefined]);
});

test('resources that are no JSON are refused, with their key', () => {
  expect(() => install('CoreDNS', { coreDnsContainerResources: 'cpu=1' })).toThrow(
    /must be a map; got "cpu=1"\. Correct the value at coreDnsContainerResources\./,
  );
});

test('a strategy is judged only if the configuration gives it', () => {
  const rollingUpdate = { maxSurge: 1, maxUnavailable: 0 };
  expect(install('CoreDNS', { rollingUpdate }).pod('coredns').rollingUpdate).toEqual(rollingUpdate);
  expect(install('CoreDNS', { coreDnsContainerResources: RESOURCES }).pod('coredns').rollingUpdate).toBeUndefined();
});
