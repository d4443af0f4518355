import { HelmProviderKubernetes } from '@cdktf/provider-helm/lib/provider';
import { TerraformProvider, Token } from 'cdktf';
import { Construct } from 'constructs';
import { Fields } from '../../../util/validator';
import { call, expression } from '../../terraform/expression';
import * as is from '../../terraform/rules';
import { escapeTemplate } from '../../terraform/text';
import { oci } from '../bindings';
import { OciAuth } from '../oci-provider';

/** An address of an OKE cluster's Kubernetes API. */
export enum OkeEndpoint {
  /** Its public IP address. */
  PUBLIC = 'PUBLIC_ENDPOINT',
  /** Its address in the VCN. */
  PRIVATE = 'PRIVATE_ENDPOINT',
}

/** How Helm reaches an OKE cluster. It logs in through the OCI CLI, which must be on Terraform's PATH. */
export interface OkeHelmOptions {
  /**
   * The address that Helm connects to.
   *
   * @default - the one that OKE puts in the cluster's kubeconfig
   */
  readonly endpoint?: OkeEndpoint;

  /**
   * The profile of `~/.oci/config` that the OCI CLI uses.
   *
   * @default - `OCI_CLI_PROFILE`, or the profile `DEFAULT`
   */
  readonly cliProfile?: string;

  /**
   * How the OCI CLI signs its token.
   *
   * @default - `OCI_CLI_AUTH`, or an API key
   */
  readonly cliAuth?: OciAuth;
}

export const HELM_ACCESS_FIELDS: Fields<OkeHelmOptions> = {
  endpoint: is.oneOf(OkeEndpoint),
  cliProfile: is.string,
  cliAuth: is.oneOf(OciAuth),
};

const CLI_AUTH: Record<OciAuth, string> = {
  [OciAuth.API_KEY]: 'api_key',
  [OciAuth.SECURITY_TOKEN]: 'security_token',
  [OciAuth.INSTANCE_PRINCIPAL]: 'instance_principal',
  [OciAuth.RESOURCE_PRINCIPAL]: 'resource_principal',
  [OciAuth.OKE_WORKLOAD_IDENTITY]: 'oke_workload_identity',
};

interface HelmAccessProps extends OkeHelmOptions {
  readonly clusterId: string;
  readonly provider?: TerraformProvider;
}

/** The Helm provider's `kubernetes` argument, from the kubeconfig that OKE writes. That holds no token. */
export function helmAccess(scope: Construct, id: string, props: HelmAccessProps): HelmProviderKubernetes {
  const source = new oci.kubeConfig.DataOciContainerengineClusterKubeConfig(scope, id, {
    clusterId: escapeTemplate(props.clusterId),
    tokenVersion: '2.0.0',
    endpoint: props.endpoint,
    provider: props.provider,
  });
  const kubeconfig = call('yamldecode', source.content);
  const login = [
    ...(props.cliProfile ? ['--profile', props.cliProfile] : []),
    ...(props.cliAuth ? ['--auth', CLI_AUTH[props.cliAuth]] : []),
  ];
  return {
    host: Token.asString(expression`${kubeconfig}.clusters[0].cluster.server`),
    clusterCaCertificate: Token.asString(
      expression`base64decode(${kubeconfig}.clusters[0].cluster["certificate-authority-data"])`,
    ),
    exec: {
      apiVersion: 'client.authentication.k8s.io/v1beta1',
      command: 'oci',
      // `ce cluster generate-token` with the cluster's id and region, which the CLI's profile may not share.
      args: Token.asList(expression`concat(${kubeconfig}.users[0].user.exec.args, ${login})`),
    },
  };
}
