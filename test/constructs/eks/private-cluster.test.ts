import { TerraformVariable } from 'cdktf';
import {
  AwsLoadBalancerController,
  CertManager,
  ClusterAutoscaler,
  EfaDevicePlugin,
  EksAddon,
  EndpointAccess,
  FindingCode,
  Karpenter,
  MetricsServer,
} from 'cdktf-schedulable';
import { autoCluster } from './auto-mode/support';
import { adoptedCluster, awsStack, newCluster } from './clusters';
import { folderOf, verdictOn } from '../../readers/terraform/files/support';
import { codesOf, configOf } from '../../support/synth';
import { raw, RawProvider } from '../cluster/raw/support';

const PRIVATE = { endpointAccess: EndpointAccess.PRIVATE };
const UNREACHABLE = ['warning endpoint-unreachable'];
const HTTPS = { from_port: 443, to_port: 443, protocol: 'tcp', cidr_blocks: ['10.1.0.0/16'] };

const notesOf = ({ cluster }: any): string => cluster.check().notes.join('\n');
const idOf = (resource: any): string => resource.getStringAttribute('id');

/** The parts that need each service. */
function needsOf(made: any): Record<string, string> {
  const list = /your own pods call: (.*)\.$/m.exec(notesOf(made))?.[1];
  return Object.fromEntries(list?.split('; ').map((each) => each.split(/ for (.*)/, 2)) ?? []);
}

function withChart<T extends { stack: any; cluster: any }>(made: T): T {
  new MetricsServer(made.stack, 'Metrics', { cluster: made.cluster });
  return made;
}

