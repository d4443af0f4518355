/** Whether Terraform's Helm and Kubernetes providers can reach an endpoint that is private only. */
import { ClusterNetwork, isSentToEndpoint, vpcConfigOf } from './network';
import { FindingCode, Severity } from '../../../model/finding';
import { ACKNOWLEDGE, Remarks } from '../../../model/remarks';
import { count } from '../../../util/wording';
import { Arguments, blocksAt, textAt, textsAt } from '../../terraform/language/arguments';
import { NAMELESS } from '../../terraform/language/symbols';

const GROUP = 'aws_security_group';
const HTTPS = 443;

/** The rules with which terraform-aws-eks lets the nodes and the control plane reach each other. */
const BETWEEN_OWN_GROUPS = /\["ingress_(nodes|cluster)_443"\]$/;

const WHERE = 'Terraform must run in the VPC, or in a network that is connected to it';

/** No input says where Terraform runs. But wherever that is, a security group must admit it. */
export function helmReach(network: ClusterNetwork): Remarks {
  const { length } = network.members().filter(({ type }) => isSentToEndpoint(type));
  if (length === 0) {
    return {};
  }
  const sent = `Its endpoint is private only, and the Helm and Kubernetes providers need it for ${count(length, 'resource')}`;
  if (network.isRunning || mayAdmitOthers(network)) {
    return { notes: [`${sent}. ${WHERE}, and a security group of the cluster must admit it on port ${HTTPS}.`] };
  }
  const [groups, opening] = network.hasProps
    ? ['securityGroupIds', 'set endpointAccess to RESTRICTED']
    : ['`vpc_config.security_group_ids`', 'set `endpoint_public_access` and `public_access_cidrs`'];
  const finding = {
    code: FindingCode.ENDPOINT_UNREACHABLE,
    severity: Severity.WARNING,
    headline: `${sent}, but no security group is known to admit them.`,
    details: [`${WHERE}. Even there, the group that EKS makes admits only its own members.`],
    fix:
      `give the cluster a group in ${groups} that admits Terraform on port ${HTTPS}, or ${opening}. ` +
      `If Terraform is admitted in another way, ${ACKNOWLEDGE}.`,
  };
  return { findings: [finding] };
}

function mayAdmitOthers(network: ClusterNetwork): boolean {
  const { referredTo, allOf, isPlanned } = network;
  const ids = textsAt(vpcConfigOf(network), 'security_group_ids') ?? [];
  const isNew = (id: string): boolean => Boolean(isPlanned) && id === NAMELESS;
  if (ids.some((id) => !isNew(id) && !referredTo(id, GROUP))) {
    return true;
  }
  // A group that the inputs do not declare may be the one that EKS makes.
  const mayBeClusters = (group?: Arguments): boolean =>
    !group || ids.some((id) => isNew(id) || referredTo(id, GROUP) === group);
  const separate = [
    ...allOf('aws_security_group_rule').filter(({ args }) => args.type !== 'egress'),
    ...allOf('aws_vpc_security_group_ingress_rule'),
  ].filter(
    ({ address, args }) =>
      !BETWEEN_OWN_GROUPS.test(address) && mayBeClusters(referredTo(args.security_group_id, GROUP)),
  );
  // A plan shows the rules of a new group as unknown unless they are written in it.
  const inline = allOf(GROUP).filter(({ args }) => mayBeClusters(args) && !(isPlanned && args.ingress === NAMELESS));
  return [...separate.map(({ args }) => args), ...inline.flatMap(({ args }) => blocksAt(args, 'ingress'))].some(
    mayAdmitHttps,
  );
}

/** What is unknown is NaN, which rules nothing out. */
function mayAdmitHttps(rule: Arguments): boolean {
  const protocol = (textAt(rule, 'protocol') ?? textAt(rule, 'ip_protocol'))?.toLowerCase() ?? '';
  const [from, to] = ['from_port', 'to_port'].map((name) => Number(textAt(rule, name)));
  const sources = ['cidr_blocks', 'ipv6_cidr_blocks', 'prefix_list_ids', 'security_groups'];
  const isAmongItself = textAt(rule, 'self') === 'true' && !sources.some((name) => textsAt(rule, name)?.length);
  const excludesPort = /^(udp|17|icmp|1|icmpv6|58)$/.test(protocol) || from > HTTPS || to < HTTPS;
  return !isAmongItself && (/^(-1|all)$/.test(protocol) || !excludesPort);
}
