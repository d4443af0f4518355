/** Real Terraform and the real OCI provider's schema. OCI itself is a mock provider. */
import { TerraformVariable } from 'cdktf';
import { Architecture, HelmAddon, OciProvider, OciVerb, OkeAddon, OkeClusterAutoscaler } from 'cdktf-schedulable';
import { Workspace } from './support/terraform';
import { CLUSTER, DEDICATED, okeStack } from '../constructs/oke/support';
import { configOf } from '../support/synth';

const POOL_ID = 'ocid1.nodepool.oc1.phx.batch';
const TENANCY = 'ocid1.tenancy.oc1..root';
const BUCKET = 'a $HOME é';

/** The release is left out, since it would need a cluster. */
function configuration(): object {
  const { stack, cluster, addPool } = okeStack();
  const variable = (name: string, value: unknown) => new TerraformVariable(stack, name, { default: value });
  const homeRegionProvider = new OciProvider(stack, 'Home', { alias: 'home' });
  const image = { imageId: 'ocid1.image.oc1.phx.pinned', kubernetesVersion: CLUSTER.kubernetesVersion };
  addPool('System', image);
  addPool('Batch', { ...image, size: 0, maxSize: variable('most', 4).numberValue, taints: [DEDICATED] });
  new OkeClusterAutoscaler(stack, 'Autoscaler', { cluster, homeRegionProvider });
  const architectures = [Architecture.AMD64];
  const own = variable('tolerations', Buffer.from('[{"key":"mine","operator":"Exists"}]').toString('base64'));
  new OkeAddon(stack, 'Features', {
    cluster,
    addonName: 'NodeFeatureDiscovery',
    architectures,
    configuration: { 'worker.tolerations': own.stringValue },
  });
  const compartmentId = variable('compartment', TENANCY).stringValue;
  const conditions = { 'target.bucket.name': variable('bucket', BUCKET).stringValue };
  const workloadIdentity = {
    serviceAccount: variable('account', 'agent').stringValue,
    statements: [{ verb: OciVerb.READ, resourceType: 'objects', compartmentId, conditions }],
    mappedCompartmentId: compartmentId,
  };
  new HelmAddon(stack, 'Backup', {
    cluster,
    chart: 'oci://example.com/backup',
    architectures,
    pods: [],
    workloadIdentity,
  });
  const config = configOf(stack);
  [config.resource.helm_release, config.provider.helm, config.terraform.required_providers.helm, config.data] = [];
  return config;
}

function addressOf({ config }: Workspace, pool: string): string {
  const type = 'oci_containerengine_node_pool';
  return `${type}.${Object.keys(config.resource[type]).find((name) => name.startsWith(pool))}`;
}

test('Terraform evaluates the policies and the add-ons, and refuses a token that would break a statement', async () => {
  const workspace = await Workspace.create(configuration());
  const mock = { mock_resource: { oci_containerengine_node_pool: { defaults: { id: POOL_ID } } } };
  const policy = Object.keys(workspace.config.resource.oci_identity_policy).find((name) => name.startsWith('Backup'));
  const refused = (variables: object) => ({
    command: 'plan',
    variables,
    expect_failures: [`oci_identity_policy.${policy}`],
  });
  const run = {
    quote: refused({ bucket: "a' , b = 'c" }),
    brace: refused({ account: 'agent}' }),
    range: { ...refused({ most: -1 }), expect_failures: [addressOf(workspace, 'Batch')] },
    words: refused({ compartment: 'x where any' }),
    apply: { command: 'apply' },
  };
  const events = await workspace.test({ mock_provider: { oci: [mock, { alias: 'home' }] }, run }, '-verbose');
  const { resources } = events.find(({ type }) => type === 'test_state')!.test_state.root_module;
  const valuesOf = (type: string, prefix: string) =>
    resources.find((each: any) => each.type === type && each.name.startsWith(prefix)).values;
  const settingOf = (prefix: string, name: string) =>
    valuesOf('oci_containerengine_addon', prefix).configurations.find(({ key }: any) => key === name).value;

  expect(settingOf('Autoscaler', 'nodes')).toBe(`0:4:${POOL_ID}`);
  expect(JSON.parse(settingOf('Features', 'worker.tolerations')).map(({ key }: any) => key)).toEqual([
    'mine',
    'dedicated',
  ]);
  expect(valuesOf('oci_identity_policy', 'Autoscaler').statements).toHaveLength(6);
  expect(valuesOf('oci_identity_policy', 'Backup')).toMatchObject({
    name: expect.stringMatching(/^oke-workload-[0-9a-f]{16}$/),
    statements: [
      "Allow any-user to read objects in tenancy where all {request.principal.type = 'workload', " +
        "request.principal.namespace = 'backup', request.principal.service_account = 'agent', " +
        `request.principal.cluster_id = '${CLUSTER.clusterId}', target.bucket.name = '${BUCKET}'}`,
    ],
  });
});
