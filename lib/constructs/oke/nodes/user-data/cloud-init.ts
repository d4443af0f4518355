import { FAILURE_TEXT, USER_SCRIPT_FILE } from '../../../../readers/oke/start-up';
import { Rule } from '../../../../util/validator';
import * as is from '../../../terraform/rules';
import { shellWord } from '../../../terraform/text';

interface CloudInit {
  /** All the kubelet's flags, on one line. It may be empty. */
  readonly kubeletFlags: string;
  readonly scriptsBefore: readonly string[];
  readonly scriptsAfter: readonly string[];
}

const PREAMBLE = `#!/bin/bash
set -euo pipefail

fail() {
  echo "${FAILURE_TEXT}: $1" >&2
  exit 1
}

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

# A boot volume's extra space is unused until the file system grows.
if [ -x /usr/libexec/oci-growfs ]; then
  /usr/libexec/oci-growfs -y || echo "The root file system did not grow." >&2
fi`;

const DOWNLOAD = `download() {
  curl --fail --silent --show-error --globoff --noproxy '*' --connect-timeout 10 --retry 5 \\
    --header 'Authorization: Bearer Oracle' --output "$work/oke-init.b64" \\
    "http://$1/opc/v2/instance/metadata/oke_init_script"
}

download 169.254.169.254 || download '[fd00:c1::a9fe:a9fe]' || fail "could not download oke_init_script"
base64 --decode "$work/oke-init.b64" > "$work/oke-init.sh" || fail "oke_init_script is not base64"
[ -s "$work/oke-init.sh" ] || fail "oke_init_script is empty"`;

/** The start-up script of a node. It replaces OKE's default one, so it must run OKE's bootstrap itself. */
export function cloudInit({ kubeletFlags, scriptsBefore, scriptsAfter }: CloudInit): string {
  // OKE reads the option only as two words: it skips `--kubelet-extra-args=...` without a message.
  const options = kubeletFlags && ` --kubelet-extra-args ${shellWord(kubeletFlags)}`;
  const sections = [
    PREAMBLE,
    ...scriptsBefore.map((script, index) => userScript(`preBootstrapScripts[${index}]`, script)),
    DOWNLOAD,
    `bash "$work/oke-init.sh"${options} || fail "OKE's bootstrap exited with $?"`,
    ...scriptsAfter.map((script, index) => userScript(`postBootstrapScripts[${index}]`, script)),
  ];
  return `${sections.join('\n\n')}\n`;
}

/** A process of its own, so that the script's `exit`, `cd` and `set` cannot reach the bootstrap. */
function userScript(name: string, script: string): string {
  // `bash file` reads `#!/bin/bash -e` as a comment, and the folder may not allow running the file itself.
  const options = /^#!.*?\b(?:ba)?sh((?:[ \t]+[-+\w]+)*)/.exec(script)?.[1] ?? '';
  return [
    '# shellcheck disable=SC1003,SC1112,SC2016',
    `printf %s ${shellWord(script)} > "${USER_SCRIPT_FILE}"`,
    `bash${options} "${USER_SCRIPT_FILE}" || fail "${name} exited with $?"`,
  ].join('\n');
}

const COMMAND_START = String.raw`(?:^|[;&|(]|\b(?:bash|sh|sudo|source|exec|then|do)\s|^\s*\.\s)\s*(?:-\w+\s+)*["']?`;

/** What a script must leave alone, and why. */
const FORBIDDEN: ReadonlyArray<readonly [RegExp, string]> = [
  [
    /--register[-_]with[-_]taints[= ]|\bregisterWithTaints["']?:/,
    "the kubelet keeps only one list of taints. Put them in the pool's taints",
  ],
  [
    /--kubelet-extra-args|\bKUBELET_EXTRA_ARGS=/,
    "it would replace the flag that carries the taints. Put the flags in the pool's kubeletExtraArgs",
  ],
  [
    new RegExp(
      String.raw`metadata/oke_init_script|${COMMAND_START}(?:[\w/.]*oke-(?:init|install)\.sh|[\w/]*\boke bootstrap)`,
      'm',
    ),
    "the pool runs OKE's bootstrap itself, and only the first run sets taints. Remove that step",
  ],
  [/(?:touch|>)\s*\/etc\/\.oke_init_complete/, "OKE's bootstrap would then do nothing. Remove that step"],
];

/** A script of the user's. What its tokens hold is not checked. */
export const bootstrapScript: Rule = is.all(is.string, (script: string, name) => {
  if (/^(#cloud-config|Content-Type:|#!(?!.*\b(ba)?sh\b))/.test(script)) {
    return `${name} starts with "${script.split('\n')[0]}", but it is run by bash. Give a shell script.`;
  }
  if (script.includes('\0')) {
    return `${name} holds a NUL character, which bash would drop. Remove it.`;
  }
  const code = script.replace(/^\s*#.*$/gm, '');
  const [pattern, reason] = FORBIDDEN.find(([forbidden]) => forbidden.test(code)) ?? [];
  return pattern && `${name} must not contain "${pattern.exec(code)![0].trim()}": ${reason}.`;
});
