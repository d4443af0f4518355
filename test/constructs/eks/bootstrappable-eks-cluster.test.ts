import { Eip } from '@cdktf/provider-aws/lib/eip';
import { AwsProvider } from '@cdktf/provider-aws/lib/provider';
import { App, TerraformVariable, Token } from 'cdktf';
import {
  ArchAwareNodePool,
  Architecture,
  AuthenticationMode,
  CertManager,
  Cilium,
  ControlPlaneLog,
  EksAddon,
  EndpointAccess,
  HelmAddon,
  IpFamily,
  PodAddressing,
} from 'cdktf-schedulable';
import { allOfType, awsStack, newCluster } from './clusters';
import { customImage } from './nodes/support';
import { argumentsOf, codesOf, configOf, synthApp, waitsFor } from '../../support/synth';

const KEY = 'arn:aws:kms:us-west-2:111122223333:key/1234';
const ROLE = 'arn:aws:iam::111122223333:role/Own';
const BOUNDARY = 'arn:aws:iam::111122223333:policy/Boundary';

const controlPlane = (props: object) => argumentsOf(newCluster(props).cluster.resource);

describe('the phases', () => {
  test('while bootstrapping the system group is amd64 with no taint', () => {
    const group = argumentsOf(newCluster({ bootstrapMode: true }).cluster.systemPool.nodeGroup);
    expect(group.ami_type).toBe('AL2023_x86_64_STANDARD');
    expect(group.taint ?? []).toEqual([]);
  });

  test('afterwards it is arm64 and tainted', () => {
    const group = argumentsOf(newCluster().cluster.systemPool.nodeGroup);
    expect(group.ami_type).toBe('AL2023_ARM_64_STANDARD');
    expect(group.taint).toEqual([{ key: 'arm64', value: 'true', effect: 'NO_SCHEDULE' }]);
  });

  test('traitTaints on the cluster reaches the system pool', () => {
    const { cluster } = newCluster({ traitTaints: { arm64: false } });
    expect(argumentsOf(cluster.systemPool.nodeGroup).taint ?? []).toEqual([]);
  });

  test.each([undefined, 'false', 0, null])('bootstrapMode %p is refused', (bootstrapMode) => {
    expect(() => newCluster({ bootstrapMode })).toThrow(
      /\[prod\/Cluster\] bootstrapMode (is required|must be true or false)/,
    );
  });

  test('a token is no phase', () => {
    const stack = awsStack();
    const bootstrapMode = new TerraformVariable(stack, 'phase', { type: 'bool' }).booleanValue;
    expect(() => newCluster({ bootstrapMode }, stack)).toThrow('as a real boolean; got a token');
  });

  const withVendorAgent = (bootstrapMode: boolean) => {
    const made = newCluster({ bootstrapMode });
    new HelmAddon(made.stack, 'Vendor', {
      cluster: made.cluster,
      chart: 'oci://registry.example/vendor',
      architectures: [Architecture.AMD64],
      pods: [{ name: 'vendor-agent', tolerationsPath: 'tolerations', nodeSelectorPath: 'nodeSelector' }],
    });
    return made;
  };

  test('an amd64-only add-on with no amd64 pool is a warning while bootstrapping', () => {
    const warn = jest.spyOn(console, 'warn').mockImplementation();
    const { app, cluster } = withVendorAgent(true);
    synthApp(app);
    expect(codesOf(cluster)).toEqual(['warning unschedulable']);
    expect(warn).toHaveBeenCalledWith(expect.stringContaining('vendor-agent'));
    warn.mockRestore();
  });

  test('and fails synth afterwards, with the reason and the fix', () => {
    expect(() => withVendorAgent(false).app.synth()).toThrow(
      new RegExp(
        '\\[prod/Vendor\\] unschedulable: Deployment vendor-agent has nowhere to run: 0/1 pools are available.\\s+' +
          'system +is arm64; the images are amd64 only\\s+Fix: add an amd64 pool',
      ),
    );
  });

  test('an amd64 pool gives it a home', () => {
    const { stack, cluster } = withVendorAgent(false);
    new ArchAwareNodePool(stack, 'Intel', { cluster, instanceTypes: ['m7i.large'] });
    expect(codesOf(cluster)).toEqual([]);
  });
});

