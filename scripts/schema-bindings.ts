/** Generates TypeScript bindings from the schema of a real provider, with CDKTF's own generator. */
import * as fs from 'node:fs';
import * as path from 'node:path';
import { cleanUp, scratchDirectory } from '../test/real/support/cleanup';
import { Workspace } from '../test/real/support/terraform';
import { installedFile, toolPath } from '../test/real/support/tools';

export interface Bindings {
  readonly source: string;
  /** The first major version that is not allowed. The oldest allowed version is the installed one. */
  readonly nextMajor: number;
  readonly resources: readonly string[];
  readonly dataSources: readonly string[];
  /** Without the class, provider.ts holds the source and the versions, for a provider that is written by hand. */
  readonly hasProviderClass: boolean;
  /** From the root of the repository. The script's first argument names another. */
  readonly folder: string;
}

function pick(schemas: Record<string, unknown>, types: readonly string[]): Record<string, unknown> {
  return Object.fromEntries(types.map((type) => [type, schemas[type]]));
}

/** The provider's version, and its schema cut down to the types that the library uses. */
async function readProvider(bindings: Bindings): Promise<{ version: string; schema: object }> {
  const { source } = bindings;
  const address = `registry.terraform.io/${source}`;
  const workspace = await Workspace.create({ terraform: { required_providers: { [nameOf(bindings)]: { source } } } });
  const read = async (...args: string[]): Promise<any> => JSON.parse((await workspace.run([...args, '-json'])).stdout);
  const whole = (await read('providers', 'schema')).provider_schemas[address];
  const cut = {
    provider: bindings.hasProviderClass ? whole.provider : undefined,
    resource_schemas: pick(whole.resource_schemas, bindings.resources),
    data_source_schemas: pick(whole.data_source_schemas, bindings.dataSources),
  };
  const version = (await read('version')).provider_selections[address];
  // With `provider_versions` in the schema, the bindings would pin that version instead of a range.
  return { version, schema: { provider_schemas: { [address]: cut } } };
}

function nameOf({ source }: Bindings): string {
  return path.posix.basename(source);
}

/** The generator runs `terraform version` as it loads, which would otherwise ask HashiCorp for updates. */
function loadGenerator(): Promise<typeof import('@cdktf/provider-generator')> {
  process.env.TERRAFORM_BINARY_NAME = toolPath('terraform');
  process.env.TF_CLI_CONFIG_FILE = installedFile('mirror.tfrc');
  process.env.CHECKPOINT_DISABLE = '1';
  return import('@cdktf/provider-generator');
}

async function generate(bindings: Bindings, target: string): Promise<void> {
  const [source, name] = [bindings.source, nameOf(bindings)];
  const { version, schema } = await readProvider(bindings);
  const range = `>= ${version}, < ${bindings.nextMajor}.0.0`;
  const { CodeMaker, TerraformProviderConstraint, TerraformProviderGenerator } = await loadGenerator();
  const generator = new TerraformProviderGenerator(new CodeMaker(), schema);
  generator.generate(new TerraformProviderConstraint(`${source}@${range}`) as any);
  const output = scratchDirectory('bindings');
  await generator.save(output);

  // One file a type. The generator's index files would load them all at once.
  const modules = path.join(output, 'providers', name);
  const header = `// Generated from ${source} ${version} by \`npx projen generate:${name}-bindings\`. Do not edit.\n`;
  fs.rmSync(target, { recursive: true, force: true });
  fs.mkdirSync(target, { recursive: true });
  for (const entry of fs.readdirSync(modules, { withFileTypes: true }).filter((item) => item.isDirectory())) {
    const code = fs.readFileSync(path.join(modules, entry.name, 'index.ts'), 'utf8');
    fs.writeFileSync(path.join(target, `${entry.name}.ts`), header + code);
  }
  if (!bindings.hasProviderClass) {
    const constants = `export const PROVIDER_SOURCE = '${source}';\nexport const PROVIDER_VERSIONS = '${range}';\n`;
    fs.writeFileSync(path.join(target, 'provider.ts'), header + constants);
  }
}

/** The whole of a script: it reports a failure, and cleans up. */
export async function writeBindings(bindings: Bindings): Promise<void> {
  try {
    await generate(bindings, process.argv[2] ?? path.resolve(__dirname, '..', bindings.folder));
  } catch (error) {
    console.error((error as Error).message);
    process.exitCode = 1;
  } finally {
    await cleanUp();
  }
}
