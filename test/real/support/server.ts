import { spawn } from 'node:child_process';
import * as fs from 'node:fs';
import * as net from 'node:net';
import { onCleanUp } from './cleanup';
import { Environment, scrubbedEnvironment, toolPath } from './tools';
import { waitFor } from './wait';

export const LOOPBACK = '127.0.0.1';

const LOG_CHARACTERS = 20_000;

/** Linux counts CPU time in hundredths of a second. */
const TICK_MS = 10;

/** Kills the server when its standard input closes, so that it cannot outlive even a killed test run. */
const SUPERVISOR = `
exec 3<&0
"$@" & server=$!
{ read -r _ <&3; kill -9 "$server"; } & watcher=$!
wait "$server"
kill "$watcher" 2>/dev/null
`;

/** A program that runs until it is stopped, at the latest at the end of the test file. */
export class Server {
  private readonly child;
  private readonly closed: Promise<unknown>;
  private running = true;
  private log = '';

  constructor(
    private readonly tool: string,
    args: readonly string[],
    env?: Environment,
  ) {
    this.child = spawn('/bin/sh', ['-c', SUPERVISOR, tool, toolPath(tool), ...args], { env: scrubbedEnvironment(env) });
    for (const stream of [this.child.stdout, this.child.stderr]) {
      stream.setEncoding('utf8').on('data', (text) => (this.log = (this.log + text).slice(-LOG_CHARACTERS)));
    }
    this.closed = new Promise((resolve) => this.child.on('close', resolve)).then(() => (this.running = false));
    onCleanUp(() => this.stop());
  }

  /** The end of what it has printed. */
  public get output(): string {
    return this.log;
  }

  public assertRunning(): void {
    if (!this.running) {
      throw new Error(`${this.tool} has stopped. Its last output:\n${this.log}`);
    }
  }

  /** The user and system time of all its threads so far. */
  public cpuMilliseconds(): number {
    const { pid } = this.child;
    const [server] = fs.readFileSync(`/proc/${pid}/task/${pid}/children`, 'utf8').split(' ');
    const [user, system] = fs.readFileSync(`/proc/${server}/stat`, 'utf8').split(') ')[1].split(' ').slice(11, 13);
    return (Number(user) + Number(system)) * TICK_MS;
  }

  public async stop(): Promise<void> {
    this.child.stdin.destroy();
    await this.closed;
  }
}

/** Starts a server on a free loopback port, and waits until `isReady` says so. A rejection means "not yet". */
export async function listen(
  start: (port: number) => Server,
  isReady: (port: number) => Promise<boolean>,
): Promise<{ server: Server; port: number }> {
  for (;;) {
    const port = await freePort();
    const server = start(port);
    try {
      await waitFor(`a server on port ${port}`, () => {
        server.assertRunning();
        return isReady(port).catch(() => false);
      });
      return { server, port };
    } catch (error) {
      await server.stop();
      // Another process can take the port before the server binds it.
      if (!/address already in use/i.test((error as Error).message)) {
        throw error;
      }
    }
  }
}

/** Whether a plain HTTP server on a loopback port serves the path. */
export async function serves(port: number, path: string): Promise<boolean> {
  const response = await fetch(`http://${LOOPBACK}:${port}${path}`, { signal: AbortSignal.timeout(10_000) });
  await response.arrayBuffer();
  return response.ok;
}

function freePort(): Promise<number> {
  return new Promise((resolve, reject) => {
    const probe = net.createServer().on('error', reject);
    probe.listen(0, LOOPBACK, () => {
      const { port } = probe.address() as net.AddressInfo;
      probe.close(() => resolve(port));
    });
  });
}
