/** Reads the metadata of an OKE pool that the library did not write. It may hold symbols. */
import { KUBELET_FLAGS_KEY, OkePoolContext } from './node-pool';
import { UNKNOWN } from '../../util/unknown';
import { codeOf, kubeletFlagsIn, OPAQUE } from '../nodes/kubelet-flags';
import { Arguments, labelsFrom, textAt } from '../terraform/language/arguments';
import { fromBase64 } from '../terraform/language/functions';
import { isSymbolic, NAMELESS } from '../terraform/language/symbols';

export interface StartUp extends Pick<OkePoolContext, 'labels'> {
  /** The kubelet's flags, on one line. */
  readonly flags: string;
  /** Some of its script cannot be read. */
  readonly isHidden: boolean;
  /** It has no script, or the library's own with none of a user's in it. */
  readonly isStock: boolean;
}

/** The library's script says this when it fails, and writes each script of a user's to this file. */
export const [FAILURE_TEXT, USER_SCRIPT_FILE] = ['OKE node start-up failed', '$work/script.sh'];

/** OKE's bootstrap takes the flags as one word after the option, and the last such option. */
const FLAGS = /--kubelet-extra-args\s+(?:\\\s+)?(?:"([^"]*)"|'([^']*)'|(\S+))/g;

/** Only a script is known to reach the kubelet. The metadata's own key counts where no script can be read. */
export function readStartUp(metadata: Arguments): StartUp {
  const [encoded, stated] = ['user_data', KUBELET_FLAGS_KEY].map((key) => {
    const text = textAt(metadata, key) ?? (Object.keys(metadata).some(isSymbolic) ? UNKNOWN : '');
    return text === UNKNOWN ? NAMELESS : text;
  });
  const script = fromBase64(encoded);
  const given = [...codeOf(script).matchAll(FLAGS)].pop()?.slice(1).join('');
  const words = (given ?? stated).split(/[\\\s]+/);
  // A word that is unknown as a whole may be any flag, or none.
  const flags = words.filter((word) => word.startsWith('-') || !isSymbolic(word)).join(' ');
  const isHidden = flags !== words.join(' ') || kubeletFlagsIn(script).mayHaveMore || OPAQUE.test(script);
  const labels = { ...kubeletFlagsIn(flags).labels, ...(isHidden && labelsFrom([[UNKNOWN, UNKNOWN]])) };
  const isStock = script === '' || (script.includes(FAILURE_TEXT) && !script.includes(USER_SCRIPT_FILE));
  return { flags, labels, isHidden, isStock };
}
