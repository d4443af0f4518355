import { TerraformResource } from 'cdktf';
import { Construct } from 'constructs';
import { oci } from '../bindings';
import { PolicyCluster, policyIdFor, UNSAFE, UNSAFE_TEXT, workloadPolicy } from './workload-policy';
import { subdomainProblem } from '../../../kubernetes/syntax';
import { cached, groupBy } from '../../../util/collections';
import { Rule } from '../../../util/validator';
import { OciPolicyStatement, OciVerb, WorkloadIdentityOptions } from '../../addons/workload-identity-options';
import { Reservations } from '../../cluster/reservations';
import * as rules from '../../cluster/scheduling-rules';
import { refuse, show } from '../../terraform/errors';
import { checkArgument } from '../../terraform/props';
import * as is from '../../terraform/rules';
import { escapeTemplate } from '../../terraform/text';
import { replaceTokens } from '../../terraform/tokens';
import { compartmentOcid } from '../oci-rules';

/** Also the text around a token. */
const quotable: Rule = is.all(is.string, (value: string, name) =>
  new RegExp(UNSAFE).test(replaceTokens(value, () => ''))
    ? `${name} is ${show(value)}, which would break the policy's statement. Give a value without ${UNSAFE_TEXT}.`
    : undefined,
);

const statement: Rule = is.spelledOut(
  is.struct<OciPolicyStatement>({
    verb: is.required(is.resolved(is.oneOf(OciVerb))),
    resourceType: is.required(is.resolved(is.matching(/^[a-z][a-z0-9-]*$/i, 'a resource type, such as objects'))),
    compartmentId: compartmentOcid,
    conditions: is.spelledOut(
      is.map(quotable, is.matching(/^[a-z]+(\.[\w-]+)+$/i, 'a variable, such as target.bucket.name')),
    ),
  }),
);

const OPTIONS: Rule = is.spelledOut(
  is.struct<WorkloadIdentityOptions & { readonly serviceAccount: string }>({
    statements: is.required(is.spelledOut(is.list(statement))),
    serviceAccount: is.required(is.valid(subdomainProblem)),
    namespace: rules.namespace,
    mappedCompartmentId: compartmentOcid,
    homeRegionProvider: is.provider('oci'),
  }),
);

const mappedNamespaces = new WeakMap<PolicyCluster, Reservations>();

/** The identity of a chart's pods. It returns what the release must wait for. */
export function chartWorkloadIdentity(
  addon: Construct,
  cluster: PolicyCluster & { readonly enhanced: boolean },
  options: WorkloadIdentityOptions,
  releaseNamespace: string,
): TerraformResource[] {
  checkArgument(addon.node.path, 'workloadIdentity', options, OPTIONS);
  const { statements, namespace = releaseNamespace, mappedCompartmentId, homeRegionProvider } = options;
  if (!cluster.enhanced) {
    refuse(addon, `workloadIdentity needs an enhanced cluster, and ${cluster.node.path} is a basic one. Upgrade it.`);
  }
  if (statements.length === 0) {
    refuse(addon, 'workloadIdentity grants nothing. Give it statements, or remove it.');
  }
  const scope = new Construct(addon, 'WorkloadIdentity');
  const principal = { cluster, namespace, serviceAccount: options.serviceAccount!, homeRegionProvider };
  const compartmentOf = ({ compartmentId = cluster.compartmentId }: OciPolicyStatement): string => compartmentId;
  const policies = [...groupBy(statements, (each) => policyIdFor(scope, cluster, compartmentOf(each)))].map(
    ([id, alike]) => workloadPolicy(scope, id, principal, compartmentOf(alike[0]), alike),
  );
  return [...policies, ...(mappedCompartmentId ? [mapping(scope, cluster, namespace, mappedCompartmentId)] : [])];
}

function mapping(
  scope: Construct,
  cluster: PolicyCluster,
  namespace: string,
  compartmentId: string,
): TerraformResource {
  const addon = scope.node.scope!;
  const mapped = cached(mappedNamespaces, cluster, () => new Reservations());
  const other = mapped.get(namespace);
  if (other) {
    refuse(
      addon,
      `${other.text} already maps the namespace ${show(namespace)}, for all its workloads. ` +
        'Leave mappedCompartmentId out here, and name that add-on in after.',
    );
  }
  mapped.add(namespace, addon);
  return new oci.workloadMapping.ContainerengineClusterWorkloadMapping(scope, 'Mapping', {
    ...escapeTemplate({ clusterId: cluster.clusterId, namespace, mappedCompartmentId: compartmentId }),
    provider: cluster._providerFor(scope),
  });
}
