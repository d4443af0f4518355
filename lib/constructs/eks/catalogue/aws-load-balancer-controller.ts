import { Construct } from 'constructs';
import { AwsChartAddon, AwsEntry, EKS_CHART_FIELDS, EksChartProps } from './aws-chart-addon';
import { loadBalancerStatements } from './load-balancer-policy';
import { Stage } from '../../../model/stage';
import { checkProps } from '../../terraform/props';

const NAME = 'aws-load-balancer-controller';

const ENTRY: AwsEntry = {
  chart: NAME,
  repository: 'https://aws.github.io/eks-charts',
  namespace: 'kube-system',
  // Its webhook refuses every new Service until it runs.
  stage: Stage.WEBHOOKS,
  serviceAccount: { name: NAME, path: 'serviceAccount' },
};

/**
 * The AWS Load Balancer Controller with its IAM role. Other charts wait for it, since its webhook blocks Services.
 *
 * @example
 * new AwsLoadBalancerController(stack, 'LoadBalancers', { cluster });
 */
export class AwsLoadBalancerController extends AwsChartAddon {
  constructor(scope: Construct, id: string, props: EksChartProps) {
    props = checkProps([AwsLoadBalancerController, new.target], scope, id, props, EKS_CHART_FIELDS);
    super(scope, id, props.cluster, props);
    const { partition, region, vpcId, _givenName: clusterName } = props.cluster;
    this._installEntry({
      ...ENTRY,
      // Its pods cannot ask the instance metadata for the region and the VPC. A new certificate at each upgrade
      // would make its webhook fail until the pods have read it.
      defaults: { clusterName, region, vpcId, keepTLSSecret: true },
      statements: loadBalancerStatements(partition, this._given.text('clusterName', clusterName)),
    });
  }
}