describe('the core add-ons', () => {
  test('field report vpc-cni-after-node-group: the CNI comes before every node group, and CoreDNS after', () => {
    const { stack, cluster } = newCluster();
    const workers = new ArchAwareNodePool(stack, 'Workers', { cluster, instanceTypes: ['m7i.large'] });
    for (const { nodeGroup } of [cluster.systemPool, workers]) {
      for (const { resource } of [cluster.vpcCni!, cluster.kubeProxy!, cluster.podIdentityAgent!]) {
        expect([waitsFor(nodeGroup, resource), waitsFor(resource, nodeGroup)]).toEqual([true, false]);
      }
      const dns = cluster.coreDns!.resource;
      expect([waitsFor(nodeGroup, dns), waitsFor(dns, nodeGroup)]).toEqual([false, true]);
    }
  });

  test('a VPC CNI that is declared last still comes first, and brings its own permissions', () => {
    const { stack, cluster } = newCluster({ vpcCni: false });
    const cni = new EksAddon(stack, 'Cni', { cluster, addonName: 'vpc-cni' });
    expect(waitsFor(cluster.systemPool.nodeGroup, cni.resource)).toBe(true);
    expect(argumentsOf(cni.podIdentity!.association).service_account).toBe('aws-node');
    expect(codesOf(cluster)).toEqual([]);
  });

  test('EKS installs no unmanaged copies of them', () => {
    expect(controlPlane({}).bootstrap_self_managed_addons).toBe(false);
  });

  test('with no CNI at all, synth fails', () => {
    expect(() => newCluster({ vpcCni: false }).app.synth()).toThrow(/CNI/);
  });

  test.each([
    ['vpcCni', 'vpc-cni'],
    ['kubeProxy', 'kube-proxy'],
    ['coreDns', 'coredns'],
    ['podIdentityAgent', 'eks-pod-identity-agent'],
  ])('%s can be configured or switched off, but not both', (prop, name) => {
    const options = { [`${prop}Options`]: { addonVersion: 'v1.2.3-eksbuild.1' } };
    const find = (props: object) =>
      allOfType(newCluster(props).stack, 'aws_eks_addon').find((addon) => addon.addon_name === name);
    expect(find(options).addon_version).toBe('v1.2.3-eksbuild.1');
    expect(find({ [prop]: false })).toBeUndefined();
    expect(() => find({ [prop]: false, ...options })).toThrow(`${prop}Options has no effect when ${prop} is false`);
  });

  test.each([
    [{}, PodAddressing.SECONDARY_IPS],
    [{ vpcCniOptions: { configuration: { env: { ENABLE_PREFIX_DELEGATION: 'true' } } } }, PodAddressing.PREFIXES],
    [{ ipFamily: IpFamily.IPV6 }, PodAddressing.PREFIXES],
    [{ vpcCni: false }, PodAddressing.OTHER_CNI],
  ])('pools learn how pods get addresses: %j', (props, expected) => {
    expect(newCluster(props).cluster.podAddressing).toBe(expected);
  });

  test('prefix delegation as a boolean, which EKS rejects, is refused', () => {
    const configuration = { env: { ENABLE_PREFIX_DELEGATION: true } };
    expect(() => newCluster({ vpcCniOptions: { configuration } })).toThrow('only text there. Give "true".');
  });

  test.each([
    ['value', (token: any) => ({ env: { ENABLE_PREFIX_DELEGATION: Token.asString(token) } })],
    ['env', (token: any) => ({ env: token })],
    ['configuration', (token: any) => Token.asAnyMap(token)],
  ])('prefix delegation is not judged when its %s is a token', (_, configurationOf) => {
    const stack = awsStack();
    const configuration = configurationOf(new TerraformVariable(stack, 'cni', {}).value);
    const { cluster } = newCluster({ vpcCniOptions: { configuration } }, stack);
    const pool = (id: string, props: object) =>
      new ArchAwareNodePool(stack, id, { cluster, instanceTypes: ['c7a.medium'], ...props });

    expect(argumentsOf(pool('Dense', { maxPods: 98 }).launchTemplate).user_data).toContain('--max-pods=98');
    expect(() => pool('Beyond', { maxPods: 99 })).toThrow('has addresses for 98 pods');
    const custom = argumentsOf(pool('Custom', { image: customImage() }).launchTemplate);
    expect(custom.user_data).toMatch(/var\.cni.* == "true", false\)\) \? 98 : 8/);
  });
});

