/**
 * AWS providers that outlive a command. Terraform would start the 1.2 GB program two to five times in each, which costs
 * more than most plans do.
 */
import * as fs from 'node:fs';
import * as path from 'node:path';
import { scratchDirectory } from './cleanup';
import { Server } from './server';
import { Environment, installedFile } from './tools';
import { waitFor } from './wait';

/** By their environment. A provider holds one configuration, so it serves one command at a time. */
const idle = new Map<string, RunningProvider[]>();

interface RunningProvider {
  readonly servers: readonly Server[];
  /** Lists the types whose schemas it gives. */
  readonly typesFile: string;
  /** What tells Terraform to use it. */
  readonly attachment: Environment;
}

/** Lends a running provider to one Terraform command, which must configure it only once at a time: no aliases. */
export async function withAwsProvider<T>(
  directory: string,
  env: Environment,
  use: (attachment: Environment) => Promise<T>,
): Promise<T> {
  const key = JSON.stringify(env);
  const waiting = idle.get(key) ?? [];
  idle.set(key, waiting);
  const provider = waiting.pop() ?? (await start(env));
  fs.writeFileSync(provider.typesFile, [...typesNamedIn(directory)].join('\n'));
  const result = await use(provider.attachment);
  provider.servers.forEach((server) => server.assertRunning());
  waiting.push(provider);
  return result;
}

/** Every word in the configuration and the state that could be a type. Terraform fails on a type that is missed. */
function typesNamedIn(directory: string): Set<string> {
  const files = fs.readdirSync(directory, { recursive: true, encoding: 'utf8' });
  const texts = files
    .filter((file) => /\.(tf|tf\.json|tfstate)$/.test(file))
    .map((file) => fs.readFileSync(path.join(directory, file), 'utf8'));
  return new Set(texts.flatMap((text) => text.match(/\baws_\w+/g) ?? []));
}

async function start(env: Environment): Promise<RunningProvider> {
  const folder = installedFile('mirror/registry.terraform.io/hashicorp/aws');
  const files = fs.readdirSync(folder, { recursive: true, encoding: 'utf8' });
  const program = files.find((file) => path.basename(file).startsWith('terraform-provider-aws'))!;
  const server = new Server(path.join(folder, program), ['-debug'], env);
  const [, address] = await waitFor('the AWS provider', () => {
    server.assertRunning();
    return /TF_REATTACH_PROVIDERS='(.*)'/.exec(server.output) ?? false;
  });
  const [{ Addr }] = Object.values<any>(JSON.parse(address));
  const own = scratchDirectory('aws');
  const [socket, typesFile] = [path.join(own, 'socket'), path.join(own, 'types')];
  const filter = new Server(process.execPath, [
    path.join(__dirname, 'schema-filter.js'),
    Addr.String,
    socket,
    typesFile,
  ]);
  await waitFor("the filter of the AWS provider's schema", () => {
    filter.assertRunning();
    return fs.existsSync(socket);
  });
  const attachment = { TF_REATTACH_PROVIDERS: address.replace(Addr.String, socket) };
  return { servers: [server, filter], typesFile, attachment };
}
