import { IResolvable, TerraformResource, Token } from 'cdktf';
import { ControlPlaneOptions } from './options';
import { howToRebuild, textFromArguments } from '../../terraform/change-guard';
import { condition } from '../../terraform/conditions';
import { expression, verbatim } from '../../terraform/expression';

/** The arguments of the `aws_eks_cluster`, in Terraform's spelling and with the user's overrides. */
type Given = Record<string, any>;

/** A setting of a live cluster that no edit may change by accident. */
interface FixedSetting {
  readonly attribute: string;
  /** Whether the live cluster is as the arguments say. Undefined where they leave nothing to guard. */
  readonly holds: (given: Given) => IResolvable | undefined;
  readonly message: (cluster: TerraformResource) => string;
}

const KEY: FixedSetting = {
  // The provider reports a change of key as done, and would go on to delete the key that the cluster still needs.
  attribute: 'encryption_config[0].provider[0].key_arn',
  holds: (given) =>
    keyArnIn(given)
      ? expression`try(self.encryption_config[0].provider[0].key_arn == ${keyArnIn(given)}, true)`
      : undefined,
  message: needsNewCluster("EKS cannot change the key of a cluster's secrets. Put secretsKeyArn back as it was."),
};

const NAME: FixedSetting = {
  attribute: 'name',
  holds: ({ name }) => expression`self.name == ${template(name)}`,
  message: needsNewCluster('EKS cannot rename a cluster. Put clusterName back as it was.'),
};

const ROLE: FixedSetting = {
  attribute: 'role_arn',
  holds: ({ role_arn: arn }) => expression`self.role_arn == ${template(arn)}`,
  message: needsNewCluster('EKS cannot change the role of a cluster. Put clusterRoleArn back as it was.'),
};

const NEEDS_NEW_CLUSTER: readonly FixedSetting[] = [
  KEY,
  NAME,
  ROLE,
  networkSetting('ip_family', 'ipFamily'),
  networkSetting('service_ipv4_cidr', 'serviceIpv4Cidr'),
  absentBlock('encryption_config', 'EKS cannot stop encrypting secrets with a key. Remove encryptSecrets: false.'),
  absentBlock('outpost_config', 'The cluster is on an Outpost. Add its outpost_config to cluster.resource.'),
  absentBlock(
    'remote_network_config',
    'The cluster has hybrid nodes. Add its remote_network_config to cluster.resource.',
  ),
];

const NO_LOGS: FixedSetting = {
  attribute: 'enabled_cluster_log_types',
  holds: ({ enabled_cluster_log_types: types }) =>
    types?.length === 0 ? expression`try(length(self.enabled_cluster_log_types) == 0, true)` : undefined,
  message: () =>
    'logTypes is empty, which would delete the log group with the audit logs in it. ' +
    'Set keepLogGroup to true to keep them, or to false to delete them on purpose.',
};

const DEFAULT_AUTHENTICATION: FixedSetting = {
  attribute: 'access_config[0].authentication_mode',
  holds: ({ access_config: config }) =>
    only(config)?.authentication_mode === 'API'
      ? expression`try(!contains(["CONFIG_MAP", "API_AND_CONFIG_MAP"], self.access_config[0].authentication_mode), true)`
      : undefined,
  message: () =>
    'The cluster reads the aws-auth ConfigMap, and the default authenticationMode would end that for good. ' +
    'Set it to AuthenticationMode.API_AND_CONFIG_MAP, or to AuthenticationMode.API to do so on purpose.',
};

/** EKS reads these only when it creates a cluster, and the provider would replace it for a change. */
const AT_CREATION_ONLY = [
  'access_config[0].bootstrap_cluster_creator_admin_permissions',
  'bootstrap_self_managed_addons',
];

/**
 * Fails the plan for an edit that cannot be undone. Each setting's changes are ignored, so that the cluster stays and
 * a postcondition sees the live value already at plan.
 */
export function fixSettings(resource: TerraformResource, options: ControlPlaneOptions): void {
  const settings = [
    ...NEEDS_NEW_CLUSTER,
    ...(options.logTypes?.length === 0 && options.keepLogGroup === undefined ? [NO_LOGS] : []),
    ...(options.authenticationMode === undefined ? [DEFAULT_AUTHENTICATION] : []),
  ];
  resource.lifecycle = {
    ignoreChanges: [
      ...AT_CREATION_ONLY,
      ...settings.map(({ attribute, holds }) =>
        textFromArguments(resource, (given) => (holds(given) ? attribute : undefined)),
      ),
    ],
    // Terraform refuses a condition that refers to nothing.
    postcondition: settings.map(({ holds, message }) =>
      condition(
        resource.node.scope!,
        textFromArguments(resource, (given) => `${holds(given) ?? expression`can(self.name)`}`),
        () => message(resource),
      ),
    ),
  };
}

export function keyArnIn(given: Given): string | undefined {
  return template(only(only(given.encryption_config)?.provider)?.key_arn);
}

export function networkArgument(given: Given, name: string): string | undefined {
  return template(only(given.kubernetes_network_config)?.[name]);
}

function networkSetting(name: string, prop: string): FixedSetting {
  const attribute = `kubernetes_network_config[0].${name}`;
  return {
    attribute,
    holds: (given) => {
      const value = networkArgument(given, name);
      // A variable may be null, which leaves the choice to EKS.
      return value ? expression`try(${value} == null || ${live(attribute)} == ${value}, true)` : undefined;
    },
    message: needsNewCluster(`EKS cannot change the ${prop} of a cluster. Put it back as it was.`),
  };
}

/** A block whose removal would replace the cluster. */
function absentBlock(name: string, problem: string): FixedSetting {
  return {
    attribute: name,
    holds: (given) =>
      only(given[name]) || given.dynamic?.[name] ? undefined : expression`try(length(${live(name)}) == 0, true)`,
    message: needsNewCluster(problem),
  };
}

function needsNewCluster(problem: string): FixedSetting['message'] {
  return (cluster) => `${problem} ${howToRebuild(cluster)}`;
}

function live(attribute: string): IResolvable {
  return verbatim(`\${self.${attribute}}`);
}

/** An override may write a block as a list of one. */
function only(block?: Given | Given[]): Given | undefined {
  return Array.isArray(block) ? block[0] : block;
}

/** An argument is a template already, which `expression` would otherwise take for text. */
function template(argument?: string | null): string | undefined {
  return argument && /[$%]\{/.test(argument) ? Token.asString(verbatim(argument)) : (argument ?? undefined);
}
