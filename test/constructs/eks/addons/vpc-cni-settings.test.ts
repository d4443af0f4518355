import { EksAddon as AddonResource } from '@cdktf/provider-aws/lib/eks-addon';
import { TerraformVariable } from 'cdktf';
import { ArchAwareNodePool, IpFamily } from 'cdktf-schedulable';
import { GENERAL, verdictOnFiles, verdictOnPlan } from '../../../readers/terraform/files/plans';
import { adoptedCluster, awsStack, newCluster } from '../clusters';

const ZONES = ['us-west-2a', 'us-west-2b'];
const env = { AWS_VPC_K8S_CNI_CUSTOM_NETWORK_CFG: 'true', ENI_CONFIG_LABEL_DEF: 'topology.kubernetes.io/zone' };
const subnets = Object.fromEntries(ZONES.map((zone) => [zone, { id: `subnet-${zone}` }]));
const COMPLETE = { env, eniConfig: { create: true, region: 'us-west-2', subnets } };
const NO_REGION = { env, eniConfig: { create: true, subnets } };
const IN_IPV6 = 'custom networking on, with which it does not start in an IPv6 cluster';

const messagesOf = ({ cluster }: any): string[] => cluster.check().findings.map(({ message }: any) => message);

function rawAddon(configuration: object, ipFamily?: IpFamily): string[] {
  const made = adoptedCluster({ allPoolsDeclared: true, zones: ZONES, ipFamily });
  new ArchAwareNodePool(made.stack, 'Pool', { cluster: made.cluster, instanceTypes: ['m7i.large'] });
  const configurationValues = JSON.stringify(configuration);
  new AddonResource(made.stack, 'Cni', { clusterName: 'prod', addonName: 'vpc-cni', configurationValues });
  return messagesOf(made);
}

describe('custom networking in an IPv6 cluster', () => {
  test('is reported of a raw add-on', () => {
    expect(rawAddon(COMPLETE, IpFamily.IPV6)).toEqual([expect.stringContaining(IN_IPV6)]);
    expect([rawAddon(COMPLETE), rawAddon({}, IpFamily.IPV6)]).toEqual([[], []]);
  });

  test.each([
    ['ipv6', true],
    ['ipv4', false],
  ])('in a plan and a ClusterConfig of the family %s, is reported: %s', async (family, isReported) => {
    const configuration = JSON.stringify(COMPLETE);
    const ofPlan = await verdictOnPlan([
      {
        address: 'aws_eks_cluster.this',
        after: { name: 'shop', kubernetes_network_config: [{ ip_family: family }] },
      },
      {
        address: 'aws_eks_addon.cni',
        after: { cluster_name: 'shop', addon_name: 'vpc-cni', configuration_values: configuration },
      },
      GENERAL,
    ]);
    const ofEksctl = await verdictOnFiles({
      'cluster.json': {
        apiVersion: 'eksctl.io/v1alpha5',
        kind: 'ClusterConfig',
        metadata: { name: 'prod', region: 'us-west-2' },
        kubernetesNetworkConfig: { ipFamily: family },
        addons: [{ name: 'vpc-cni', configurationValues: configuration }],
        managedNodeGroups: [{ name: 'general' }],
      },
    });
    expect([ofPlan, ofEksctl].map(({ messages }) => messages.includes(IN_IPV6))).toEqual([isReported, isReported]);
  });
});

test("an eniConfig that lacks what the add-on's schema requires is reported, whoever wrote it", () => {
  const ofProps = (configuration: object, stack = awsStack()) =>
    messagesOf(newCluster({ zones: ZONES, vpcCniOptions: { configuration } }, stack));
  const lacking = [expect.stringContaining('lacks eniConfig.region')];
  const stack = awsStack();
  const region = new TerraformVariable(stack, 'region', {}).stringValue;

  expect([ofProps(NO_REGION), rawAddon(NO_REGION)]).toEqual([lacking, lacking]);
  expect(ofProps({ env, eniConfig: { ...NO_REGION.eniConfig, region } }, stack)).toEqual([]);
});
