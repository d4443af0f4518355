import { createHash } from 'node:crypto';
import * as fs from 'node:fs';
import * as http from 'node:http';
import { AddressInfo } from 'node:net';
import * as path from 'node:path';
import { CrdChart, localChart } from './crds';
import { onCleanUp, scratchDirectory } from '../support/cleanup';
import { LOOPBACK } from '../support/server';
import { run } from '../support/tools';

const MANIFEST = 'application/vnd.oci.image.manifest.v1+json';

const digestOf = (content: Buffer) => `sha256:${createHash('sha256').update(content).digest('hex')}`;
const json = (value: object) => Buffer.from(JSON.stringify(value));

/** Serves a chart of these templates from a read-only OCI registry on loopback, over plain HTTP. */
export async function serveChart({ chart, version }: CrdChart, templates: Record<string, string>): Promise<CrdChart> {
  const [source, packaged] = [localChart(templates), scratchDirectory('registry')];
  const config = json({ apiVersion: 'v2', name: chart, version });
  fs.writeFileSync(path.join(source, 'Chart.yaml'), config);
  await run('helm', ['package', source, '--destination', packaged]);
  const archive = fs.readFileSync(path.join(packaged, `${chart}-${version}.tgz`));

  const descriptor = (type: string, content: Buffer) => ({
    mediaType: `application/vnd.cncf.helm.${type}`,
    digest: digestOf(content),
    size: content.length,
  });
  const manifest = json({
    schemaVersion: 2,
    config: descriptor('config.v1+json', config),
    layers: [descriptor('chart.content.v1.tar+gzip', archive)],
  });
  const contents: Record<string, Buffer> = {
    [`manifests/${version}`]: manifest,
    [`manifests/${digestOf(manifest)}`]: manifest,
    [`blobs/${digestOf(config)}`]: config,
    [`blobs/${digestOf(archive)}`]: archive,
  };

  const server = http.createServer((request, response) => {
    const content = contents[request.url!.replace(`/v2/charts/${chart}/`, '')];
    const headers = content && {
      'Content-Type': content === manifest ? MANIFEST : 'application/octet-stream',
      'Content-Length': content.length,
      'Docker-Content-Digest': digestOf(content),
    };
    response.writeHead(content ? 200 : 404, headers).end(content);
  });
  await new Promise<void>((resolve) => server.listen(0, LOOPBACK, resolve));
  onCleanUp(() => server.close());
  return { repository: `oci://${LOOPBACK}:${(server.address() as AddressInfo).port}/charts`, chart, version };
}
