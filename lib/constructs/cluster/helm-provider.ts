import { HelmProvider, HelmProviderKubernetes } from '@cdktf/provider-helm/lib/provider';
import { TerraformProvider, TerraformStack } from 'cdktf';

/**
 * The Helm provider through which a stack reaches one cluster.
 *
 * A stack has one version constraint for each provider, and CDKTF keeps the last. Where the library's bindings allow a
 * range, that must not replace the version that the user's own bindings pin.
 */
export function addHelmProvider(
  stack: TerraformStack,
  alias: string,
  kubernetes: HelmProviderKubernetes,
): TerraformProvider {
  const provider = new HelmProvider(stack, `helm_${alias}`, { alias, kubernetes });
  if (!pinsHelm(provider)) {
    const toTerraform = provider.toTerraform.bind(provider);
    provider.toTerraform = () =>
      stack.allProviders().some(pinsHelm) ? { provider: toTerraform().provider } : toTerraform();
  }
  return provider;
}

function pinsHelm({ terraformResourceType, terraformGeneratorMetadata }: TerraformProvider): boolean {
  return terraformResourceType === 'helm' && terraformGeneratorMetadata?.providerVersion !== undefined;
}