describe('the VPC endpoints', () => {
  const PULLS = { 'ecr.api': 'pulling images', 'ecr.dkr': 'pulling images', s3: 'pulling images' };

  test('of a bare private cluster are those of its nodes, and are no finding', () => {
    const made = newCluster(PRIVATE);

    expect([needsOf(made), codesOf(made.cluster)]).toEqual([{ ec2: 'the nodes, the VPC CNI', ...PULLS }, []]);
    expect(notesOf(made)).not.toMatch(/Helm|registries|calls fail|declared/);
  });

  test.each([{}, { publicAccessCidrs: ['203.0.113.0/24'] }])('are not listed for a cluster with %j', (props) => {
    const made = withChart(newCluster(props));

    expect([notesOf(made), codesOf(made.cluster)]).toEqual([expect.not.stringMatching(/endpoint/i), []]);
  });

  test("of Auto Mode are its nodes', and its own pools need Helm", () => {
    const made = autoCluster(PRIVATE);
    expect([needsOf(made), codesOf(made.cluster)]).toEqual([{ ec2: 'the nodes', ...PULLS }, []]);

    made.addPool();
    expect(codesOf(made.cluster)).toEqual(UNREACHABLE);
  });

  test('of Fargate include STS', () => {
    const made = newCluster(PRIVATE);
    const profile = {
      cluster_name: made.cluster.clusterName,
      fargate_profile_name: 'jobs',
      selector: [{ namespace: 'jobs' }],
    };
    raw(made.stack, 'Jobs', 'aws_eks_fargate_profile', profile);

    expect(needsOf(made).sts).toBe('Fargate');
  });

  test('follow an override', () => {
    const made = newCluster();
    made.cluster.resource.addOverride('vpc_config.endpoint_public_access', false);

    expect(needsOf(made)).toMatchObject(PULLS);
  });

  test('are listed with each part that needs them', () => {
    const made = newCluster({ ...PRIVATE, oidcProvider: true });
    const { stack, cluster } = made;
    new Karpenter(stack, 'Karpenter', { cluster });
    new ClusterAutoscaler(stack, 'Autoscaler', { cluster });
    new AwsLoadBalancerController(stack, 'Balancers', { cluster });
    for (const addonName of [
      'aws-ebs-csi-driver',
      'aws-efs-csi-driver',
      'aws-fsx-csi-driver',
      'aws-guardduty-agent',
      'amazon-cloudwatch-observability',
    ]) {
      new EksAddon(stack, addonName, { cluster, addonName });
    }

    expect(needsOf(made)).toEqual({
      ...PULLS,
      autoscaling: 'the cluster autoscaler',
      ec2: 'the nodes, the VPC CNI, Karpenter, the cluster autoscaler, the load balancer controller, the EBS driver, the CloudWatch agent',
      eks: 'Karpenter, the cluster autoscaler',
      'eks-auth': 'pod identity',
      elasticfilesystem: 'the EFS driver',
      elasticloadbalancing: 'the load balancer controller',
      fsx: 'the FSx driver',
      'guardduty-data': "GuardDuty's agent",
      logs: 'the CloudWatch agent',
      monitoring: 'the CloudWatch agent',
      sqs: "Karpenter's interruption queue",
      ssm: 'Karpenter',
      sts: 'IRSA',
      xray: 'Application Signals',
    });
  });

  test("leave out another cluster's parts", () => {
    const made = newCluster(PRIVATE);
    const other = newCluster({ clusterName: 'lab' }, awsStack(made.app, 'lab'));
    new Karpenter(other.stack, 'Karpenter', { cluster: other.cluster });

    expect([Object.keys(needsOf(made)), codesOf(made.cluster)]).toEqual([['ec2', ...Object.keys(PULLS)], []]);
  });

  test('count a chart that is not described, by its name and its values', () => {
    const made = newCluster(PRIVATE);
    new RawProvider(made.stack, 'helm', { kubernetes: { host: made.cluster.endpoint } });
    const values = [JSON.stringify({ serviceAccount: { annotations: { 'eks.amazonaws.com/role-arn': 'arn' } } })];
    raw(made.stack, 'Karpenter', 'helm_release', { name: 'scaler', chart: 'oci://example.com/karpenter', values });

    expect(needsOf(made)).toMatchObject({ ssm: 'Karpenter', sts: 'IRSA' });
    expect(needsOf(made).sqs).toBeUndefined();
  });

  test('of an existing cluster are listed once it is said to be private', () => {
    const [silent, stated] = [{}, { privateEndpointOnly: true }].map((props) => withChart(adoptedCluster(props)));

    expect([needsOf(silent), needsOf(stated)]).toEqual([{}, { ec2: 'the nodes', ...PULLS }]);
    expect(codesOf(stated.cluster)).toEqual(codesOf(silent.cluster));
  });

  describe('that the app declares', () => {
    const declaring = (services: string[], more: object = {}) => {
      const made = newCluster(PRIVATE);
      for (const service of services) {
        const kind = service === 's3' ? {} : { vpc_endpoint_type: 'Interface', private_dns_enabled: true };
        const service_name = `com.amazonaws.${made.cluster.region}.${service}`;
        raw(made.stack, service, 'aws_vpc_endpoint', { vpc_id: 'vpc-1', service_name, ...kind, ...more });
      }
      return made;
    };

    test('are compared with those, in a note', () => {
      const [some, all] = [declaring(['s3', 'ecr.api']), declaring(['s3', 'ecr.api', 'ecr.dkr', 'ec2'])];

      expect([notesOf(some), codesOf(some.cluster)]).toEqual([
        expect.stringMatching(/are not declared: ec2, ecr\.dkr\.$/m),
        [],
      ]);
      expect(notesOf(all)).toMatch(/Each of the VPC endpoints that it needs is declared\.$/m);
    });

    test('need private DNS', () => {
      expect(notesOf(declaring(['s3', 'ec2'], { private_dns_enabled: false }))).toMatch(
        /no `private_dns_enabled`.*: ec2\.$/m,
      );
    });

    test('may be for any service if a token names it', () => {
      const made = declaring(['s3']);
      raw(made.stack, 'Any', 'aws_vpc_endpoint', {
        service_name: new TerraformVariable(made.stack, 'Name', {}).stringValue,
      });

      expect(notesOf(made)).toMatch(/not known to be declared: ec2.*1 declared endpoint is known only at apply/);
    });

    test('do not count in another VPC', () => {
      const inVpc = (vpc_id: string) => {
        const stack = awsStack();
        const subnetIds = ['A', 'B'].map((id) => idOf(raw(stack, id, 'aws_subnet', { vpc_id: 'vpc-1' })));
        raw(stack, 'S3', 'aws_vpc_endpoint', { vpc_id, service_name: 'com.amazonaws.us-west-2.s3' });
        return notesOf(newCluster({ ...PRIVATE, subnetIds }, stack)).includes('not declared');
      };
      expect([inVpc('vpc-1'), inVpc('vpc-2')]).toEqual([true, false]);
    });
  });
});

