/** Finds what a start-up script or a list of flags tells the kubelet. The text may hold symbols. */
import { Reserves, reservesInFlags } from './reserves';
import { labelsFrom } from './terraform/arguments';
import { isSymbolic, masked, NAMELESS } from './terraform/symbols';
import { Requirements } from '../kubernetes/label-values';
import { parseTaint, Taint, TaintEffect } from '../kubernetes/taint';
import { OrUnknown, UNKNOWN } from '../util/unknown';

export const UNKNOWN_TAINT: Taint = { key: UNKNOWN, value: UNKNOWN, effect: UNKNOWN as TaintEffect };

/** What is left out stays as the cloud has it. */
export interface KubeletSettings {
  readonly taints?: readonly Taint[];
  readonly labels?: Requirements;
  readonly maxPods?: OrUnknown<number>;
}

export function kubeletFlagsIn(script: string): KubeletSettings & { readonly reserves: Reserves } {
  const code = script.replace(/^\s*#.*$/gm, '');
  const valuesOf = (name: string): string[] =>
    [...code.matchAll(new RegExp(String.raw`--${name}[= ]\s*(?:\\?["'])?([^\s"'\\]*)`, 'g'))].map(([, value]) =>
      // Only the node knows what the shell substitutes.
      value.replace(/[$`].*/, NAMELESS),
    );
  const itemsOf = (list = ''): string[] => list.split(',').filter((item) => item !== '');
  const last = (name: string): string | undefined => valuesOf(name).pop();
  return {
    // The kubelet keeps the last list of taints, and adds up the lists of labels.
    taints: itemsOf(last('register-with-taints')).map(taintIn),
    labels: labelsFrom(valuesOf('node-labels').flatMap((list) => itemsOf(list).map(labelIn))),
    maxPods: podsIn(last('max-pods')),
    reserves: reservesInFlags((name) => masked(last(name))),
  };
}

export function podsIn(value: unknown): OrUnknown<number> | undefined {
  return value === undefined ? undefined : /^\d+$/.test(`${value}`) ? Number(value) : UNKNOWN;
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
