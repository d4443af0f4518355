import { canonicalImage, imageProblem } from '../../lib/kubernetes/image';

const DIGEST = `sha256:${'0'.repeat(64)}`;

test.each([
  [
    'docker.io/library/nginx:latest',
    ['nginx', 'nginx:latest', 'library/nginx', 'docker.io/nginx', 'index.docker.io/library/nginx'],
  ],
  [`docker.io/library/nginx@${DIGEST}`, [`nginx@${DIGEST}`, `docker.io/library/nginx:1.27@${DIGEST}`]],
  ['docker.io/grafana/loki:3', ['grafana/loki:3']],
  ['docker.io/library/localhost:5000', ['localhost:5000']],
  ['localhost/app:latest', ['localhost/app']],
  ['registry:5000/app:latest', ['registry:5000/app']],
  ['[::1]:5000/app:V1', ['[::1]:5000/app:V1']],
  ['example.com/a__b/c--d.e:latest', ['Example.COM/a__b/c--d.e']],
])('%s is the one spelling of %j', (canonical, spellings) => {
  expect([canonical, ...spellings].map((each) => [imageProblem(each), canonicalImage(each)])).toEqual(
    [canonical, ...spellings].map(() => [undefined, canonical]),
  );
});

test.each([
  ['--insecure', 'lower-case letters'],
  ['-x.example.com/app', 'host name'],
  ['${IMAGE}', 'template'],
  ['app:$(TAG)', 'template'],
  ['<your-registry>/app', 'template'],
  ['IMAGE_PLACEHOLDER', 'lower-case letters'],
  ['https://example.com/app', 'host name'],
  ['app ', 'lower-case letters'],
  ['app:', 'its tag'],
  ['app:1+build', 'its tag'],
  ['app:1\n', 'its tag'],
  ['app@sha256:abc', 'its digest'],
  ['a'.repeat(256), '255 characters'],
])('%j is no reference', (reference, reason) => {
  expect(imageProblem(reference)).toContain(reason);
});
