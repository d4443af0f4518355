// Serves one chart archive on loopback, as a Helm repository and as a registry, and appends each request to a file.
const { createHash } = require('node:crypto');
const fs = require('node:fs');
const http = require('node:http');

const [port, archive, log] = process.argv.slice(2);
const metadata = { apiVersion: 'v2', name: 'shop', version: '1.0.0' };
const [chart, config] = [fs.readFileSync(archive), Buffer.from(JSON.stringify(metadata))];
const digestOf = (body) => `sha256:${createHash('sha256').update(body).digest('hex')}`;
const descriptor = (mediaType, body) => ({ mediaType, digest: digestOf(body), size: body.length });
const MANIFEST = 'application/vnd.oci.image.manifest.v1+json';
const manifest = JSON.stringify({
  schemaVersion: 2,
  mediaType: MANIFEST,
  config: descriptor('application/vnd.cncf.helm.config.v1+json', config),
  layers: [descriptor('application/vnd.cncf.helm.chart.content.v1.tar+gzip', chart)],
});

const bodies = new Map([
  ['/index.yaml', JSON.stringify({ apiVersion: 'v1', entries: { shop: [{ ...metadata, urls: ['shop-1.0.0.tgz'] }] } })],
  ['/shop-1.0.0.tgz', chart],
  ['/v2/', '{}'],
  ['/v2/charts/shop/tags/list', '{"tags": ["1.0.0"]}'],
  ['/v2/charts/shop/manifests/1.0.0', manifest],
  [`/v2/charts/shop/manifests/${digestOf(manifest)}`, manifest],
  ...[chart, config].map((body) => [`/v2/charts/shop/blobs/${digestOf(body)}`, body]),
]);

http
  .createServer(({ url }, response) => {
    fs.appendFileSync(log, `${url}\n`);
    const body = bodies.get(url) ?? '';
    response.writeHead(body ? 200 : 404, {
      'Content-Type': body === manifest ? MANIFEST : 'application/octet-stream',
      'Content-Length': body.length,
      'Docker-Content-Digest': digestOf(body),
    });
    response.end(body);
  })
  .listen(port, '127.0.0.1');
