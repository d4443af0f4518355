/** Where an action stands in the YAML that its template writes, as far as indentation shows. */
import { Step } from './template-parser';

export interface Nesting {
  /** The last key that was written, after those that it is under. The first key of a list's item keeps its `- `. */
  readonly keys: readonly string[];
  /** The action is on the line of the last key. */
  readonly isInline: boolean;
}

const KEY_LINE = /^( *)((?:- +)?)["']?([\w./-]+)["']?:(?: |$)/;

/** One for each step. */
export function nestingsOf(steps: readonly Step[]): Nesting[] {
  let open: Array<{ readonly key: string; readonly column: number }> = [];
  let isInline = false;
  return steps.map(({ text }) => {
    for (const line of text.split('\n').slice(1)) {
      const [, indent, dash, key] = KEY_LINE.exec(line) ?? [];
      isInline = key !== undefined;
      if (isInline) {
        const column = indent.length + dash.length;
        open = [...open.filter((outer) => outer.column < column), { key: dash ? `- ${key}` : key, column }];
      }
    }
    return { keys: open.map(({ key }) => key), isInline };
  });
}

/** After one request or limit, whatever its resource. */
export function isAmount({ keys }: Nesting): boolean {
  return ['requests', 'limits'].includes(keys[keys.length - 2]);
}

/** Below the name of a volume, where its source goes. */
export function isVolumeSource({ keys, isInline }: Nesting): boolean {
  return !isInline && keys.slice(-2).join() === 'volumes,- name';
}
