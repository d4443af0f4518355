import { base64 } from '../../../terraform/text';
import { isToken, splitAtTokens } from '../../../terraform/tokens';

const BOUNDARY = 'cdktf-schedulable-part';

export interface MimePart {
  readonly contentType: string;
  readonly body: string;
}

/** The multipart form that cloud-init, nodeadm, EKS and Karpenter all read. */
export function multipart(parts: readonly MimePart[]): string {
  return [
    'MIME-Version: 1.0',
    `Content-Type: multipart/mixed; boundary="${BOUNDARY}"`,
    '',
    ...parts.flatMap(({ contentType, body }) => [`--${BOUNDARY}`, `Content-Type: ${contentType}`, '', body]),
    `--${BOUNDARY}--`,
    '',
  ].join('\n');
}

/** A script that is known to be ASCII and to hold no boundary. */
export function shellPart(body: string): MimePart {
  return { contentType: 'text/x-shellscript; charset="us-ascii"', body };
}

/** A part that runs exactly the user's bytes, whatever they or the values of their tokens are. */
export function userScriptPart(script: string): MimePart {
  const isPlain = !isToken(script) && /^[\t\n -~]*$/.test(script) && !script.includes(BOUNDARY);
  return shellPart(isPlain ? script : selfDecoding(script));
}

/**
 * A Content-Transfer-Encoding header would be shorter, but what merges user data need not keep a part's headers.
 * The script is written beside its wrapper, because hardened images mount /tmp with noexec.
 */
function selfDecoding(script: string): string {
  const pieces = splitAtTokens(script)
    .map((part, index) => (index % 2 === 0 ? Buffer.from(part).toString('base64') : base64(part)))
    .filter((piece) => piece !== '');
  return [
    '#!/bin/bash',
    'set -euo pipefail',
    'install -m 700 /dev/null "$0.decoded"',
    `for piece in ${pieces.map((piece) => `'${piece}'`).join(' ')}; do`,
    '  base64 -d <<< "$piece"',
    'done > "$0.decoded"',
    'exec "$0.decoded"',
    '',
  ].join('\n');
}
