import * as fs from 'node:fs';
import * as path from 'node:path';
import { scratchDirectory } from '../../real/support/cleanup';
import { run } from '../../real/support/tools';

/** The only real programs on the script's PATH. `curl` is not among them. */
const REAL_PROGRAMS = ['bash', 'base64', 'cp', 'mktemp', 'rm'];

/** Records its arguments, as OKE's bootstrap would receive them. */
const INIT_SCRIPT = `#!/bin/bash
echo bootstrap >> "$NODE/steps"
for argument in "$@"; do printf '%s\\0' "$argument"; done > "$NODE/arguments"
exit "$BOOTSTRAP_EXIT"
`;

/** Answers as the metadata service would, from a file, if the URL has the host in $HOST. */
const CURL = `#!/bin/bash
while [ $# -gt 0 ]; do
  case "$1" in
    --output) output=$2; shift ;;
    --header) header=$2; shift ;;
    http*) url=$1 ;;
  esac
  shift
done
[ "$url" = "http://$HOST/opc/v2/instance/metadata/oke_init_script" ] || exit 7
[ "$header" = 'Authorization: Bearer Oracle' ] || exit 22
cp "$NODE/answer" "$output"
`;

export interface BootOptions {
  /** The host at which the fake `curl` answers. */
  readonly host?: string;
  readonly answer?: string;
  readonly bootstrapExit?: number;
  /** The exit code of `oci-growfs`, or false for an image without it. */
  readonly growfs?: number | false;
}

/** Runs a pool's user data under bash, with stand-ins for all that a node has. Scripts find their folder in $NODE. */
export async function boot(userData: string, options: BootOptions = {}) {
  const { host = '169.254.169.254', answer = btoa(INIT_SCRIPT), bootstrapExit = 0, growfs = 0 } = options;
  const node = scratchDirectory('oke-node');
  const file = (name: string) => path.join(node, name);
  const read = (name: string) => (fs.existsSync(file(name)) ? fs.readFileSync(file(name), 'utf8') : undefined);

  fs.mkdirSync(file('bin'));
  for (const program of REAL_PROGRAMS) {
    fs.symlinkSync([`/bin/${program}`, `/usr/bin/${program}`].find(fs.existsSync)!, file(`bin/${program}`));
  }
  fs.writeFileSync(file('bin/curl'), CURL, { mode: 0o755 });
  fs.writeFileSync(file('answer'), answer);
  if (growfs !== false) {
    const script = `#!/bin/bash\necho "growfs $*" >> "$NODE/steps"\nexit ${growfs}\n`;
    fs.writeFileSync(file('oci-growfs'), script, { mode: 0o755 });
  }
  // The script's one absolute path. On Oracle Linux it would grow the disk of the machine that runs the test.
  fs.writeFileSync(file('user-data'), userData.replaceAll('/usr/libexec/', `${node}/`));

  const env = { PATH: file('bin'), TMPDIR: node, NODE: node, HOST: host, BOOTSTRAP_EXIT: String(bootstrapExit) };
  const result = await run('/bin/bash', [file('user-data')], { cwd: node, env, allowFailure: true });
  return {
    ...result,
    read,
    steps: read('steps')?.trim().split('\n') ?? [],
    bootstrapArguments: read('arguments')?.split('\0').slice(0, -1),
  };
}
