/** Plans many edits of one applied stack at once: each is a module, with its own copy of the state. */
import * as fs from 'node:fs';
import * as path from 'node:path';
import { blocksOf, reachOfEdit, slice } from './slice';
import { scratchDirectory } from '../support/cleanup';
import { Moto } from '../support/moto';
import { Releases } from '../support/releases';
import { ResourceChange, Workspace } from '../support/terraform';

export interface Variant {
  /** The folder of the synthesized stack. */
  readonly folder: string;
  /** The path of the construct that was edited. */
  readonly path: string;
  /** The addresses to plan with `-replace`. */
  readonly replace?: readonly string[];
}

export interface PlannedVariant {
  /** With the path of each resource's construct. */
  readonly changes: Array<ResourceChange & { readonly path: string }>;
  /** Why the plan fails, if it does. */
  readonly errors: string[];
}

export interface Cloud {
  readonly moto: Moto;
  readonly releases: Releases;
  /** The kubeconfig for a helm provider of that alias. */
  readonly kubeconfigOf: (alias: string) => string;
}

export async function planVariants(
  applied: Workspace,
  variants: readonly Variant[],
  cloud: Cloud,
  ...args: string[]
): Promise<PlannedVariant[]> {
  const root = scratchDirectory('batch');
  const before = blocksOf(applied.config);
  const state = JSON.parse(fs.readFileSync(path.join(applied.directory, 'terraform.tfstate'), 'utf8'));
  const aliases = new Set(['aws', ...providersOf(applied.config)]);

  const modules = variants.map((variant, index) => {
    const name = `edit${index}`;
    const config = JSON.parse(fs.readFileSync(path.join(variant.folder, 'cdk.tf.json'), 'utf8'));
    const after = blocksOf(config);
    const pathOf = (address: string): string =>
      (after.get(address) ?? before.get(address))?.['//']?.metadata.path ?? '';
    const own = [...after.keys()].filter((address) => path.dirname(pathOf(address)) === variant.path);
    const kept = reachOfEdit(before, after, variant.replace ?? [], own);
    const providers = providersOf(config);
    providers.forEach((provider) => aliases.add(provider));

    const sliced = slice(config, kept);
    write(root, `${name}/main.tf.json`, { ...sliced, terraform: { required_providers: requirements(providers) } });
    write(root, `${name}/charts_override.tf.json`, cloud.releases.chartOverrides(sliced));
    fs.cpSync(path.join(variant.folder, 'assets'), path.join(root, 'assets'), { recursive: true, force: false });
    const resources = copyOfState(state, name, (address) => kept.has(address) || !after.has(address));
    return { name, pathOf, providers, resources };
  });

  write(root, 'terraform.tfstate', {
    ...state,
    outputs: {},
    check_results: null,
    resources: modules.flatMap(({ resources }) => resources),
  });
  const aliasesOf = (type: string) =>
    [...aliases]
      .map((each) => each.split('.'))
      .filter(([it]) => it === type)
      .map(([, alias]) => alias);
  write(root, 'cdk.tf.json', {
    terraform: { required_providers: applied.config.terraform.required_providers },
    provider: {
      aws: aliasesOf('aws').map((alias) => ({ ...applied.config.provider.aws[0], alias })),
      helm: aliasesOf('helm').map((alias) => ({ alias, kubernetes: { config_path: cloud.kubeconfigOf(alias) } })),
    },
    module: Object.fromEntries(
      modules.map(({ name, providers }) => [
        name,
        { source: `./${name}`, providers: Object.fromEntries(providers.map((each) => [each, each])) },
      ]),
    ),
  });

  const workspace = await Workspace.create(root);
  cloud.moto.attach(workspace);
  const replacements = variants.flatMap(({ replace = [] }, index) =>
    replace.map((address) => `-replace=module.${modules[index].name}.${address}`),
  );
  const { changes, errors } = await workspace.planDespiteErrors(...args, ...replacements);
  const moduleOf = ({ address, range }: (typeof errors)[0]) => /edit\d+/.exec(address ?? range?.filename ?? '')?.[0];
  const stray = errors.find((error) => !moduleOf(error));
  if (stray) {
    throw new Error(`The plan failed outside the edits: ${stray.summary}: ${stray.detail}`);
  }
  return modules.map(({ name, pathOf }) => ({
    changes: changes
      .filter(({ address }) => address.startsWith(`module.${name}.`))
      .map((change) => ({ ...change, path: pathOf(`${change.type}.${change.name}`) })),
    errors: errors.filter((error) => moduleOf(error) === name).map(({ summary, detail }) => `${summary}: ${detail}`),
  }));
}

/** Such as `aws` and `helm.cluster_prod_Cluster`. */
function providersOf(config: any): string[] {
  return Object.entries<Array<{ alias?: string }>>(config.provider).flatMap(([type, all]) =>
    all.map(({ alias }) => (alias ? `${type}.${alias}` : type)),
  );
}

function requirements(providers: readonly string[]): object {
  const of = (type: string) => ({
    source: `hashicorp/${type}`,
    configuration_aliases: providers.filter((each) => each.startsWith(`${type}.`)),
  });
  return { aws: of('aws'), helm: of('helm') };
}

function copyOfState(state: any, module: string, keeps: (address: string) => boolean): object[] {
  const inModule = (instance: any) => ({
    ...instance,
    dependencies: instance.dependencies?.filter(keeps).map((address: string) => `module.${module}.${address}`),
  });
  return (state.resources as any[])
    .filter(({ mode, type, name }) => mode === 'managed' && keeps(`${type}.${name}`))
    .map((resource) => ({ ...resource, module: `module.${module}`, instances: resource.instances.map(inModule) }));
}

function write(root: string, name: string, content: object): void {
  fs.mkdirSync(path.dirname(path.join(root, name)), { recursive: true });
  fs.writeFileSync(path.join(root, name), JSON.stringify(content));
}
