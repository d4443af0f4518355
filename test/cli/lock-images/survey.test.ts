import { RegistryError } from '../../../lib/cli/lock-images/crane';
import { platformsOf } from '../../../lib/cli/lock-images/platforms';
import { survey } from '../../../lib/cli/lock-images/survey';

const index = (...platforms: string[]) => ({
  manifests: platforms
    .map((each) => each.split('/'))
    .map(([os, architecture, variant]) => ({ platform: { os, architecture, variant } })),
});

test.each([
  [
    ['linux/arm64/v8', 'linux/aarch64', 'Linux/x86_64', 'linux/amd64/v1'],
    ['linux/amd64', 'linux/arm64'],
  ],
  [
    ['linux/arm/v7', 'linux/amd64/v3', 'unknown/unknown'],
    ['linux/amd64/v3', 'linux/arm/v7'],
  ],
  [['windows/amd64', 'windows/amd64'], ['windows/amd64']],
])('an index of %j has the platforms %j', async (listed, expected) => {
  expect(await platformsOf({ json: async () => index(...listed) }, 'example.com/a:1')).toEqual(expected);
});

test.each([
  [index('unknown/unknown'), 'no-image'],
  [{ config: { mediaType: 'application/vnd.cncf.helm.config.v1+json' } }, 'no-image'],
  [null, 'no-image'],
  [{ manifests: [{ digest: '../other' }] }, 'other'],
])('%j is a failure, and never a guess', async (manifest, kind) => {
  await expect(platformsOf({ json: async () => manifest }, 'example.com/a:1')).rejects.toMatchObject({ kind });
});

test('it asks four at a time, and gives up on a registry that is silent', async () => {
  const images = ['down', 'up'].flatMap((host) => Array.from({ length: 10 }, (_, tag) => `${host}.test/a:${tag}`));
  const asked: string[] = [];
  let [running, most] = [0, 0];
  const json = async (_: string, reference: string) => {
    asked.push(reference);
    most = Math.max(most, ++running);
    await new Promise(setImmediate);
    running--;
    return reference.startsWith('up') ? index('linux/amd64') : Promise.reject(new RegistryError('silent'));
  };
  const { images: locked, failures } = await survey({ json }, images, []);
  expect([most, asked.filter((each) => each.startsWith('down')).length]).toEqual([4, 4]);
  expect([...failures.map(({ image }) => image), ...locked.keys()]).toEqual(images);
});
