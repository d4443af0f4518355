import * as fs from 'node:fs';
import * as path from 'node:path';
import { ExistingWorkloads } from 'cdktf-schedulable';
import { Registry, serve } from './registry';
import { dispatch } from '../../../lib/cli/dispatch';
import { readLock } from '../../../lib/readers/images/lock-file';
import { fileOf, manifest } from '../../readers/manifests/support';
import { ARM64, describedCluster } from '../../support/clusters';
import { newApp, newStack } from '../../support/synth';
import { scratchDirectory } from '../support/cleanup';
import { Environment, run, scrubbedEnvironment } from '../support/tools';

const BOTH = ['linux/amd64', 'linux/arm64'];

let registry: Registry;
let images: Record<'amd' | 'arm' | 'dockerAmd' | 'index' | 'list' | 'nested', string>;

beforeAll(async () => {
  registry = await Registry.start();
  const [amd, arm, attestation, dockerAmd, dockerArm, arm32, windows] = await Promise.all([
    registry.pushImage('app:amd', 'linux/amd64'),
    registry.pushImage('app:arm', 'linux/arm64/v8'),
    registry.pushImage('app:attestation', 'unknown/unknown'),
    registry.pushImage('legacy:amd', 'linux/amd64', 'docker'),
    registry.pushImage('legacy:arm', 'linux/arm64', 'docker'),
    registry.pushImage('legacy:arm32', 'linux/arm/v7', 'docker'),
    registry.pushImage('legacy:windows', 'windows/amd64', 'docker'),
  ]);
  const index = await registry.pushIndex('app:latest', [amd, arm, attestation]);
  const list = await registry.pushIndex('legacy:all', [dockerAmd, dockerArm, arm32, windows], 'docker');
  images = { amd, arm, dockerAmd, index, list, nested: await registry.pushIndex('app:nested', [index]) };
});

const manifestsOf = (...all: string[]) =>
  fileOf(all.map((image, index) => manifest('Deployment', `app${index}`, { containers: [{ name: 'main', image }] })));

const newLock = () => path.join(scratchDirectory('lock'), 'images.lock.json');

async function lockImages(output: string, args: string[], env?: Environment) {
  const lines: string[] = [];
  const terminal = { env: scrubbedEnvironment(env), print: () => {}, say: (text: string) => lines.push(text) };
  const code = await dispatch(['lock-images', ...args, '--output', output], terminal);
  return { code, said: lines.join('\n') };
}

test('it locks single manifests, OCI indexes and Docker manifest lists, each spelling once', async () => {
  const typeOf = async (image: string) => JSON.parse((await run('crane', ['manifest', image])).stdout).mediaType;
  expect(await Promise.all([images.index, images.list].map(typeOf))).toEqual([
    'application/vnd.oci.image.index.v1+json',
    'application/vnd.docker.distribution.manifest.list.v2+json',
  ]);
  const digest = (await run('crane', ['digest', images.index])).stdout.trim();
  const spellings = [`${registry.host}/app`, `${registry.host}/app@${digest}`, `${registry.host}/app:gone@${digest}`];
  const lock = newLock();
  const { code, said } = await lockImages(lock, [manifestsOf(...Object.values(images), ...spellings)]);

  expect([code, said]).toEqual([0, expect.stringMatching(/\[1\/7\].*\[7\/7\].*Wrote/s)]);
  expect(Object.fromEntries(readLock(lock)!)).toEqual({
    [images.amd]: ['linux/amd64'],
    [images.arm]: ['linux/arm64'],
    [images.dockerAmd]: ['linux/amd64'],
    [images.index]: BOTH,
    [images.list]: ['linux/amd64', 'linux/arm/v7', 'linux/arm64', 'windows/amd64'],
    [images.nested]: BOTH,
    [`${registry.host}/app@${digest}`]: BOTH,
  });
  expect(fs.readdirSync(path.dirname(lock))).toEqual(['images.lock.json']);
});