describe('the control plane', () => {
  test('a change of key, which the provider ignores, fails the plan that would delete the old key', () => {
    const { lifecycle } = controlPlane({ secretsKeyArn: KEY });
    expect(lifecycle.ignore_changes).toContain('encryption_config[0].provider[0].key_arn');
    expect(lifecycle.postcondition[0].condition).toContain(`self.encryption_config[0].provider[0].key_arn == "${KEY}"`);
  });

  test('what is guarded follows overrides, which stay templates', () => {
    const { cluster } = newCluster({ encryptSecrets: false, logTypes: [] });
    const guarded = () => argumentsOf(cluster.resource).lifecycle;
    const mode = 'access_config[0].authentication_mode';
    const lifted = ['encryption_config', 'enabled_cluster_log_types', mode];
    expect(guarded().ignore_changes).toEqual(expect.arrayContaining(lifted));

    cluster.resource.addOverride('role_arn', '${var.role}');
    cluster.resource.addOverride('encryption_config', [{ resources: ['secrets'], provider: [{ key_arn: KEY }] }]);
    cluster.resource.addOverride('access_config.authentication_mode', 'API_AND_CONFIG_MAP');
    cluster.resource.enabledClusterLogTypes = ['audit'];
    expect(guarded().ignore_changes.filter((attribute: string) => lifted.includes(attribute))).toEqual([]);
    const conditions = guarded().postcondition.map(({ condition }: any) => condition);
    expect(conditions).toEqual(
      expect.arrayContaining(['${self.role_arn == (var.role)}', expect.stringContaining(KEY)]),
    );
  });

  test("a chart that is the CNI waits a moment for an administrator's entry, unless the creator installs it", () => {
    const { stack, cluster } = newCluster({ vpcCni: false, creatorIsAdmin: false, adminRoleArns: [ROLE] });
    const { release } = new Cilium(stack, 'Cilium', { cluster });
    const pause = cluster.node.findChild('AccessPropagation');
    expect([waitsFor(release, pause), waitsFor(pause, cluster.adminEntries[0].associations[0])]).toEqual([true, true]);
    expect(JSON.stringify(configOf(newCluster({ vpcCni: false, adminRoleArns: [ROLE] }).stack))).not.toContain('sleep');
  });

  test('it reads aws-auth only on request', () => {
    expect(controlPlane({}).access_config.authentication_mode).toBe('API');
    const { access_config: config, lifecycle } = controlPlane({
      authenticationMode: AuthenticationMode.API_AND_CONFIG_MAP,
    });
    expect(config.authentication_mode).toBe('API_AND_CONFIG_MAP');
    expect(lifecycle.ignore_changes).not.toContain('access_config[0].authentication_mode');
  });

  test('keepLogGroup keeps the group and its retention when no logs are sent', () => {
    const { cluster } = newCluster({ logTypes: [], keepLogGroup: true, logRetentionDays: 400 });
    expect(argumentsOf(cluster.logGroup).retention_in_days).toBe(400);
    expect(argumentsOf(cluster.resource).enabled_cluster_log_types).toEqual([]);
    expect(newCluster({ logTypes: [], keepLogGroup: false }).cluster.logGroup).toBeUndefined();
  });

  test.each([
    [undefined, false],
    [{ env: { ENABLE_POD_ENI: 'false' } }, false],
    [{ env: { ENABLE_POD_ENI: 'true' } }, true],
    [{ enableWindowsIpam: 'true' }, true],
    [{ env: Token.asAny('${var.env}') }, true],
  ])('its role may manage network interfaces if the VPC CNI needs it: %j', (configuration, expected) => {
    const { cluster } = newCluster({ vpcCniOptions: { configuration } });
    expect(argumentsOf(cluster.resource).depends_on.join().includes('AmazonEKSVPCResourceController')).toBe(expected);
  });

  test("its tags, a pool's and the Name must fit on an instance together", () => {
    const tags = (prefix: string, length: number) =>
      Object.fromEntries(Array.from({ length }, (_, index) => [prefix + index, 'x']));
    const withPoolTags = (prefix: string) =>
      newCluster({ tags: tags('a', 25), systemPool: { tags: tags(prefix, 25) } });
    expect(Object.keys(argumentsOf(withPoolTags('a').cluster.systemPool.nodeGroup).tags)).toHaveLength(25);
    expect(() => withPoolTags('b')).toThrow('Each instance would have 51 tags');
  });

  test.each([
    [{}, true, ['0.0.0.0/0']],
    [{ ipFamily: IpFamily.IPV6 }, true, ['0.0.0.0/0', '::/0']],
    [{ publicAccessCidrs: ['203.0.113.0/24'] }, true, ['203.0.113.0/24']],
    [{ endpointAccess: EndpointAccess.PRIVATE }, false, undefined],
  ])('nodes keep the private endpoint with %j', (props, isPublic, cidrs) => {
    const { vpc_config: config } = controlPlane(props);
    expect(config).toMatchObject({ endpoint_private_access: true, endpoint_public_access: isPublic });
    expect(config.public_access_cidrs).toEqual(cidrs);
  });

  test('secrets are encrypted with a new key that rotates', () => {
    const { cluster } = newCluster();
    expect(argumentsOf(cluster.secretsKey).enable_key_rotation).toBe(true);
    expect(argumentsOf(cluster.resource).encryption_config.provider.key_arn).toContain('aws_kms_key');
  });

  test('a key of your own is used, and the role may use it', () => {
    const { stack, cluster } = newCluster({ secretsKeyArn: KEY });
    expect(allOfType(stack, 'aws_kms_key')).toEqual([]);
    expect(argumentsOf(cluster.resource).encryption_config.provider.key_arn).toBe(KEY);
    expect(JSON.parse(allOfType(stack, 'aws_iam_role_policy')[0].policy).Statement[0].Resource).toEqual([KEY]);
  });

  test('without encryptSecrets there is no key', () => {
    const { cluster } = newCluster({ encryptSecrets: false });
    expect([cluster.secretsKey, argumentsOf(cluster.resource).encryption_config]).toEqual([undefined, undefined]);
  });

  test('the log group has the name that EKS writes to, and exists first', () => {
    const { cluster } = newCluster({ logTypes: [ControlPlaneLog.CONTROLLER_MANAGER], logRetentionDays: 400 });
    expect(argumentsOf(cluster.logGroup)).toEqual({ name: '/aws/eks/prod/cluster', retention_in_days: 400 });
    expect(argumentsOf(cluster.resource).enabled_cluster_log_types).toEqual(['controllerManager']);
    expect(waitsFor(cluster.resource, cluster.logGroup)).toBe(true);
    expect(newCluster({ logTypes: [] }).cluster.logGroup).toBeUndefined();
  });

  test('your own role, groups, subnets and service range are used', () => {
    const controlPlaneSubnetIds = ['subnet-1', 'subnet-2'];
    const { cluster } = newCluster({
      ...{ clusterRoleArn: ROLE, securityGroupIds: ['sg-1'], serviceIpv4Cidr: '172.20.0.0/16' },
      ...{ controlPlaneSubnetIds, subnetIds: ['subnet-3'], deletionProtection: true, extendedSupport: false },
    });
    expect(cluster.role).toBeUndefined();
    expect(argumentsOf(cluster.resource)).toMatchObject({
      role_arn: ROLE,
      vpc_config: { subnet_ids: controlPlaneSubnetIds, security_group_ids: ['sg-1'] },
      kubernetes_network_config: { service_ipv4_cidr: '172.20.0.0/16' },
      deletion_protection: true,
      upgrade_policy: { support_type: 'STANDARD' },
    });
    expect(argumentsOf(cluster.systemPool.nodeGroup).subnet_ids).toEqual(['subnet-3']);
  });

  test('it waits for what dependsOn names: in another stack, for that stack', () => {
    const stack = awsStack();
    const network = awsStack(App.of(stack), 'network');
    const [near, far] = [stack, network].map((each) => new Eip(each, `${each.node.id}Address`));
    const { cluster } = newCluster({ dependsOn: [near, far] }, stack);
    expect(argumentsOf(cluster.resource).depends_on.join()).toMatch(/,aws_eip\.prodAddress$/);
    expect(stack.dependencies).toEqual([network]);
  });

  test('there is an OIDC provider only on request', () => {
    expect(newCluster().cluster.oidcProvider).toBeUndefined();
    expect(argumentsOf(newCluster({ oidcProvider: true }).cluster.oidcProvider)).toEqual({
      url: expect.stringContaining('.identity[0].oidc[0].issuer'),
      client_id_list: ['sts.amazonaws.com'],
    });
  });

  test.each([
    [{ clusterName: 'my cluster' }, 'clusterName must be up to 100 letters'],
    [{ kubernetesVersion: 1.4 }, 'kubernetesVersion must be a string'],
    [{ kubernetesVersion: '1.35.2' }, 'such as "1.35"'],
    [{ kubernetesVersion: '1.21' }, 'nothing older than'],
    [{ subnetIds: ['subnet-1'] }, 'needs subnets in two zones'],
    [{ subnetIds: ['subnet-1', 'subnet-1'] }, 'subnetIds has subnet-1 twice'],
    [{ endpointAccess: EndpointAccess.RESTRICTED }, 'publicAccessCidrs is missing'],
    [{ endpointAccess: EndpointAccess.PRIVATE, publicAccessCidrs: ['203.0.113.0/24'] }, 'has no effect'],
    [{ publicAccessCidrs: ['203.0.113.7'] }, 'an address and a prefix length'],
    [{ publicAccessCidrs: ['203.0.113.7/24'] }, 'the first of its /24'],
    [{ publicAccessCidrs: ['10.1.0.0/16'] }, 'EKS refuses private ranges'],
    [{ publicAccessCidrs: ['2001:db8::/32'] }, 'no IPv6 address'],
    [{ serviceIpv4Cidr: '10.0.0.0/8' }, 'a /12 to /24'],
    [{ serviceIpv4Cidr: '11.0.0.0/16' }, 'a /12 to /24'],
    [{ serviceIpv4Cidr: '10.100.0.0/16', ipFamily: IpFamily.IPV6 }, 'no effect in an IPv6 cluster'],
    [{ secretsKeyArn: 'alias/eks' }, 'the ARN of a KMS key'],
    [{ secretsKeyArn: KEY, encryptSecrets: false }, 'secretsKeyArn has no effect'],
    [{ logRetentionDays: 45 }, 'CloudWatch Logs takes 0, 1, 3'],
    [{ logRetentionDays: 30, logTypes: [] }, 'logRetentionDays has no effect'],
    [{ keepLogGroup: true }, 'keepLogGroup has no effect unless logTypes is empty'],
    [{ authenticationMode: 'CONFIG_MAP' }, 'Use API_AND_CONFIG_MAP'],
    [{ authenticationMode: 'api' }, 'Did you mean API?'],
    [{ logTypes: ['audits'] }, 'Did you mean audit?'],
    [{ tags: { 'aws:team': 'x' } }, 'do not start with aws:'],
    [{ coreDnsOptions: { configurations: {} } }, 'Did you mean configuration?'],
    [{ kubeAuth: { role: ROLE } }, 'Did you mean roleArn?'],
  ])('%j is refused', (props, message) => {
    expect(() => newCluster(props)).toThrow(message);
  });

  test('tokens pass through unjudged', () => {
    const stack = awsStack();
    const variable = (name: string) => new TerraformVariable(stack, name, {});
    const { app, cluster } = newCluster(
      {
        clusterName: variable('name').stringValue,
        kubernetesVersion: variable('release').stringValue,
        subnetIds: variable('subnets').listValue,
        publicAccessCidrs: variable('cidrs').listValue,
        logRetentionDays: variable('days').numberValue,
        adminRoleArns: [variable('admin').stringValue],
      },
      stack,
    );
    synthApp(app);
    expect(argumentsOf(cluster.resource)).toMatchObject({
      name: '${var.name}',
      version: '${var.release}',
      vpc_config: { subnet_ids: '${var.subnets}', public_access_cidrs: '${var.cidrs}' },
    });
    expect(argumentsOf(cluster.logGroup)).toEqual({
      name: '/aws/eks/${var.name}/cluster',
      retention_in_days: '${var.days}',
    });
  });
});

