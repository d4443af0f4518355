/** The well-known components that call AWS, and what each needs where nodes have no way to the internet. */
import { ValueCondition } from '../../charts/description/description-format';
import { ADOT_PIPELINES } from '../addons/agents';

/** A pod, a chart or an add-on of such a name is that component. */
interface Caller {
  readonly pattern: RegExp;
  /** Where its values are seen, it counts only if one of these holds. */
  readonly when?: readonly ValueCondition[];
}

export interface EndpointUser extends Caller {
  readonly part: string;
  /** As in `com.amazonaws.<region>.<service>`. */
  readonly services: readonly string[];
}

/** A call that no endpoint of the region serves. */
interface InternetUser extends Caller {
  readonly advice: string;
}

const KARPENTER = /(^|-)karpenter$/;
const AUTOSCALER = /(^|-)cluster-autoscaler$/;
const LOAD_BALANCERS = /(^|-)aws-load-balancer-controller$/;
const CLOUDWATCH = /^amazon-cloudwatch-observability|(^|-)cloudwatch-agent$/;

export const ENDPOINT_USERS: readonly EndpointUser[] = [
  { part: 'the VPC CNI', pattern: /^aws-node$|(^|-)vpc-cni$/, services: ['ec2'] },
  { part: 'Karpenter', pattern: KARPENTER, services: ['ec2', 'eks', 'ssm'] },
  {
    part: "Karpenter's interruption queue",
    pattern: KARPENTER,
    when: [{ path: 'settings.interruptionQueue', equals: true }],
    services: ['sqs'],
  },
  { part: 'the cluster autoscaler', pattern: AUTOSCALER, services: ['autoscaling', 'ec2', 'eks'] },
  { part: 'the load balancer controller', pattern: LOAD_BALANCERS, services: ['ec2', 'elasticloadbalancing'] },
  { part: 'the EBS driver', pattern: /(^|-)ebs-csi-(controller|driver)$/, services: ['ec2'] },
  { part: 'the EFS driver', pattern: /(^|-)efs-csi-(controller|driver)$/, services: ['elasticfilesystem'] },
  { part: 'the FSx driver', pattern: /(^|-)fsx-csi-(controller|driver)$/, services: ['fsx'] },
  { part: 'the S3 driver', pattern: /(^|-)s3-csi-(node|driver)$/, services: ['s3'] },
  {
    part: 'the secrets provider',
    pattern: /^aws-secrets-store-csi-driver-provider$|secrets-store-csi-driver-provider-aws$/,
    services: ['secretsmanager'],
  },
  { part: 'the CloudWatch agent', pattern: CLOUDWATCH, services: ['ec2', 'logs', 'monitoring'] },
  {
    part: 'Application Signals',
    pattern: /^amazon-cloudwatch-observability/,
    when: [{ path: 'applicationSignals.enabled', default: true, equals: true }],
    services: ['xray'],
  },
  { part: 'Fluent Bit', pattern: /(^|-)aws-for-fluent-bit$/, services: ['logs'] },
  { part: "GuardDuty's agent", pattern: /^aws-guardduty-agent$/, services: ['guardduty-data'] },
  {
    part: 'the network flow monitor',
    pattern: /network-flow-monitor(ing)?-agent$/,
    services: ['networkflowmonitorreports'],
  },
  ...Object.entries(ADOT_PIPELINES).map(([pipeline, service]) => ({
    part: "ADOT's collectors",
    pattern: /^adot$/,
    when: [{ path: `collector.${pipeline}.enabled`, equals: true }],
    services: [service],
  })),
];

export const INTERNET_USERS: readonly InternetUser[] = [
  {
    pattern: KARPENTER,
    when: [{ path: 'settings.isolatedVPC', default: false, equals: false }],
    advice: 'Karpenter reads the price list, unless its value settings.isolatedVPC is true',
  },
  { pattern: KARPENTER, advice: 'Karpenter calls IAM, unless each EC2NodeClass has an instanceProfile' },
  {
    pattern: AUTOSCALER,
    when: [{ path: 'extraArgs.aws-use-static-instance-list', default: false, equals: false }],
    advice:
      'the cluster autoscaler may fetch a list of instance types, unless its value extraArgs.aws-use-static-instance-list is true',
  },
  {
    pattern: LOAD_BALANCERS,
    when: ['enableShield', 'enableWaf', 'enableWafv2'].map((path) => ({ path, default: true, equals: true })),
    advice:
      'the load balancer controller calls Shield and WAF, unless its values enableShield, enableWaf and enableWafv2 are false',
  },
  {
    pattern: /(^|-)efa-k8s-device-plugin$/,
    when: [{ path: 'image.repository', default: false, equals: false }],
    advice: "the EFA device plugin's image comes from ECR in us-west-2, unless its value image.repository is set",
  },
  { pattern: /(^|-)external-dns$/, advice: 'ExternalDNS calls Route 53, or another DNS provider' },
];
