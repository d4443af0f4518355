import { TerraformVariable } from 'cdktf';
import {
  Architecture,
  ExistingCluster,
  ExternalSecrets,
  HelmAddon,
  OciProvider,
  OciVerb,
  WorkloadIdentityOptions,
} from 'cdktf-schedulable';
import { newStack, waitsFor } from '../../../support/synth';
import { CLUSTER, okeStack, synth } from '../support';

function withPool() {
  const setUp = okeStack();
  setUp.addPool('Pool');
  return setUp;
}

const READ = { verb: OciVerb.READ, resourceType: 'objects' };
const OTHER = 'ocid1.compartment.oc1..other';
const CHART = { chart: 'oci://example.com/backup', architectures: [Architecture.AMD64], pods: [] };

function install(options: Partial<WorkloadIdentityOptions>, setUp = withPool(), id = 'Backup') {
  const workloadIdentity = { serviceAccount: 'agent', statements: [READ], ...options };
  return {
    ...setUp,
    chart: new HelmAddon(setUp.stack, id, {
      cluster: setUp.cluster,
      ...CHART,
      releaseName: id.toLowerCase(),
      workloadIdentity,
    }),
  };
}

const policiesOf = (stack: any) => Object.values<any>(synth(stack).resource.oci_identity_policy);

test("a chart's service account gets a policy, and the release waits for it", () => {
  const { stack, chart } = install({ statements: [{ ...READ, conditions: { 'target.bucket.name': 'my $bucket' } }] });
  expect(policiesOf(stack)).toMatchObject([
    {
      compartment_id: CLUSTER.compartmentId,
      statements: [
        `Allow any-user to read objects in compartment id ${CLUSTER.compartmentId} where all {` +
          "request.principal.type = 'workload', request.principal.namespace = 'backup', " +
          `request.principal.service_account = 'agent', request.principal.cluster_id = '${CLUSTER.clusterId}', ` +
          "target.bucket.name = 'my $bucket'}",
      ],
    },
  ]);
  expect(waitsFor(chart.release, chart.node.findChild('WorkloadIdentity').node.findChild('Policy'))).toBe(true);
});

test('each compartment gets a policy in the home region, and the namespace a mapping in the cluster', () => {
  const setUp = withPool();
  const homeRegionProvider = new OciProvider(setUp.stack, 'Home', { alias: 'home' });
  const tenancy = 'ocid1.tenancy.oc1..root';
  const statements = [OTHER, tenancy, OTHER].map((compartmentId) => ({ ...READ, compartmentId }));
  const { stack, chart } = install(
    { statements, homeRegionProvider, mappedCompartmentId: OTHER, namespace: 'apps' },
    setUp,
  );
  const places = policiesOf(stack).map((each) => [
    each.provider,
    each.compartment_id,
    each.statements.map((text: string) => / in (.*) where/.exec(text)![1]),
  ]);
  expect(places.sort()).toEqual([
    ['oci.home', OTHER, [`compartment id ${OTHER}`, `compartment id ${OTHER}`]],
    ['oci.home', tenancy, ['tenancy']],
  ]);
  expect(Object.values(synth(stack).resource.oci_containerengine_cluster_workload_mapping)).toEqual([
    { cluster_id: CLUSTER.clusterId, namespace: 'apps', mapped_compartment_id: OTHER },
  ]);
  expect(waitsFor(chart.release, chart.node.findChild('WorkloadIdentity').node.findChild('Mapping'))).toBe(true);
  expect(() => install({ mappedCompartmentId: OTHER, namespace: 'apps' }, setUp, 'Second')).toThrow(
    'prod/Backup already maps the namespace "apps"',
  );
});

test("a chart of the catalogue knows its controller's service account", () => {
  const { stack, cluster } = withPool();
  const values = { serviceAccount: { name: 'secrets' } };
  new ExternalSecrets(stack, 'Secrets', { cluster, values, workloadIdentity: { statements: [READ] } });
  expect(policiesOf(stack)[0].statements[0]).toContain(
    "namespace = 'external-secrets', request.principal.service_account = 'secrets'",
  );
});

test.each<[Partial<WorkloadIdentityOptions>, string]>([
  [{ statements: [] }, 'grants nothing'],
  [{ serviceAccount: undefined }, 'workloadIdentity.serviceAccount is required'],
  [{ serviceAccount: "a', b = 'c" }, 'workloadIdentity.serviceAccount'],
  [{ namespace: "a'}" }, 'workloadIdentity.namespace'],
  [{ statements: [{ ...READ, verb: 'read all-resources' as OciVerb }] }, 'verb cannot be'],
  [{ statements: [{ ...READ, resourceType: 'objects in tenancy' }] }, 'resourceType must be'],
  [{ statements: [{ ...READ, compartmentId: `${OTHER} where any` }] }, 'compartmentId must be'],
  [{ statements: [{ ...READ, conditions: { 'any {a.b': 'c' } }] }, 'a variable, such as'],
  ...["a'", 'a}', 'a\nb', 'a\\', 'a’'].map((value): [object, string] => [
    { statements: [{ ...READ, conditions: { 'target.bucket.name': value } }] },
    "would break the policy's statement",
  ]),
])('%j is refused', (options, message) => {
  expect(() => install(options)).toThrow(message);
});

test('a token cannot be a resource type, nor hide the text beside it', () => {
  const setUp = withPool();
  const token = new TerraformVariable(setUp.stack, 'given', {}).stringValue;
  expect(() => install({ statements: [{ ...READ, resourceType: token }] }, setUp, 'A')).toThrow('known at synth');
  const conditions = { 'target.bucket.name': `${token}'` };
  expect(() => install({ statements: [{ ...READ, conditions }] }, setUp, 'B')).toThrow('would break');
});

test('it is refused on a basic cluster and outside OKE, as podIdentity is on OKE', () => {
  expect(() => install({}, okeStack({ enhanced: false }))).toThrow(
    'needs an enhanced cluster, and prod/Oke is a basic one',
  );
  const stack = newStack();
  const other = { stack, cluster: new ExistingCluster(stack, 'Other', {}) } as any;
  expect(() => install({}, other)).toThrow('workloadIdentity needs an OKE cluster');
  const oke = withPool();
  const podIdentity = { serviceAccount: 'agent', roleArn: 'arn:aws:iam::111122223333:role/a' };
  expect(() => new HelmAddon(oke.stack, 'Backup', { cluster: oke.cluster, ...CHART, podIdentity })).toThrow(
    'podIdentity needs an EKS cluster',
  );
});