describe('what holds of every resource', () => {
  const everything = () => {
    const stack = awsStack();
    const awsProvider = new AwsProvider(stack, 'gov', { alias: 'gov', region: 'us-gov-west-1' });
    const props = { tags: { team: 'platform' }, permissionsBoundaryArn: BOUNDARY, adminRoleArns: [ROLE] };
    const { cluster } = newCluster({ ...props, awsProvider, oidcProvider: true, clusterName: 'c'.repeat(100) }, stack);
    new EksAddon(stack, 'Ebs', { cluster, addonName: 'aws-ebs-csi-driver' });
    const podIdentity = { serviceAccount: 'cert-manager', awsManagedPolicies: ['AmazonRoute53FullAccess'] };
    new CertManager(stack, 'CertManager', { cluster, podIdentity });
    return configOf(stack);
  };
  const { resource, data } = everything();
  const ofAws = (blocks: object) =>
    Object.entries(blocks).flatMap(([type, named]) =>
      type.startsWith('aws_') ? Object.values<any>(named).map((body) => ({ type, ...body })) : [],
    );

  test('it has the tags, if its type takes any', () => {
    const untagged = ofAws(resource).filter(({ tags }) => tags?.team !== 'platform');
    expect([...new Set(untagged.map(({ type }) => type))].sort()).toEqual([
      'aws_eks_access_policy_association',
      'aws_iam_role_policy',
      'aws_iam_role_policy_attachment',
    ]);
  });

  test("it uses the cluster's provider", () => {
    expect([...ofAws(resource), ...ofAws(data)].filter(({ provider }) => provider !== 'aws.gov')).toEqual([]);
  });

  test('a role has the boundary, and a prefix that leaves room for its suffix', () => {
    const roles = Object.values<any>(resource.aws_iam_role);
    expect(roles.map((role) => role.permissions_boundary)).toEqual(Array(4).fill(BOUNDARY));
    expect(roles.map((role) => role.name_prefix.length)).toEqual(Array(4).fill(38));
  });

  test('no ARN that the library writes names a partition', () => {
    expect(JSON.stringify(resource).replaceAll(ROLE, '').replaceAll(BOUNDARY, '')).not.toContain('arn:aws');
  });
});
