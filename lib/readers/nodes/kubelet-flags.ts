/** Finds what a start-up script or a list of flags tells the kubelet. The text may hold symbols. */
import { Reserves, reservesInFlags } from './reserves';
import { Requirements } from '../../kubernetes/label-values';
import { parseTaint, Taint, TaintEffect } from '../../kubernetes/taint';
import { countIn, OrUnknown, UNKNOWN } from '../../util/unknown';
import { labelsFrom } from '../terraform/language/arguments';
import { isSymbolic, masked, NAMELESS, nameOf } from '../terraform/language/symbols';

export const UNKNOWN_TAINT: Taint = { key: UNKNOWN, value: UNKNOWN, effect: UNKNOWN as TaintEffect };

/** What is left out stays as the cloud has it. */
export interface KubeletSettings {
  readonly taints?: readonly Taint[];
  readonly labels?: Requirements;
  readonly maxPods?: OrUnknown<number>;
}

export interface KubeletFlags extends KubeletSettings {
  readonly taints: readonly Taint[];
  readonly reserves: Reserves;
  /** Something unknown stands where there may be more flags. */
  readonly mayHaveMore: boolean;
}

/** Compressed bytes, and a MIME part that is encoded. */
export const OPAQUE = /[\0\ufffd]|^Content-Transfer-Encoding:\s*base64/im;

const SUBSTITUTION = /\$\((?:[^()]|\([^()]*\))*\)|\$\{[^}]*\}|`[^`]*`|\$\w+/g;
const EXTRA_ARGUMENTS =
  /(?:--kubelet-extra-args[=\s]|-KubeletExtraArgs\s|KUBELET_EXTRA_ARGS=)[\s\\]*(?:"([^"]*)"|'([^']*)'|(\S+))/g;

/** Less its comments, and with a symbol for what only the node's shell knows. */
export function codeOf(script: string): string {
  return script.replace(/^\s*#.*$/gm, '').replace(SUBSTITUTION, NAMELESS);
}

export function kubeletFlagsIn(script: string): KubeletFlags {
  const code = codeOf(script);
  const valuesOf = (name: string): string[] =>
    Array.from(
      code.matchAll(new RegExp(String.raw`--${name}[= ]\s*(?:\\?["'])?([^\s"'\\]*)`, 'g')),
      ([, value]) => value,
    );
  const words = [...code.matchAll(EXTRA_ARGUMENTS)].flatMap((match) => match.slice(1).join('').split(/\s+/));
  const lines = code.split('\n').map((line) => line.replace(/^[\s-]*["']?|["']?\s*$/g, ''));
  const itemsOf = (list = ''): string[] => list.split(',').filter((item) => item !== '');
  const last = (name: string): string | undefined => valuesOf(name).pop();
  const maxPods = last('max-pods');
  return {
    // The kubelet keeps the last list of taints, and adds up the lists of labels.
    taints: itemsOf(last('register-with-taints')).map(taintIn),
    labels: labelsFrom(valuesOf('node-labels').flatMap((list) => itemsOf(list).map(labelIn))),
    maxPods: maxPods === undefined ? undefined : countIn(maxPods),
    reserves: reservesInFlags((name) => masked(last(name))),
    mayHaveMore: [...words, ...lines].some((text) => text === NAMELESS || nameOf(text) !== undefined),
  };
}

/** From the kubelet's spelling. */
export function taintIn(text: string): Taint {
  const taint = masked(parseTaint(text));
  return isSymbolic(text) && !taint.effect ? UNKNOWN_TAINT : taint;
}

function labelIn(text: string): [string, string] {
  const [key, value = ''] = text.split('=');
  return masked([key, value]);
}

export const HIDDEN_USER_DATA =
  'Some of its user data cannot be read before the apply. That part is assumed to add no taint, and may add any label.';
