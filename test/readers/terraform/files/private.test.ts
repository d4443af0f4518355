import { GENERAL, Planned, planOf, pod, stateOf, verdictOnFiles } from './plans';

const UNREACHABLE = ['warning endpoint-unreachable aws_eks_cluster.shop'];
const PRIVATE = { endpoint_public_access: false, endpoint_private_access: true };
const NAMESPACE: Planned = { address: 'kubernetes_namespace_v1.shop', after: { metadata: [{ name: 'shop' }] } };

const cluster = (config: object, unknown: object = {}, address = 'aws_eks_cluster.shop'): Planned => ({
  address,
  after: { name: 'shop', vpc_config: [config] },
  unknown: { vpc_config: [unknown] },
});
const verdictOn = (document: object) => verdictOnFiles({ 'terraform.json': document, 'web.json': pod() });

test("the rule with which terraform-aws-eks admits its nodes does not admit Terraform, and a user's does", async () => {
  const findingsWith = async (key: string) => {
    const after = { type: 'ingress', protocol: 'tcp', from_port: 443, to_port: 443 };
    const rule = { address: `aws_security_group_rule.cluster["${key}"]`, after, unknown: { security_group_id: true } };
    return (await verdictOn(planOf([cluster(PRIVATE, { security_group_ids: true }), GENERAL, NAMESPACE, rule])))
      .findings;
  };
  expect([await findingsWith('ingress_nodes_443'), await findingsWith('runners')]).toEqual([UNREACHABLE, []]);
});

test('a state shows that Terraform has reached the endpoint', async () => {
  const resources = [cluster(PRIVATE), GENERAL, NAMESPACE];
  const [planned, applied] = await Promise.all([planOf(resources), stateOf(resources)].map(verdictOn));

  expect([planned.findings, applied.findings]).toEqual([UNREACHABLE, []]);
  expect(planned.messages).toContain('`vpc_config.security_group_ids`');
  expect(applied.notes).toContain('Terraform must run in the VPC');
});

test('a data source tells that a cluster is private', async () => {
  const notesWith = async (config: object) =>
    (await verdictOn(stateOf([cluster(config, {}, 'data.aws_eks_cluster.shop'), GENERAL]))).notes;

  expect(await notesWith(PRIVATE)).toContain('ecr.dkr for pulling images');
  expect(await notesWith({ endpoint_public_access: true })).not.toContain('ecr.dkr');
});

test.each([
  [['203.0.113.9'], [], false],
  [['198.51.100.9'], UNREACHABLE, false],
  [['203.0.113.9', '198.51.100.9'], [], true],
])(
  'a public endpoint for 203.0.113.0/24, and NAT gateways at %j, have the findings %j',
  async (addresses, expected, isNoted) => {
    const gateways = addresses.map((public_ip, at) => ({
      address: `aws_nat_gateway.all[${at}]`,
      after: { public_ip },
    }));
    const limited = cluster({
      endpoint_private_access: false,
      public_access_cidrs: ['203.0.113.0/24', '2001:db8::/32'],
    });
    const { findings, notes } = await verdictOn(planOf([limited, GENERAL, ...gateways]));

    expect([findings, notes.includes('public only')]).toEqual([expected, isNoted]);
  },
);

describe('a NAT gateway outside the admitted range', () => {
  const limited = cluster({ endpoint_private_access: false, public_access_cidrs: ['203.0.113.0/24'] });
  const outside = { address: 'aws_nat_gateway.main', after: { public_ip: '198.51.100.9' } };
  const findingsWith = async (gateway: Planned, other: object) => {
    const files = { 'a.json': other, 'plan.json': planOf([limited, GENERAL, gateway]), 'web.json': pod() };
    return (await verdictOnFiles(files)).findings;
  };

  test('counts no more once the plan deletes it, though the state still has it', async () => {
    const deleted = { ...outside, actions: ['delete'], before: outside.after, after: null };
    expect(await findingsWith(outside, stateOf([outside]))).toEqual(UNREACHABLE);
    expect(await findingsWith(deleted, stateOf([outside]))).toEqual([]);
  });

  test('does not hide the gateway that another plan has at the same address', async () => {
    const inside = { ...outside, after: { public_ip: '203.0.113.9' } };
    expect(await findingsWith(outside, planOf([outside]))).toEqual(UNREACHABLE);
    expect(await findingsWith(inside, planOf([outside]))).toEqual([]);
  });
});
