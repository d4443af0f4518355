/** Installs the programs of test/real/environment.yml into .tools/, with a provider mirror for Terraform and OpenTofu. */
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import * as fs from 'node:fs';
import * as path from 'node:path';
import { shellWord } from '../lib/constructs/terraform/text';

const ROOT = path.resolve(__dirname, '..');
const SPECIFICATION = path.join(ROOT, 'test/real/environment.yml');
const TOOLS = path.join(ROOT, '.tools');
const PREFIX = path.join(TOOLS, 'env');
const MIRROR = path.join(TOOLS, 'mirror');
const CLI_CONFIG = path.join(TOOLS, 'mirror.tfrc');
const STAMP = path.join(TOOLS, 'stamp');

const REGISTRIES = ['registry.terraform.io', 'registry.opentofu.org'];
/** conda-forge files every provider under `hashicorp`, whatever its source. */
const PROVIDER_SOURCES = ['hashicorp/aws', 'hashicorp/helm', 'hashicorp/kubernetes', 'oracle/oci'];

/** Covers the folder too, because a conda environment does not survive a move. */
function fingerprint(): string {
  return createHash('sha256').update(fs.readFileSync(SPECIFICATION)).update(PREFIX).digest('hex');
}

function isInstalled(): boolean {
  return fs.existsSync(PREFIX) && fs.existsSync(STAMP) && fs.readFileSync(STAMP, 'utf8') === fingerprint();
}

function micromamba(args: string[], stdio: 'ignore' | 'inherit'): void {
  const { error, status } = spawnSync('micromamba', args, { stdio });
  if (error) {
    throw new Error(
      `The real tests install their programs with micromamba, which could not be started (${error.message}).\n` +
        'Install it and put it on the PATH: https://mamba.readthedocs.io/en/latest/installation/micromamba-installation.html',
    );
  }
  if (status !== 0) {
    throw new Error(`\`micromamba ${args.join(' ')}\` failed.`);
  }
}

function install(): void {
  // Before anything is removed.
  micromamba(['--version'], 'ignore');
  console.log(`Installing test/real/environment.yml into ${PREFIX} (about 3 GB).`);
  for (const stale of [STAMP, CLI_CONFIG, PREFIX]) {
    fs.rmSync(stale, { recursive: true, force: true });
  }
  micromamba(['create', '--yes', '--quiet', '--prefix', PREFIX, '--file', SPECIFICATION], 'inherit');
  fs.writeFileSync(STAMP, fingerprint());
}

/** Terraform hashes a provider's folder at every command, and the AWS provider is 1.2 GB, so the mirror holds launchers. */
function writeLaunchers(from: string, to: string): void {
  fs.mkdirSync(to, { recursive: true });
  for (const program of fs.readdirSync(from)) {
    const quoted = shellWord(path.join(from, program));
    fs.writeFileSync(path.join(to, program), `#!/bin/sh\nexec ${quoted} "$@"\n`, { mode: 0o755 });
  }
}

function buildMirror(): void {
  fs.rmSync(MIRROR, { recursive: true, force: true });
  for (const source of PROVIDER_SOURCES) {
    const installed = path.join(PREFIX, 'plugins/registry.terraform.io/hashicorp', path.basename(source));
    for (const version of fs.readdirSync(installed)) {
      for (const platform of fs.readdirSync(path.join(installed, version))) {
        for (const registry of REGISTRIES) {
          writeLaunchers(
            path.join(installed, version, platform),
            path.join(MIRROR, registry, source, version, platform),
          );
        }
      }
    }
  }
  // With no `direct` block, `init` asks no registry.
  const mirror = `filesystem_mirror {\n    path = ${JSON.stringify(MIRROR)}\n  }`;
  fs.writeFileSync(CLI_CONFIG, `provider_installation {\n  ${mirror}\n}\n`);
}

try {
  if (!isInstalled()) {
    install();
  }
  if (!fs.existsSync(CLI_CONFIG) || !fs.existsSync(MIRROR)) {
    buildMirror();
  }
} catch (error) {
  console.error((error as Error).message);
  process.exitCode = 1;
}
