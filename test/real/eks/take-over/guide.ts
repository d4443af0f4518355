import * as fs from 'node:fs';
import * as path from 'node:path';
import { TerraformStack } from 'cdktf';
import * as library from 'cdktf-schedulable';
import * as ts from 'typescript';

const GUIDE = fs.readFileSync(path.join(__dirname, '../../../../docs/take-over.md'), 'utf8');

export const [DECLARE, MOVE] = [...GUIDE.matchAll(/^```ts\n(.*?)^```$/gms)].map(([, code]) => code);

/** Runs code of the guide in a stack, with the module's outputs in place of its made-up values. */
export function follow(code: string, stack: TerraformStack, subnetIds: string[], outputs: Record<string, string>) {
  const filledIn = code
    .replace(/(?<=clusterRoleArn: ')[^']+/, outputs.cluster_iam_role_arn)
    .replace(/(?<=secretsKeyArn: ')[^']+/, outputs.kms_key_arn)
    .replace(/(?<=securityGroupIds: \[')[^']+/, outputs.cluster_security_group_id)
    .replace(/(?<=nodeSecurityGroupIds: \[')[^']+/, outputs.node_security_group_id);
  const scope = { ...library, stack, subnetIds };
  new Function(...Object.keys(scope), ts.transpile(filledIn))(...Object.values(scope));
}
