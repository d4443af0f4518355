import { callsIn, Expression, referencedPaths, referencesIn, UNTRACED } from './expression';
import { Step } from './template-parser';
import { isPath, KIND, OutlinedFile, Templates } from './templates';
import { uniqueByValue } from '../values';
import { isAmount, Nesting, nestingsOf } from './yaml-nesting';
import { podTemplateOf } from '../../../kubernetes/pod-template';
import { ValuesPath } from '../../../readers/charts/description/description-format';
import { joinPath, splitPath } from '../../../readers/charts/values/values-path';
import { cached } from '../../../util/collections';
import { inScope, TemplateFile } from '../chart/chart';

/** Something that a template writes only if a guard holds. */
export interface GuardedText {
  readonly source: string;
  readonly guard: Expression;
}

/** The kinds that make no pods, and that a description holds. */
export const OTHER_KINDS: readonly string[] = [
  'CSIDriver',
  'HorizontalPodAutoscaler',
  'LimitRange',
  'PersistentVolumeClaim',
  'PodDisruptionBudget',
  'PriorityClass',
  'ScaledObject',
  'StorageClass',
];

/** What a chart's templates suggest trying. A wrong suggestion costs a render and changes no result. */
export class Outline extends Templates {
  private readonly answers = new Map<unknown, unknown>();

  /** Whether a template can write only one object of a kind, which is then the same object under any name. */
  public writesOne(source: string, kind: string): boolean {
    return this.once(`one ${kind} in ${source}`, () => {
      const steps = this.fileAt(source)?.steps ?? [];
      const writers = (among: readonly Step[]): Step[] =>
        among.flatMap((step) =>
          [...step.text.matchAll(KIND)].flatMap(([, each]) => ((each || kind) === kind ? step : [])),
        );
      const included = steps.flatMap(({ action }) =>
        callsIn(action).map((call) => this.stepsIncludedBy(call, new Set())),
      );
      const isIncludedTwice = included.some(
        (helper, index) => included.indexOf(helper) < index && writers(this.withHelpers(helper, new Set())).length > 0,
      );
      const [first, ...others] = writers(steps);
      return first !== undefined && !first.repeats && others.length === 0 && !isIncludedTwice;
    });
  }

  /** Whether a template may take a field from a value that it does not name, as a helper does with its argument. */
  public hidesSourceOf(source: string, field: string): boolean {
    return this.once(`${field} in ${source}`, () => {
      const steps = this.fileAt(source)?.steps ?? [];
      const naming = steps.filter(({ code }) => code.includes(field));
      const isPlain = ({ action }: Step): boolean =>
        referencesIn(action).some(({ keys }) => keys.some((key) => key.includes(field))) &&
        !callsIn(action).includes(UNTRACED);
      // A custom resource may print a whole map, and a key that is guessed would arrive though nothing reads it.
      const isBuiltIn = this.podSites.some((site) => site.source === source && (!site.kind || podTemplateOf(site)));
      return naming.length === 0 ? isBuiltIn : !naming.every(isPlain);
    });
  }

  /** Whether a template prints the value without making YAML or JSON of it. */
  public printsAsItIs(source: string, path: ValuesPath): boolean {
    const paths = this.once(`as they are in ${source}`, () =>
      this.pathsIn(
        ({ prints, repeats, action }) =>
          prints && !repeats && !callsIn(action).some(({ call }) => /^(must)?to\w*(Yaml|Json)$/i.test(call)),
        this.files.filter((file) => file.source === source),
      ),
    );
    return paths.includes(path);
  }

  /** Whether a template goes through the value and reads fields of its items, which nothing can make up. */
  public isListOfMaps(path: ValuesPath): boolean {
    const paths = this.once('lists of maps', () =>
      this.templates.flatMap(({ steps, scope }) =>
        steps.flatMap(({ keyword, action }) => {
          const readsField = (step: Step): boolean =>
            step.guards.includes(action) && callsIn(step.action).includes(UNTRACED);
          return keyword === 'range' && 'keys' in action && steps.some(readsField)
            ? joinPath(inScope(scope, action.keys))
            : [];
        }),
      ),
    );
    return paths.includes(path);
  }

  /** The paths of values that would land at some keys of a template's object, inside a map that it prints whole. */
  public pathsLeadingTo(source: string, keys: readonly string[]): ValuesPath[] {
    const { ownSteps: steps = [], scope = [] } = this.fileAt(source) ?? {};
    const nestings = nestingsOf(steps);
    return steps.flatMap(({ prints, action, code }, index) => {
      const indent = /indent (\d+)/.exec(code)?.[1];
      const outer = nestings[index].keys.slice(0, indent && !nestings[index].isInline ? Number(indent) / 2 : undefined);
      const isOnTheWay =
        prints && /to(Yaml|Json)/.test(code) && outer.length > 0 && outer.every((key, at) => key === keys[at]);
      const [whole] = isOnTheWay ? referencesIn(action) : [];
      return whole && isPath(whole.keys) ? joinPath([...inScope(scope, whole.keys), ...keys.slice(outer.length)]) : [];
    });
  }

  /** The paths that are another name for a path, since a template merges a map of values into all of them. */
  public aliasesOf(path: ValuesPath): ValuesPath[] {
    const merges = this.once('merges', () =>
      this.files.flatMap(({ steps, scope }) =>
        steps
          .flatMap(({ action }) => callsIn(action))
          .filter(
            ({ call, args: [target] }) =>
              /mergeOverwrite$/i.test(call) && target && 'keys' in target && target.keys.length === 0,
          )
          .flatMap(({ args }) =>
            args.flatMap((arg) => ('keys' in arg && isPath(arg.keys) ? { scope, keys: arg.keys } : [])),
          ),
      ),
    );
    const own = splitPath(path);
    const within = merges.filter(({ scope }) => scope.every((key, index) => key === own[index]));
    return uniqueByValue(within.map(({ scope, keys }) => joinPath([...scope, ...keys, ...own.slice(scope.length)])));
  }

