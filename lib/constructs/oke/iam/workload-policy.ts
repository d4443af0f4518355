/** Writes the IAM policy of a workload identity. No value that reaches a statement can leave its place in it. */
import { Precondition, TerraformProvider, TerraformResource, TerraformStack, Token } from 'cdktf';
import { Construct, IConstruct } from 'constructs';
import { shortHash } from '../../../util/digest';
import { OciPolicyStatement } from '../../addons/workload-identity-options';
import { condition } from '../../terraform/conditions';
import { identityOf } from '../../terraform/deployed';
import { call, expression } from '../../terraform/expression';
import { escapeTemplate } from '../../terraform/text';
import { isToken } from '../../terraform/tokens';
import { oci } from '../bindings';
import { checkProviderStack } from '../provider-stack';

/** What ends a quoted value, a condition or a statement. The pattern reads the same in JavaScript and in Terraform. */
export const UNSAFE = `['"\\x60‘’{},\\\\\\x00-\\x1f\\x7f]`;
export const UNSAFE_TEXT = 'quotes, braces, commas, backslashes or control characters';

/** That of the policy in the cluster's own compartment. */
export const OWN_POLICY_ID = 'Policy';

const TENANCY = 'ocid1.tenancy.';

/** What a policy needs of its cluster. */
export interface PolicyCluster extends IConstruct {
  readonly clusterId: string;
  readonly compartmentId: string;
  readonly _providerFor: (part: IConstruct, own?: TerraformProvider) => TerraformProvider | undefined;
}

/** Whose policy it is, and who writes it. */
export interface Principal {
  readonly cluster: PolicyCluster;
  readonly namespace: string;
  readonly serviceAccount: string;
  readonly homeRegionProvider?: TerraformProvider;
}

/** A policy reaches only its own compartment, so each has one. This is the same for two references to one compartment. */
export function policyIdFor(scope: Construct, cluster: PolicyCluster, compartmentId: string): string {
  const [given, usual] = [compartmentId, cluster.compartmentId].map((id) => identityOf(id, TerraformStack.of(scope)));
  return given === usual ? OWN_POLICY_ID : `Policy_${shortHash(given)}`;
}

/** An `oci_identity_policy` in the compartment, with statements about that compartment. */
export function workloadPolicy(
  scope: Construct,
  id: string,
  principal: Principal,
  compartmentId: string,
  statements: readonly OciPolicyStatement[],
): TerraformResource {
  const { cluster, namespace, serviceAccount } = principal;
  const identity = [
    ['request.principal.type', 'workload'],
    ['request.principal.namespace', namespace],
    ['request.principal.service_account', serviceAccount],
    ['request.principal.cluster_id', cluster.clusterId],
  ];
  const conditionsOf = ({ conditions = {} }: OciPolicyStatement): string[][] => [
    ...identity,
    ...Object.entries(conditions),
  ];
  const textOf = (statement: OciPolicyStatement): string => {
    const where = conditionsOf(statement).map(([variable, value]) => `${variable} = '${value}'`);
    const grant = `${statement.verb} ${statement.resourceType} in ${locationOf(compartmentId)}`;
    return `Allow any-user to ${grant} where all {${where.join(', ')}}`;
  };
  const precondition = preconditionsOf(scope, compartmentId, new Set(statements.flatMap(conditionsOf)));
  // A name must be unique in the whole tenancy, where one app may be deployed several times.
  const suffix = call('substr', call('sha256', `${cluster.clusterId} ${scope.node.path}/${id}`), 0, 16);
  return new oci.policy.IdentityPolicy(scope, id, {
    ...escapeTemplate({
      compartmentId,
      name: `oke-workload-${suffix}`,
      description: `Workload identity of the service account ${namespace}/${serviceAccount}`,
      statements: statements.map(textOf),
    }),
    provider: providerOf(scope, principal),
    lifecycle: precondition.length > 0 ? { precondition } : undefined,
  });
}

function locationOf(compartmentId: string): string {
  const inCompartment = `compartment id ${compartmentId}`;
  if (isToken(compartmentId)) {
    return Token.asString(expression`startswith(${compartmentId}, ${TENANCY}) ? "tenancy" : ${inCompartment}`);
  }
  return compartmentId.startsWith(TENANCY) ? 'tenancy' : inCompartment;
}

/** Terraform checks the values that synth does not know. */
function preconditionsOf(scope: Construct, compartmentId: string, conditions: Iterable<string[]>): Precondition[] {
  const lacks = (pattern: string, value: string, problem: string): Precondition | [] =>
    isToken(value) ? condition(scope, expression`length(regexall(${pattern}, ${value})) == 0`, problem) : [];
  return [
    lacks(String.raw`[^\w.-]`, compartmentId, 'The compartment of its policy is no OCID.'),
    ...[...conditions].map(([variable, value]) =>
      lacks(UNSAFE, value, `The value of ${variable} would break its policy. Give one without ${UNSAFE_TEXT}.`),
    ),
  ].flat();
}

function providerOf(scope: Construct, { cluster, homeRegionProvider }: Principal): TerraformProvider | undefined {
  checkProviderStack(scope, 'homeRegionProvider', homeRegionProvider);
  return cluster._providerFor(scope, homeRegionProvider);
}
