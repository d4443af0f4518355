import * as fs from 'node:fs';
import * as http from 'node:http';
import { AddressInfo } from 'node:net';
import * as path from 'node:path';
import { onCleanUp, scratchDirectory } from '../support/cleanup';
import { listen, LOOPBACK, Server, serves } from '../support/server';
import { run } from '../support/tools';

export type Format = 'oci' | 'docker';

/** The registry that comes with crane, on loopback. Images are built and pushed by crane. */
export class Registry {
  public static async start(): Promise<Registry> {
    const { server, port } = await listen(
      (free) => new Server('crane', ['registry', 'serve', '--address', `${LOOPBACK}:${free}`]),
      (free) => serves(free, '/v2/'),
    );
    const registry = new Registry(server, port);
    const layer = path.join(scratchDirectory('layer'), 'empty.tar');
    fs.writeFileSync(layer, Buffer.alloc(1024));
    for (const format of ['oci', 'docker']) {
      await run('crane', [
        'append',
        '-f',
        layer,
        `--oci-empty-base=${format === 'oci'}`,
        '-t',
        `${registry.host}/base:${format}`,
      ]);
    }
    return registry;
  }

  public readonly host: string;

  private constructor(
    public readonly server: Server,
    private readonly port: number,
  ) {
    this.host = `${LOOPBACK}:${port}`;
  }

  /** An image with a single manifest. */
  public async pushImage(name: string, platform: string, format: Format = 'oci'): Promise<string> {
    await run('crane', [
      'mutate',
      `${this.host}/base:${format}`,
      '--set-platform',
      platform,
      '-t',
      `${this.host}/${name}`,
    ]);
    return `${this.host}/${name}`;
  }

  /** An OCI index or a Docker manifest list of other images, or of other indexes. */
  public async pushIndex(name: string, members: string[], format: Format = 'oci'): Promise<string> {
    const flags = [
      `--docker-empty-base=${format === 'docker'}`,
      '--flatten=false',
      ...members.map((each) => `-m=${each}`),
    ];
    await run('crane', ['index', 'append', ...flags, '-t', `${this.host}/${name}`]);
    return `${this.host}/${name}`;
  }

  /** The host of a proxy that lets only this login through. */
  public behindLogin(user: string, password: string): Promise<string> {
    const login = `Basic ${Buffer.from(`${user}:${password}`).toString('base64')}`;
    return serve(({ url, method, headers }, response) => {
      if (headers.authorization !== login) {
        const errors = [{ code: 'UNAUTHORIZED', message: 'authentication required' }];
        response.writeHead(401, { 'WWW-Authenticate': 'Basic realm="test"' }).end(JSON.stringify({ errors }));
        return;
      }
      const request = { host: LOOPBACK, port: this.port, path: url, method, headers };
      http.request(request, (answer) => answer.pipe(response.writeHead(answer.statusCode!, answer.headers))).end();
    });
  }
}

/** The host of a server on loopback. */
export async function serve(listener: http.RequestListener): Promise<string> {
  const server = http.createServer(listener);
  await new Promise<void>((resolve) => server.listen(0, LOOPBACK, resolve));
  onCleanUp(() => server.close().closeAllConnections());
  return `${LOOPBACK}:${(server.address() as AddressInfo).port}`;
}
