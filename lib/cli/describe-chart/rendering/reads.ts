/** What each template can read, and so which values it cannot tell apart. */
import { among, EVERYTHING, keyOf, overlaps, Reads, readsOfPaths, ROOT, Settings } from './settings';
import { ValuesPath } from '../../../readers/charts/description/description-format';
import { joinPath, valueAt } from '../../../readers/charts/values/values-path';
import { cached, isPlainObject, unique } from '../../../util/collections';
import { inScope } from '../chart/chart';
import { truthOf } from '../templates/evaluate';
import { Call, callsIn, Expression, referencedPaths, referencesIn, UNLISTED, UNTRACED } from '../templates/expression';
import { Outline } from '../templates/outline';
import { parseTemplate, Step } from '../templates/template-parser';
import { KIND, OutlinedFile } from '../templates/templates';
import { merged, Values, withValues } from '../values';

/** A condition in a template. */
export interface Gate {
  readonly reads: Reads;
  /** Undefined where only helm can tell. */
  readonly truth: (settings: Settings) => boolean | undefined;
}

/** What decides the output of a template. */
interface Inputs {
  readonly reads: Reads;
  /** Those of them that it reads for more than the truth of a condition. */
  readonly body: Reads;
  /** The same for any settings with which it writes the same. */
  readonly signature: (settings: Settings) => string;
}

/** The signature of settings with which a template writes no object. */
export const SILENT = 'silent';

const CHANGES_ITS_ARGUMENT = /^(set|unset|(must)?merge(Overwrite)?)$/i;

export class TemplateReads {
  private readonly inputs = new Map<string, Inputs>();
  private readonly effective: Values;
  /** The values that a template changes, for the other templates too. */
  private readonly changed: ReadonlyArray<{ readonly path: ValuesPath; readonly reads: readonly ValuesPath[] }>;

  constructor(
    private readonly outline: Outline,
    private readonly defaults: Values,
    given: Values,
  ) {
    this.effective = merged(defaults, given);
    this.changed = outline.files.flatMap(({ steps, ownSteps, scope }) => {
      const paths = steps.flatMap(({ action }) => callsIn(action).flatMap((call) => targetOf(call, scope)));
      const reads = paths.length > 0 ? this.pathsIn(ownSteps, scope) : [];
      return unique(paths).map((path) => ({ path, reads }));
    });
  }

  public of(source: string): Inputs {
    return cached(this.inputs, source, () => {
      const file = this.outline.fileAt(source);
      return file ? this.inputsOf(file) : plainInputs(EVERYTHING);
    });
  }

  /** Assumes that a template reads every value, once a render has shown that it reads more than its text says. */
  public widen(source: string): void {
    this.inputs.set(source, plainInputs(EVERYTHING));
  }

  /** For an expression as a template of that scope writes it. */
  public gate(action: Expression, scope: readonly string[]): Gate {
    const paths = this.pathsOf(action, scope, new Set(), true);
    const reads = readsOfPaths([...paths, ...this.changesTo(paths)]);
    const isChanged = this.changesTo(paths).length > 0;
    const answers = new Map<string, boolean | undefined>();
    const work = (settings: Settings): boolean | undefined => {
      const own = [...among(settings, reads)];
      const values = withValues(
        this.effective,
        own.map(([path, value]) => [path, value === undefined ? valueAt(this.defaults, path) : value]),
      );
      return truthOf(action, {
        value: (keys) => (keys.includes('') ? undefined : (at(values, joinPath(inScope(scope, keys))) ?? null)),
        helper: (name) => this.outline.helper(name),
      });
    };
    const truth = (settings: Settings): boolean | undefined =>
      cached(answers, keyOf(settings, reads), () => work(settings));
    return { reads, truth: isChanged ? () => undefined : truth };
  }

  private inputsOf({ steps, ownSteps, scope, guards }: OutlinedFile): Inputs {
    const writers = steps.filter(({ text }) => text.match(KIND));
    const around = new Set(writers.flatMap((step) => step.guards));
    const isGate = ({ keyword, action }: Step): boolean =>
      keyword === 'if' && (around.has(action) || 'call' in action) && !callsIn(action).includes(UNTRACED);
    const gates = new Map(ownSteps.filter(isGate).map(({ action }) => [action, this.gate(action, scope)]));
    // A variable counts where it is used.
    const rest = ownSteps.filter((step) => !isGate(step) && !(step.declares && !changesAnything(step)));
    const conditions = guards.flatMap(referencedPaths);
    const paths = [...conditions, ...this.pathsIn(rest, scope)];
    const body = readsOfPaths(unique([...paths, ...this.changesTo(paths)]));
    const signature = (settings: Settings): string => {
      const truths = new Map([...gates].map(([action, gate]) => [action, gate.truth(settings)]));
      const isOff = (step: Step): boolean => step.guards.some((guard) => truths.get(guard) === false);
      const states = [...gates].map(([action, gate]) => truths.get(action) ?? keyOf(settings, gate.reads));
      return writers.length > 0 && writers.every(isOff) ? SILENT : `${states} ${keyOf(settings, body)}`;
    };
    const readers = [body, ...[...gates.values()].map(({ reads }) => reads)];
    return { body, signature, reads: (path) => readers.some((reads) => reads(path)) };
  }

