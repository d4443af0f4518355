/** What synth cannot know about the architecture of a node group, the plan asks EC2. */
import { DataAwsAmi } from '@cdktf/provider-aws/lib/data-aws-ami';
import { DataAwsEc2InstanceTypes } from '@cdktf/provider-aws/lib/data-aws-ec2-instance-types';
import { Precondition, TerraformProvider } from 'cdktf';
import { Construct } from 'constructs';
import { Hardware } from './hardware';
import { Architecture } from '../../../kubernetes/architecture';
import { condition } from '../../terraform/conditions';
import { call, expression } from '../../terraform/expression';
import { escapeTemplate } from '../../terraform/text';

const EC2_SPELLING: Record<Architecture, string> = { amd64: 'x86_64', arm64: 'arm64' };

export function lookUpImage(pool: Construct, imageId: string, provider?: TerraformProvider): DataAwsAmi {
  return new DataAwsAmi(pool, 'Image', {
    filter: [{ name: 'image-id', values: [escapeTemplate(imageId)] }],
    // A deprecated image still boots.
    includeDeprecated: true,
    provider,
  });
}

export function imagePrecondition(pool: Construct, ami: DataAwsAmi, architecture: Architecture): Precondition {
  return condition(
    pool,
    expression`${ami.architecture} == ${EC2_SPELLING[architecture]}`,
    `The image ${ami.id} is built for ${ami.architecture}, but the pool is ${architecture}. Use an ${architecture} image.`,
  );
}

export function instanceTypesPrecondition(
  pool: Construct,
  { instanceTypes, architecture }: Hardware,
  provider?: TerraformProvider,
): Precondition {
  // One query for all types, and not one for each: the length of a list need not be known at plan.
  const matching = new DataAwsEc2InstanceTypes(pool, 'InstanceTypes', {
    filter: [
      { name: 'instance-type', values: escapeTemplate(instanceTypes) },
      { name: 'processor-info.supported-architecture', values: [EC2_SPELLING[architecture]] },
    ],
    provider,
  });
  const others = call('setsubtract', instanceTypes, call('coalesce', matching.instanceTypes, []));
  return condition(
    pool,
    expression`length(${others}) == 0`,
    `The pool is ${architecture}, but this region has no ${architecture} instance type named ` +
      `${call('join', ' or ', others)}. Use ${architecture} types, or change the pool's architecture.`,
  );
}
