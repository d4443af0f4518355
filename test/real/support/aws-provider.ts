/**
 * AWS providers that outlive a command. Terraform would start the 1.2 GB program two to five times in each, which costs
 * more than most plans do.
 */
import * as fs from 'node:fs';
import * as path from 'node:path';
import { Server } from './server';
import { Environment, installedFile } from './tools';
import { waitFor } from './wait';

/** By their environment. A provider holds one configuration, so it serves one command at a time. */
const idle = new Map<string, RunningProvider[]>();

interface RunningProvider {
  readonly server: Server;
  /** What tells Terraform to use it. */
  readonly attachment: Environment;
}

/** Lends a running provider to one Terraform command, which must configure it only once at a time: no aliases. */
export async function withAwsProvider<T>(env: Environment, use: (attachment: Environment) => Promise<T>): Promise<T> {
  const key = JSON.stringify(env);
  const waiting = idle.get(key) ?? [];
  idle.set(key, waiting);
  const provider = waiting.pop() ?? (await start(env));
  const result = await use(provider.attachment);
  provider.server.assertRunning();
  waiting.push(provider);
  return result;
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
  return { server, attachment: { TF_REATTACH_PROVIDERS: address } };
}