  private changesTo(paths: readonly ValuesPath[]): ValuesPath[] {
    return this.changed
      .filter(({ path }) => paths.some((other) => overlaps(path, other)))
      .flatMap(({ reads }) => reads);
  }

  /** `seen` holds the helpers and the texts that have been followed. */
  private pathsIn(steps: readonly Step[], scope: readonly string[], seen = new Set<string>()): ValuesPath[] {
    // A checksum reads a whole configuration, and goes where no description looks.
    const kept = steps.filter(({ action, prints }) => !(prints && isChecksum(action)));
    return unique(
      kept.flatMap(({ action, prints, keyword }) => this.pathsOf(action, scope, seen, prints || keyword === 'range')),
    );
  }

  private pathsOf(action: Expression, scope: readonly string[], seen: Set<string>, isUsed: boolean): ValuesPath[] {
    const once = (key: string, steps: () => readonly Step[]): ValuesPath[] =>
      seen.has(key) ? [] : this.pathsIn(steps(), scope, seen.add(key));
    const calls = callsIn(action);
    // To name a map, or to ask whether it is set, reads none of its members.
    const paths = referencesIn(action)
      .flatMap(({ keys }) => pathsAt(scope, keys))
      .filter((path) => isUsed || !('keys' in action) || !isFilledMap(at(this.effective, path)));
    const included = calls.flatMap(({ call, args: [first] }): ValuesPath[] => {
      if (call === 'include' || call === 'template') {
        const name = first && 'literal' in first ? `${first.literal}` : undefined;
        return name === undefined ? pathsAt(scope, []) : once(name, () => this.outline.helper(name));
      }
      return call === UNLISTED.call ? pathsAt(scope, []) : [];
    });
    // A helper may hand any value that it is given to `tpl`.
    const texts = calls.some(({ call }) => ['tpl', 'include', 'template'].includes(call))
      ? paths.flatMap((path) => templatesIn(at(this.effective, path)))
      : [];
    return [...paths, ...included, ...texts.flatMap((text) => once(text, () => parseTemplate(text).steps))];
  }
}

function plainInputs(reads: Reads): Inputs {
  return { reads, body: reads, signature: (settings) => keyOf(settings, reads) };
}

function at(values: Values, path: ValuesPath): unknown {
  return path === ROOT ? values : valueAt(values, path);
}

/** All of a subchart's values include the globals. */
function pathsAt(scope: readonly string[], keys: readonly string[]): ValuesPath[] {
  const named = keys.includes('') ? keys.slice(0, keys.indexOf('')) : keys;
  return [joinPath(inScope(scope, named)), ...(named.length === 0 ? ['global'] : [])];
}

function targetOf({ call, args: [target, key] }: Call, scope: readonly string[]): ValuesPath[] {
  if (!CHANGES_ITS_ARGUMENT.test(call) || !target) {
    return [];
  }
  const isRoot = key !== undefined && 'literal' in key && key.literal === 'Values';
  const isValue = 'keys' in target && !target.through?.includes('deepCopy');
  return isValue ? pathsAt(scope, target.keys) : isRoot ? pathsAt(scope, []) : [];
}

function changesAnything({ action }: Step): boolean {
  return callsIn(action).some(({ call }) => CHANGES_ITS_ARGUMENT.test(call));
}

function isChecksum(action: Expression): boolean {
  if (!('call' in action) || action.args.length === 0) {
    return false;
  }
  return ['quote', 'trunc'].includes(action.call) ? isChecksum(action.args.at(-1)!) : /^sha\d+sum$/.test(action.call);
}

function isFilledMap(value: unknown): boolean {
  return isPlainObject(value) && Object.keys(value).length > 0;
}

function templatesIn(value: unknown): string[] {
  if (typeof value === 'object' && value !== null) {
    return Object.values(value).flatMap(templatesIn);
  }
  return typeof value === 'string' && value.includes('{{') ? [value] : [];
}
