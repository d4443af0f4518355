import { Precondition } from 'cdktf';
import { IConstruct } from 'constructs';
import { KUBELET_FLAGS_KEY } from '../../../../readers/oke/node-pool';
import { Rule } from '../../../../util/validator';
import { condition } from '../../../terraform/conditions';
import { call, expression } from '../../../terraform/expression';
import * as is from '../../../terraform/rules';
import { base64, escapeTemplate } from '../../../terraform/text';
import { containsToken, replaceTokens } from '../../../terraform/tokens';

/** What OCI allows for all of an instance's metadata. */
const METADATA_LIMIT_BYTES = 32_000;

/** OKE adds its bootstrap and the cluster's certificate to the same metadata, and does not publish their size. */
const METADATA_COMFORT_BYTES = 24_000;

const SHRINK_METADATA = 'Shorten the scripts, or have a short script download the long ones.';

const OWN_KEYS: Record<string, string> = {
  user_data: 'Use preBootstrapScripts and postBootstrapScripts',
  [KUBELET_FLAGS_KEY]: 'Use taints and kubeletExtraArgs',
  ssh_authorized_keys: 'Use sshPublicKey',
  oke_init_script: 'Remove it',
};

export interface MetadataParts {
  readonly userData: string;
  /** Those that `userData` gives the kubelet. */
  readonly kubeletFlags: string;
  /** Those that the autoscaler is to read. */
  readonly statedFlags: string;
  readonly extra: Record<string, string>;
  /** OKE puts it in the metadata too. */
  readonly sshPublicKey?: string;
}

/** Metadata of the user's. Its keys must be known, to keep them apart from the pool's own. */
export const extraMetadata: Rule = is.all(is.spelledOut(is.map(is.text, is.string)), (value, name) => {
  const key = Object.keys(value).find((given) => Object.hasOwn(OWN_KEYS, given));
  return key && `${name} cannot set ${key}, which the pool or OKE writes. ${OWN_KEYS[key]}.`;
});

/** The `node_metadata` argument. */
export function nodeMetadata({ userData, statedFlags, extra }: MetadataParts): Record<string, string> {
  // Scaling from zero, the cluster autoscaler learns a pool's taints from this key alone.
  return { ...escapeTemplate({ ...extra, ...flagsEntry(statedFlags) }), user_data: base64(userData) };
}

export function metadataProblem(parts: MetadataParts): string | undefined {
  const bytes = knownBytes(parts);
  return bytes > METADATA_LIMIT_BYTES
    ? `The node metadata takes ${bytes} bytes with its scripts in base64, and OCI allows ${METADATA_LIMIT_BYTES}. ${SHRINK_METADATA}`
    : undefined;
}

export function metadataNotes(parts: MetadataParts): string[] {
  const bytes = knownBytes(parts);
  return bytes > METADATA_COMFORT_BYTES
    ? [
        `The node metadata takes ${bytes} of OCI's ${METADATA_LIMIT_BYTES} bytes, and OKE adds its own. ${SHRINK_METADATA}`,
      ]
    : [];
}

/** The size of the metadata as JSON. A token counts as nothing. */
function knownBytes(parts: MetadataParts): number {
  const knownText = (text: string): string => replaceTokens(text, () => '');
  const entries = instanceMetadata(parts, Buffer.from(knownText(parts.userData)).toString('base64'));
  return Buffer.byteLength(knownText(JSON.stringify(entries)));
}

/** Has Terraform measure metadata that holds tokens. */
export function sizePreconditions(pool: IConstruct, parts: MetadataParts): Precondition[] {
  if (!containsToken(parts)) {
    return [];
  }
  const entries = instanceMetadata(parts, call('base64encode', parts.userData));
  // `length` counts characters; base64 turns the bytes into characters, three to four.
  const fits = expression`length(base64encode(jsonencode(${entries}))) * 3 / 4 <= ${METADATA_LIMIT_BYTES}`;
  return [
    condition(pool, fits, `The node metadata is past OCI's limit of ${METADATA_LIMIT_BYTES} bytes. ${SHRINK_METADATA}`),
  ];
}

function instanceMetadata({ extra, statedFlags, sshPublicKey }: MetadataParts, encodedUserData: unknown): object {
  return { ...extra, ...flagsEntry(statedFlags), ssh_authorized_keys: sshPublicKey, user_data: encodedUserData };
}

function flagsEntry(kubeletFlags: string): Record<string, string> {
  return kubeletFlags ? { [KUBELET_FLAGS_KEY]: kubeletFlags } : {};
}
