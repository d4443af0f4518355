import { TerraformProvider } from 'cdktf';
import { isToken } from '../terraform/tokens';

/** The arguments of an AWS provider that decide who it is and where, in Terraform's spelling. Its strings are templates. */
export interface ProviderSettings {
  readonly region?: string;
  readonly allowed_account_ids?: string[];
  readonly profile?: string;
  readonly access_key?: string;
  readonly secret_key?: string;
  readonly token?: string;
  readonly shared_config_files?: string[];
  readonly shared_credentials_files?: string[];
  readonly assume_role?: Array<{ readonly role_arn?: string; readonly external_id?: string }>;
  readonly assume_role_with_web_identity?: Array<{ readonly role_arn?: string }>;
  readonly endpoints?: unknown;
}

/** Read from what it synthesizes, which covers any bindings and the user's overrides. */
export function settingsOf(provider?: TerraformProvider): ProviderSettings {
  return provider?.toTerraform().provider.aws[0] ?? {};
}

export function rolesOf({ assume_role: roles }: ProviderSettings): NonNullable<ProviderSettings['assume_role']> {
  return isToken(roles) ? [] : [roles ?? []].flat();
}

/** The account that it acts in, if its arguments say so. */
export function accountOf(settings: ProviderSettings): string | undefined {
  const { allowed_account_ids: allowed } = settings;
  const stated = allowed?.length === 1 ? /^\d{12}$/.exec(allowed[0])?.[0] : undefined;
  return stated ?? /^arn:[\w-]+:iam::(\d{12}):/.exec(rolesOf(settings).at(-1)?.role_arn ?? '')?.[1];
}
