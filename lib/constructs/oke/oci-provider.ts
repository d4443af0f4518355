import { TerraformProvider, TerraformStack } from 'cdktf';
import { Construct } from 'constructs';
import { PROVIDER_SOURCE, PROVIDER_VERSIONS } from './generated/provider';
import { Fields } from '../../util/validator';
import { checkProps } from '../terraform/props';
import * as is from '../terraform/rules';
import { escapeTemplate } from '../terraform/text';

/** How the OCI provider signs its requests. */
export enum OciAuth {
  /** A user's API key, from the props, the environment or `~/.oci/config`. */
  API_KEY = 'ApiKey',
  /** A session from `oci session authenticate`. */
  SECURITY_TOKEN = 'SecurityToken',
  /** The identity of the compute instance that runs Terraform. */
  INSTANCE_PRINCIPAL = 'InstancePrincipal',
  /** The identity of the OCI resource that runs Terraform. */
  RESOURCE_PRINCIPAL = 'ResourcePrincipal',
  /** The identity of the OKE pod that runs Terraform. */
  OKE_WORKLOAD_IDENTITY = 'OKEWorkloadIdentity',
}

/** Props of `OciProvider`. */
export interface OciProviderProps {
  /**
   * The region, such as `us-ashburn-1`.
   *
   * @default - from the environment or the profile
   */
  readonly region?: string;

  /**
   * How requests are signed.
   *
   * @default OciAuth.API_KEY
   */
  readonly auth?: OciAuth;

  /**
   * The profile of `~/.oci/config` to read.
   *
   * @default - the profile `DEFAULT`
   */
  readonly configFileProfile?: string;

  /**
   * The tenancy of the API key.
   *
   * @default - from the environment or the profile
   */
  readonly tenancyOcid?: string;

  /**
   * The user who owns the API key.
   *
   * @default - from the environment or the profile
   */
  readonly userOcid?: string;

  /**
   * The fingerprint of the API key.
   *
   * @default - from the environment or the profile
   */
  readonly fingerprint?: string;

  /**
   * The path of the API key's PEM file.
   *
   * @default - from the environment or the profile
   */
  readonly privateKeyPath?: string;

  /**
   * The API key in PEM form. Pass a sensitive variable: plain text would be written to `cdk.tf.json`.
   *
   * @default - read from `privateKeyPath`
   */
  readonly privateKey?: string;

  /**
   * The password of the API key. Pass a sensitive variable.
   *
   * @default - from the environment or the profile
   */
  readonly privateKeyPassword?: string;

  /**
   * Defined tags that plans ignore, such as `Oracle-Tags.CreatedBy`.
   *
   * @default - none
   */
  readonly ignoreDefinedTags?: string[];

  /**
   * A name that distinguishes this provider from others in the stack. Pass such a provider as `ociProvider`.
   *
   * @default - this is the stack's default OCI provider
   */
  readonly alias?: string;

  /**
   * A Terraform version constraint for `oracle/oci`.
   *
   * @default - from 8.3.0, whose schema the bindings were generated from, through every 9.x
   */
  readonly providerVersion?: string;
}

const FIELDS: Fields<OciProviderProps> = {
  region: is.string,
  auth: is.oneOf(OciAuth),
  configFileProfile: is.string,
  tenancyOcid: is.string,
  userOcid: is.string,
  fingerprint: is.string,
  privateKeyPath: is.string,
  privateKey: is.string,
  privateKeyPassword: is.string,
  ignoreDefinedTags: is.list(is.string),
  alias: is.resolved(is.matching(/^[A-Za-z_][\w-]*$/, 'a Terraform name')),
  providerVersion: is.resolved(is.string),
};

/**
 * The `oracle/oci` provider, for stacks that have no OCI bindings of their own.
 *
 * The OKE constructs work with any OCI provider and never create one. Set other arguments with `addOverride`.
 *
 * @example
 * new OciProvider(stack, 'Oci', { region: 'us-phoenix-1', configFileProfile: 'PROD' });
 */
export class OciProvider extends TerraformProvider {
  private readonly settings: Record<string, unknown>;
  private aliasName?: string;

  constructor(scope: Construct, id: string, props: OciProviderProps = {}) {
    props = checkProps([OciProvider, new.target], scope, id, props, FIELDS);
    const { alias, providerVersion = PROVIDER_VERSIONS, ...settings } = props;
    super(scope, id, {
      terraformResourceType: 'oci',
      terraformProviderSource: PROVIDER_SOURCE,
      terraformGeneratorMetadata: { providerName: 'oci', providerVersionConstraint: providerVersion },
    });
    this.aliasName = alias;
    this.settings = escapeTemplate(settings);
    this.node.addValidation({ validate: () => this.clashes() });
  }

  /** The name that sets it apart from the stack's other OCI providers. */
  public get alias(): string | undefined {
    return this.aliasName;
  }

  public set alias(value: string | undefined) {
    this.aliasName = value;
  }

  /** The arguments of the provider block. */
  protected synthesizeAttributes(): { [name: string]: any } {
    return this.settings;
  }

  private clashes(): string[] {
    const others = TerraformStack.of(this)
      .allProviders()
      .filter((other) => other !== this && other.terraformResourceType === 'oci');
    return others.flatMap((other) => {
      if (other.alias === this.alias) {
        return `The stack already has the OCI provider ${other.node.path}. Remove this one, or give it an alias.`;
      }
      // A stack has one version constraint for each provider, and CDKTF silently keeps the last.
      if (versionOf(other) !== versionOf(this)) {
        return (
          `This provider asks for version "${versionOf(this)}" and ${other.node.path} for "${versionOf(other)}", ` +
          'but a stack has one constraint. Set providerVersion to the same, or remove this provider.'
        );
      }
      return [];
    });
  }
}

function versionOf({ terraformGeneratorMetadata: metadata }: TerraformProvider): string | undefined {
  return metadata?.providerVersion ?? metadata?.providerVersionConstraint;
}
