import { TerraformStack } from 'cdktf';
import { ExistingOkeCluster, OciAuth, OciProvider, OkeTaintedNodePool } from 'cdktf-schedulable';
import { CLUSTER, POOL, synth, UsersOciProvider } from './support';
import { newStack } from '../../support/synth';

function addPool(stack: TerraformStack, props = {}) {
  const cluster = new ExistingOkeCluster(stack, 'Oke', CLUSTER);
  new OkeTaintedNodePool(stack, 'Pool', { cluster, ...POOL, ...props });
}

test('it declares oracle/oci with a range of versions, and its arguments as the provider spells them', () => {
  const stack = newStack();
  new OciProvider(stack, 'Oci', { auth: OciAuth.SECURITY_TOKEN, configFileProfile: 'ci', privateKeyPassword: 'a${b' });
  const config = synth(stack);
  expect(config.terraform.required_providers.oci).toEqual({ source: 'oracle/oci', version: '>= 8.3.0, < 10.0.0' });
  expect(config.provider.oci).toEqual([
    { auth: 'SecurityToken', config_file_profile: 'ci', private_key_password: 'a$${b' },
  ]);
});

test('no OCI provider is created implicitly', () => {
  const stack = newStack();
  addPool(stack);
  expect(() => synth(stack)).toThrow(/without a matching provider construct.*oci/);
});

test("a user's own provider keeps its version", () => {
  const stack = newStack();
  new UsersOciProvider(stack, 'Oci');
  addPool(stack);
  expect(synth(stack).terraform.required_providers.oci.version).toBe('8.3.0');
});

test('an aliased provider reaches the pool and its image lookup', () => {
  const stack = newStack();
  new OciProvider(stack, 'Home');
  addPool(stack, { ociProvider: new OciProvider(stack, 'Phoenix', { alias: 'phoenix' }) });
  const { resource, data } = synth(stack);
  const parts = Object.values<any>({
    ...resource.oci_containerengine_node_pool,
    ...data.oci_containerengine_node_pool_option,
  });
  expect(parts.map((part) => part.provider)).toEqual(['oci.phoenix', 'oci.phoenix']);
});

test('a second default provider is refused', () => {
  const stack = newStack();
  new OciProvider(stack, 'Ours');
  new UsersOciProvider(stack, 'Theirs');
  expect(() => synth(stack)).toThrow('already has the OCI provider prod/Theirs');
});

test("it never overwrites the version that a user's provider pins", () => {
  const withVersion = (providerVersion?: string) => {
    const stack = newStack();
    new UsersOciProvider(stack, 'Theirs');
    new OciProvider(stack, 'Ours', { alias: 'ours', providerVersion });
    return synth(stack);
  };
  expect(() => withVersion()).toThrow('prod/Theirs for "8.3.0"');
  expect(withVersion('8.3.0').provider.oci).toHaveLength(2);
});

test('importing the library loads none of the bindings', () => {
  const loaded: string[] = [];
  jest.isolateModules(() => {
    for (const name of ['containerengine-node-pool', 'containerengine-addon']) {
      jest.doMock(`../../../lib/constructs/oke/generated/${name}`, () => loaded.push(name));
    }
    jest.requireActual('../../../lib/constructs/oke');
    expect(loaded).toEqual([]);
    expect(jest.requireActual('../../../lib/constructs/oke/bindings').oci.addon).toBeDefined();
  });
  expect(loaded).toEqual(['containerengine-addon']);
});