describe('what no endpoint serves', () => {
  test.each([
    [Karpenter, { settings: { isolatedVPC: true } }, 'price list'],
    [ClusterAutoscaler, { extraArgs: { 'aws-use-static-instance-list': true } }, 'list of instance types'],
    [AwsLoadBalancerController, { enableShield: false, enableWaf: false, enableWafv2: false }, 'Shield and WAF'],
    [EfaDevicePlugin, { image: { repository: 'example.com/efa' } }, 'ECR in us-west-2'],
  ])('is named for %p until its values are %j', (Chart, values, call) => {
    const isNamed = (props: object) => {
      const made = newCluster(PRIVATE);
      new Chart(made.stack, 'Chart', { cluster: made.cluster, ...props });
      return notesOf(made).includes(call);
    };
    expect([isNamed({}), isNamed({ values })]).toEqual([true, false]);
  });

  test('includes each registry but ECR, with its pods', () => {
    const pulling = (values: object) => {
      const made = newCluster(PRIVATE);
      new CertManager(made.stack, 'Certs', { cluster: made.cluster, values });
      return notesOf(made);
    };
    expect(pulling({})).toMatch(/serves these registries.*: [\w.]+ \(.*Deployment cert-manager-webhook/);
    expect(pulling({ imageRegistry: '111122223333.dkr.ecr.us-west-2.amazonaws.com' })).not.toContain('registries');
  });
});

describe('Helm and a private endpoint', () => {
  const withGroup = (body: object, rule?: (id: string) => [string, object]) => {
    const stack = awsStack();
    const group = idOf(raw(stack, 'Group', 'aws_security_group', body));
    rule && raw(stack, 'Rule', ...rule(group));
    return codesOf(withChart(newCluster({ ...PRIVATE, securityGroupIds: [group] }, stack)).cluster);
  };

  test('are one warning where nothing admits Terraform, which one acknowledgement covers', () => {
    const { stack, cluster } = withChart(newCluster({ ...PRIVATE, bootstrapMode: true }));
    new CertManager(stack, 'Certs', { cluster });
    expect(codesOf(cluster)).toEqual(UNREACHABLE);
    expect(cluster.check().findings[0].message).toMatch(/2 resources.*securityGroupIds/s);

    cluster.acknowledge(cluster, { code: FindingCode.ENDPOINT_UNREACHABLE, reason: 'The runner is in its group.' });
    expect(codesOf(cluster)).toEqual([]);
  });

  test('are a note once the cluster has a group whose rules are not seen', () => {
    const made = withChart(newCluster({ ...PRIVATE, securityGroupIds: ['sg-0a'] }));

    expect([codesOf(made.cluster), notesOf(made)]).toEqual([
      [],
      expect.stringContaining('Terraform must run in the VPC'),
    ]);
  });

  test.each([
    ['port 443', { ingress: [HTTPS] }, []],
    ['every protocol', { ingress: [{ ...HTTPS, from_port: 0, to_port: 0, protocol: '-1' }] }, []],
    ['nothing', {}, UNREACHABLE],
    ['port 22', { ingress: [{ ...HTTPS, from_port: 22, to_port: 22 }] }, UNREACHABLE],
    ['UDP', { ingress: [{ ...HTTPS, protocol: 'udp' }] }, UNREACHABLE],
    ['only itself', { ingress: [{ ...HTTPS, cidr_blocks: [], self: true }] }, UNREACHABLE],
  ])("with a group of the app's that admits %s", (_, body, findings) => {
    expect(withGroup(body)).toEqual(findings);
  });

  test.each([
    ['aws_security_group_rule', { ...HTTPS, type: 'ingress' }, []],
    ['aws_security_group_rule', { ...HTTPS, type: 'egress' }, UNREACHABLE],
    ['aws_vpc_security_group_ingress_rule', { ip_protocol: 'tcp', from_port: 443, to_port: 443 }, []],
  ])('with an %s of %j', (type, body, findings) => {
    expect(withGroup({}, (security_group_id) => [type, { security_group_id, ...body }])).toEqual(findings);
  });

  test('a rule counts on the group that EKS makes, and not on a group of something else', () => {
    const verdict = (groupOf: (made: any) => string) => {
      const made = withChart(newCluster(PRIVATE));
      raw(made.stack, 'Rule', 'aws_security_group_rule', {
        ...HTTPS,
        type: 'ingress',
        security_group_id: groupOf(made),
      });
      return codesOf(made.cluster);
    };
    expect(verdict(({ cluster }) => cluster.clusterSecurityGroupId)).toEqual([]);
    expect(verdict(({ stack }) => idOf(raw(stack, 'Web', 'aws_security_group', { ingress: [HTTPS] })))).toEqual(
      UNREACHABLE,
    );
  });

  test("any resource of the Kubernetes provider needs it too, in the app and in the app's stack", async () => {
    const { stack, cluster } = newCluster(PRIVATE);
    new RawProvider(stack, 'kubernetes', { host: cluster.endpoint });
    raw(stack, 'Auth', 'kubernetes_config_map_v1_data', { metadata: { name: 'aws-auth' } });
    const { findings } = await verdictOn([folderOf({ 'cdk.tf.json': configOf(stack) })]);

    expect(codesOf(cluster)).toEqual(UNREACHABLE);
    expect(findings).toEqual([expect.stringMatching(/^warning endpoint-unreachable aws_eks_cluster\./)]);
  });
});

describe('a raw cluster whose endpoint is public only', () => {
  const OFFICE = '203.0.113.0/24';
  const limited = (config: (eip: any) => object, gateway?: (eip: any) => object) => {
    const stack = awsStack();
    const eip = raw(stack, 'Address', 'aws_eip');
    gateway && raw(stack, 'Nat', 'aws_nat_gateway', gateway(eip));
    const resource = raw(stack, 'Raw', 'aws_eks_cluster', { name: 'prod', vpc_config: config(eip) });
    const made = adoptedCluster({ clusterName: resource.getStringAttribute('name') }, stack);
    return [codesOf(made.cluster).filter((code) => code.includes('endpoint')), notesOf(made).includes('public only')];
  };
  const [office, ownGateway] = [
    () => ({ public_access_cidrs: [OFFICE] }),
    (eip: any) => ({ allocation_id: idOf(eip) }),
  ];

  test("locks its nodes out if its ranges lack the address of the app's NAT gateway", () => {
    expect(limited(office, ownGateway)).toEqual([UNREACHABLE, false]);
  });

  test.each([
    ['that address', (eip: any) => ({ public_access_cidrs: [OFFICE, `${eip.getStringAttribute('public_ip')}/32`] })],
    ['every address', () => ({ public_access_cidrs: ['0.0.0.0/0'] })],
    ['no ranges', () => ({})],
    ['a private endpoint too', () => ({ ...office(), endpoint_private_access: true })],
  ])('is fine with %s', (_, config) => {
    expect(limited(config, ownGateway)).toEqual([[], false]);
  });

  test("is a note where the nodes' address is not seen", () => {
    expect([limited(office), limited(office, () => ({ allocation_id: 'eipalloc-1' }))]).toEqual([
      [[], true],
      [[], true],
    ]);
  });
});