test('synth, lock and synth again: an amd64-only image is refused for an arm64 pool, and the others pass', async () => {
  const imageLockFile = newLock();
  const manifests = [manifestsOf(images.amd, images.arm, images.index, images.list)];
  const program = () => {
    const app = newApp();
    const { stack, cluster, pool } = describedCluster({ imageLockFile }, newStack(app));
    pool('Graviton', { architecture: ARM64 });
    new ExistingWorkloads(stack, 'Apps', { cluster, manifests });
    return { app, cluster };
  };
  const warn = jest.spyOn(console, 'warn').mockImplementation(() => {});
  const first = program();
  first.app.synth();
  expect(warn.mock.calls).toEqual([
    [expect.stringContaining(`lock-images ${first.app.outdir} --output ${imageLockFile}`)],
  ]);

  expect(await lockImages(imageLockFile, [first.app.outdir])).toMatchObject({ code: 0 });
  const second = program();
  expect(second.cluster.check().findings).toMatchObject([
    { code: 'architecture-mismatch', severity: 'error', pod: 'app0' },
  ]);
  expect(() => second.app.synth()).toThrow(`${images.amd}  is built for linux/amd64`);
  expect(await lockImages(imageLockFile, [second.app.outdir, '--check'])).toMatchObject({ code: 0 });
});

test('--check writes nothing, and fails on other images or other platforms, but not on a tag that only moved', async () => {
  const [lock, moving] = [newLock(), await registry.pushImage('app:moving', 'linux/amd64')];
  const check = (...all: string[]) => lockImages(lock, [manifestsOf(...all), '--check', '--quiet']);
  const stale = (text: string) => ({ code: 1, said: expect.stringContaining(text) });
  expect(await check(moving)).toEqual(stale('does not exist'));
  await lockImages(lock, [manifestsOf(moving)]);
  const written = fs.readFileSync(lock, 'utf8');

  await registry.pushImage('app:moving', 'linux/amd64', 'docker');
  expect(await check(moving)).toEqual({ code: 0, said: `${lock} is current.` });
  expect(await check(moving, images.arm)).toEqual(stale(`${images.arm} is new`));
  expect(await check(images.arm)).toEqual(stale(`${moving} is no longer used`));
  await registry.pushImage('app:moving', 'linux/arm64');
  expect(await check(moving)).toEqual(stale(`${moving} was linux/amd64 and is now linux/arm64`));
  expect(fs.readFileSync(lock, 'utf8')).toBe(written);
});

test('a mirror is asked, and the lock keeps the name that the pod has', async () => {
  const lock = newLock();
  const origin = await serve((_, response) => response.writeHead(404).end());
  await lockImages(lock, [manifestsOf(`${origin}/team/app`), '--mirror', `${origin}/team=${registry.host}`]);
  expect(Object.fromEntries(readLock(lock)!)).toEqual({ [`${origin}/team/app:latest`]: BOTH });
});

describe('when one image cannot be had', () => {
  /** The failure must leave the old lock as it was. */
  async function failureWith(image: string, ...flags: string[]) {
    const lock = newLock();
    await lockImages(lock, [manifestsOf(images.index)]);
    const old = fs.readFileSync(lock, 'utf8');
    const { code, said } = await lockImages(lock, [manifestsOf(images.arm, image), '--quiet', ...flags]);
    expect([code, fs.readFileSync(lock, 'utf8')]).toEqual([3, old]);
    expect(said).toMatch(/from Deployment app1 at .*app.yaml:\d+.*is unchanged/s);
    return said;
  }

  test.each(['app:typo', 'no-such-repository:1'])('%s is named as missing', async (name) => {
    expect(await failureWith(`${registry.host}/${name}`)).toContain(`${registry.host} does not have 1 image`);
  });

  test("a registry that needs a login says so, and takes crane's own", async () => {
    const host = await registry.behindLogin('reader', 'test-password');
    expect(await failureWith(`${host}/app`)).toMatch(/refused 1 image.*UNAUTHORIZED.*crane auth login/s);

    const [lock, env] = [newLock(), { DOCKER_CONFIG: scratchDirectory('docker') }];
    await run('crane', ['auth', 'login', host, '-u', 'reader', '--password-stdin'], { env, input: 'test-password' });
    expect(await lockImages(lock, [manifestsOf(`${host}/app`)], env)).toMatchObject({ code: 0 });
    expect(Object.fromEntries(readLock(lock)!)).toEqual({ [`${host}/app:latest`]: BOTH });
  });

  test('a registry that is down is named, under --check too', async () => {
    const down = await Registry.start();
    await down.server.stop();
    expect(await failureWith(`${down.host}/app`, '--check')).toMatch(/did not answer for 1 image.*connection refused/s);
  });

  test('a registry that never answers is given up at the time limit', async () => {
    const host = await serve(() => {});
    const { code, said } = await lockImages(newLock(), [manifestsOf(`${host}/app`), '--timeout', '0.5']);
    expect([code, said]).toEqual([
      3,
      expect.stringMatching(/did not answer.*--timeout of 0.5 s.*Nothing was written/s),
    ]);
  });
});