  public pathsReadAnywhere(): ValuesPath[] {
    return this.once('anywhere', () => this.pathsIn(() => true, [...this.files]));
  }

  /** Every path that a template with pods reads. */
  public pathsRead(): ValuesPath[] {
    return this.once('read', () => this.pathsIn(() => true));
  }

  /** The paths that are printed straight after `field:`, whatever their names. */
  public pathsPrintedAt(field: string): ValuesPath[] {
    const label = new RegExp(`(^|\\s)${field}:\\s*$`);
    return this.once(`at ${field}`, () => this.pathsIn((step) => step.prints && label.test(step.text)));
  }

  /** The paths that the templates of pods and of the other kinds read; with a field, those printed straight after it. */
  public detailPaths(field?: string): ValuesPath[] {
    const label = new RegExp(`(^|[\\s{])${field}:\\s*["']?$`);
    // The label holds until more text follows, across an `if` or an `else`, but not in a helper that an `if` asks.
    const texts = new Map<boolean | undefined, string>();
    const isWanted = ({ text, prints, isCaptured }: Step): boolean => {
      if (text.trim() !== '') {
        texts.set(isCaptured, text);
      }
      if (!isCaptured) {
        texts.delete(true);
      }
      return field === undefined || (prints && label.test(texts.get(isCaptured) ?? ''));
    };
    const isStudied = (file: OutlinedFile): boolean => this.hasPods(file) || file.steps.some(writesOther);
    return this.once(`detail ${field}`, () => this.pathsIn(isWanted, this.files.filter(isStudied)));
  }

  /** The paths that the templates of pods print at some place in the YAML. */
  public pathsPrintedIn(isWanted: (nesting: Nesting) => boolean): ValuesPath[] {
    const files = this.files.filter((file) => this.hasPods(file));
    return this.once(isWanted, () =>
      uniqueByValue(
        files.flatMap((file) => {
          const nestings = nestingsOf(file.steps);
          const steps = file.steps.filter((step, index) => step.prints && isWanted(nestings[index]));
          return this.pathsIn(() => true, [{ ...file, steps }]);
        }),
      ),
    );
  }

  /** Where a template writes an object of one of the other kinds. */
  public otherSites(): GuardedText[] {
    return this.files.flatMap(({ source, scope, guards, steps }) =>
      steps.filter(writesOther).map((step) => {
        const own = this.resolved({ call: 'and', args: step.guards }, scope);
        return { source, guard: { call: 'and', args: [...guards, own] } };
      }),
    );
  }

  /** Where a template with pods writes some words or an amount, with the guards that they have beyond those of their object. */
  public guardsOf(words: RegExp): GuardedText[] {
    return this.files
      .filter((file) => this.hasPods(file))
      .flatMap(({ source, scope, steps }) => {
        let ofObject: readonly Expression[] = [];
        const nestings = nestingsOf(steps);
        return steps.flatMap((step, index) => {
          ofObject = step.text.match(KIND) ? step.guards : ofObject;
          const args = step.guards.filter((guard) => !ofObject.includes(guard));
          return args.length > 0 && (words.test(step.text) || (step.text.includes(':') && isAmount(nestings[index])))
            ? { source, guard: this.resolved({ call: 'and', args }, scope) }
            : [];
        });
      });
  }

  /** The paths that a template prints after `image:`, and those that decide whether it writes such a line. */
  public imagePaths(source: string): Record<'printed' | 'guards', ValuesPath[]> {
    const { steps = [], scope = [] } = this.fileAt(source) ?? {};
    const [printed, guards]: Expression[][] = [[], []];
    let ofObject: readonly Expression[] = [];
    let isOnLine = false;
    for (const { text, action, guards: own } of steps) {
      ofObject = text.match(KIND) ? own : ofObject;
      isOnLine = /\simage(Name)?:.*$/.test(text) || (isOnLine && !text.includes('\n'));
      printed.push(...(isOnLine ? [action] : []));
      guards.push(...(/\simage(Name)?:/.test(text) ? own.filter((guard) => !ofObject.includes(guard)) : []));
    }
    const pathsOf = (args: Expression[]): ValuesPath[] =>
      uniqueByValue(referencedPaths(this.resolved({ call: 'and', args }, scope)));
    return { printed: pathsOf(printed), guards: pathsOf(guards) };
  }

  /** What is true where a `fail` or a `required` stopped a render, given helm's message. */
  public causeOf(stderr: string): Expression | undefined {
    const stop = this.stops.find(({ source, line }) => stderr.includes(`execution error at (${source}:${line}:`));
    return stop && this.resolved(stop.condition, stop.scope);
  }

  private once<T>(question: unknown, answer: () => T): T {
    return cached(this.answers, question, answer) as T;
  }

  private hasPods({ source }: TemplateFile): boolean {
    return this.podSites.some((site) => site.source === source);
  }

  private pathsIn(
    wanted: (step: Step) => boolean,
    files = this.files.filter((file) => this.hasPods(file)),
  ): ValuesPath[] {
    const paths = files.flatMap(({ steps, scope }) =>
      steps.filter(wanted).flatMap(({ action }) => referencesIn(action).map(({ keys }) => inScope(scope, keys))),
    );
    return uniqueByValue(paths.filter(isPath).map(joinPath));
  }
}

function writesOther({ text }: Step): boolean {
  return [...text.matchAll(KIND)].some(([, kind]) => OTHER_KINDS.includes(kind));
}
