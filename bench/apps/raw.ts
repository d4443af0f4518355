/**
 * The very resources that library.ts synthesizes, as raw CDKTF constructs with deep imports.
 *
 * Their arguments come ready-made from that app's output. Each reference in them is made a token again, as it is in any
 * app that a person writes; with `--no-tokens` it stays text, which is as fast as CDKTF can be.
 */
import * as fs from 'node:fs';
import { createRequire } from 'node:module';
import { App, dependable, ref, TerraformElement, TerraformResource, TerraformStack } from 'cdktf';

const load = createRequire(__filename);
const [outdir, source, flag] = process.argv.slice(2);
const config = JSON.parse(fs.readFileSync(source, 'utf8'));
const app = new App({ outdir });
const stack = new TerraformStack(app, 'demo');

function create(provider: string, module: string, className: string, id: string, props = {}): TerraformElement {
  return new (load(`@cdktf/provider-${provider}/lib/${module}`)[className])(stack, id, props);
}

const REFERENCE = /\b(?:data\.)?(?:aws|helm|terraform)_\w+\.[\w-]+(?:\.\w+)?/g;

function withTokens(value: unknown): unknown {
  const token = (address: string) => dependable({ fqn: ref(address, stack).toString() });
  const revive = (_key: string, item: unknown) => (typeof item === 'string' ? item.replace(REFERENCE, token) : item);
  return flag === '--no-tokens' ? value : JSON.parse(JSON.stringify(value), revive);
}

const pascal = (name: string) => name.replace(/(?:^|-)(.)/g, (_, letter) => letter.toUpperCase());

for (const [provider, blocks] of Object.entries<any[]>(config.provider)) {
  blocks.forEach(({ alias }) => create(provider, 'provider', `${pascal(provider)}Provider`, provider, { alias }));
}
for (const section of ['resource', 'data']) {
  for (const [type, instances] of Object.entries<any>(config[section] ?? {})) {
    const [provider, ...words] = type.split('_');
    const module = (section === 'data' ? ['data', provider, ...words] : words).join('-');
    for (const [name, { '//': _metadata, ...body }] of Object.entries<any>(instances)) {
      // CDKTF's own class for `terraform_data` runs `terraform version`, which would slow the baseline.
      const element =
        provider === 'terraform'
          ? new TerraformResource(stack, `${type}-${name}`, { terraformResourceType: type })
          : create(provider, module, pascal(module), `${type}-${name}`);
      element.overrideLogicalId(name);
      Object.entries(withTokens(body) as object).forEach(([key, value]) => element.addOverride(key, value));
    }
  }
}
app.synth();
