/** What only CDK Terrain has. Here the name cdktf stands for it, and the Helm bindings are those of cdktn/helm/. */
import * as framework from 'cdktf';
import { TerraformAsset, TerraformProvider, TerraformStack } from 'cdktf';
import { References } from '../../../lib/constructs/terraform/references';
import { TerraformData } from '../../../lib/constructs/terraform/terraform-data';
import { packageFile } from '../../../lib/util/package-file';
import { describedCluster } from '../../support/clusters';
import { configOf, newApp, newStack } from '../../support/synth';

describe("the Helm provider's version", () => {
  const PINNED = { source: 'hashicorp/helm', version: '3.3.0' };
  class OwnHelmProvider extends TerraformProvider {
    constructor(stack: TerraformStack) {
      super(stack, 'OwnHelm', {
        terraformResourceType: 'helm',
        terraformProviderSource: PINNED.source,
        terraformGeneratorMetadata: { providerName: 'helm', providerVersion: PINNED.version },
      });
    }
  }

  test('is a range', () => {
    const { stack, addon } = describedCluster();
    addon('Chart');
    expect(configOf(stack).terraform.required_providers.helm).toEqual({ ...PINNED, version: '>= 3.1.1, < 4.0.0' });
  });

  test.each(['before', 'after'])("is that of the user's own bindings, declared %s the first chart", (place) => {
    const { stack, addon } = describedCluster();
    const steps = [() => new OwnHelmProvider(stack), () => addon('Chart')];
    (place === 'before' ? steps : steps.reverse()).forEach((step) => step());
    const { terraform, provider } = configOf(stack);
    expect(terraform.required_providers.helm).toEqual(PINNED);
    expect(provider.helm).toContainEqual(expect.objectContaining({ alias: 'cluster_prod_Cluster' }));
  });
});

test('the graph of references leads through an ephemeral resource', () => {
  const stack = newStack();
  const secret = new (framework as any).TerraformEphemeralResource(stack, 'Secret', {
    terraformResourceType: 'random_password',
    dependsOn: [new TerraformData(stack, 'First')],
  });
  new TerraformData(stack, 'Last').addOverride('input', secret.getStringAttribute('result'));
  const references = new References(stack, () => false);
  expect(references.of('terraform_data.Last').addresses).toEqual(['ephemeral.random_password.Secret']);
  expect(references.of('ephemeral.random_password.Secret').addresses).toEqual(['terraform_data.First']);
});

test('the flag canonicalAssetHashes changes the path of the bundled chart, as the manual warns', () => {
  const pathWith = (context: Record<string, string>) =>
    new TerraformAsset(newStack(newApp(context)), 'Chart', { path: packageFile('charts/custom-resources') }).path;
  expect(pathWith({ canonicalAssetHashes: 'true' })).not.toBe(pathWith({}));
  expect(pathWith({ failOnConstructsOutsideOfStacks: 'true' })).toBe(pathWith({}));
});
