import { CloudwatchEventRule } from '@cdktf/provider-aws/lib/cloudwatch-event-rule';
import { CloudwatchEventTarget } from '@cdktf/provider-aws/lib/cloudwatch-event-target';
import { SqsQueue } from '@cdktf/provider-aws/lib/sqs-queue';
import { SqsQueuePolicy } from '@cdktf/provider-aws/lib/sqs-queue-policy';
import { TerraformProvider, TerraformResourceLifecycle } from 'cdktf';
import { Construct } from 'constructs';
import { EksCluster } from '../../eks/eks-cluster';
import { iamDocument, PolicyEffect } from '../../eks/iam/policy';
import { known } from '../../terraform/tokens';

/** A warning comes two minutes ahead, so an older message is of no use. */
const RETENTION_SECONDS = 300;

/** A rule's 64 characters, less the 26 that Terraform appends. A queue's name may be longer. */
const MAX_PREFIX_LENGTH = 38;

/** By construct id, the source and the type of each event that announces the loss of a node. */
const EVENTS = {
  Health: ['aws.health', 'AWS Health Event'],
  Spot: ['aws.ec2', 'EC2 Spot Instance Interruption Warning'],
  Rebalance: ['aws.ec2', 'EC2 Instance Rebalance Recommendation'],
  State: ['aws.ec2', 'EC2 Instance State-change Notification'],
  Reservation: ['aws.ec2', 'EC2 Capacity Reservation Instance Interruption Warning'],
};

/** The queue from which the controller learns that a node is about to go, and the rules that fill it. */
export class InterruptionQueue extends Construct {
  public readonly queue: SqsQueue;

  /** Events flow once these exist. */
  public readonly targets: CloudwatchEventTarget[];

  constructor(scope: Construct, id: string, cluster: EksCluster, provider?: TerraformProvider) {
    super(scope, id);
    const tags = cluster._tagsWith();
    // The prefix is only a hint to readers, and differs when the same name comes from a variable.
    const lifecycle = (): TerraformResourceLifecycle => ({ ignoreChanges: ['name_prefix'] });
    const prefixFor = (purpose: string): string =>
      `${(known(cluster._givenName) ?? 'eks').slice(0, MAX_PREFIX_LENGTH - purpose.length - 2)}-${purpose}-`;

    this.queue = new SqsQueue(this, 'Queue', {
      namePrefix: prefixFor('karpenter'),
      messageRetentionSeconds: RETENTION_SECONDS,
      sqsManagedSseEnabled: true,
      tags,
      provider,
      lifecycle: lifecycle(),
    });
    const { arn, url } = this.queue;
    const policy = new SqsQueuePolicy(this, 'Policy', { queueUrl: url, policy: queuePolicy(arn), provider });

    this.targets = Object.entries(EVENTS).map(([name, [source, type]]) => {
      const rule = new CloudwatchEventRule(this, `${name}Rule`, {
        namePrefix: prefixFor(`karpenter-${name.toLowerCase()}`),
        eventPattern: JSON.stringify({ source: [source], 'detail-type': [type] }),
        tags,
        provider,
        lifecycle: lifecycle(),
      });
      const target = { rule: rule.name, targetId: 'karpenter', arn, dependsOn: [policy], provider };
      return new CloudwatchEventTarget(this, `${name}Target`, target);
    });
  }
}

function queuePolicy(arn: string): string {
  return iamDocument([
    {
      Sid: 'AcceptEvents',
      Effect: PolicyEffect.ALLOW,
      Principal: { Service: ['events.amazonaws.com', 'sqs.amazonaws.com'] },
      Action: 'sqs:SendMessage',
      Resource: arn,
    },
    {
      Sid: 'RequireTls',
      Effect: PolicyEffect.DENY,
      Principal: '*',
      Action: 'sqs:*',
      Resource: arn,
      Condition: { Bool: { 'aws:SecureTransport': 'false' } },
    },
  ]);
}
