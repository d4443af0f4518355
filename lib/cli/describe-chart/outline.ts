import { Chart, inScope, TemplateFile } from './chart';
import { Call, callsIn, Expression, referencesIn, UNKNOWN, UNTRACED } from './expression';
import { parseTemplate, Step } from './template-parser';
import { uniqueByValue } from './values';
import { isAmount, Nesting, nestingsOf } from './yaml-nesting';
import { podTemplateOf } from '../../kubernetes/pod-template';
import { ValuesPath } from '../../readers/charts/description-format';
import { joinPath } from '../../readers/charts/values-path';

/** A place in a template that may write an object that makes pods. */
export interface PodSite {
  readonly source: string;
  /** Undefined where an action writes it. */
  readonly kind?: string;
  readonly guard: Expression;
  /** Its name ends in a hash, a time or a random string. */
  readonly volatileName: boolean;
}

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

const KIND = /^kind: *["']?(\w*)/gm;
const POD_WORDS = /tolerations|nodeSelector:|containers:|^ {2}replicas:/im;
/** Kinds that share a file with a workload or quote a pod spec. Leaving them out only saves renders. */
const PODLESS = /^(ConfigMap|Secret|Service.*|.*Role(Binding)?|CustomResourceDefinition|PodDisruptionBudget)$/;
const VOLATILE = /^(rand[A-Z].*|uuidv4|now|sha\d+sum|adler32sum)$/;

/** What a chart's templates suggest trying. A wrong suggestion costs a render and changes no result. */
export class Outline {
  public readonly podSites: readonly PodSite[];
  private readonly helpers = new Map<string, readonly Step[]>();
  private readonly files: readonly (TemplateFile & { readonly steps: readonly Step[] })[];

  constructor(chart: Chart) {
    const parsed = chart.templates.map((file) => ({ ...file, ...parseTemplate(file.text) }));
    for (const { helpers } of [...parsed].reverse()) {
      helpers.forEach((steps, name) => this.helpers.set(name, steps));
    }
    this.files = parsed
      .filter(({ source }) => !/\/(_[^/]*|NOTES\.txt)$/.test(source))
      .map((file) => ({ ...file, steps: this.withHelpers(file.steps, new Set()) }));
    this.podSites = this.files.flatMap((file) => this.sitesIn(file, file.steps));
  }

  /** Every path that a template with pods reads. */
  public pathsRead(): ValuesPath[] {
    return this.pathsIn(() => true);
  }

  /** The paths that are printed straight after `field:`, whatever their names. */
  public pathsPrintedAt(field: string): ValuesPath[] {
    const label = new RegExp(`(^|\\s)${field}:\\s*$`);
    return this.pathsIn((step) => step.prints && label.test(step.text));
  }

  /** The paths that the templates of pods and of the other kinds read; with a field, those printed straight after it. */
  public detailPaths(field?: string): ValuesPath[] {
    const label = new RegExp(`(^|[\\s{])${field}:\\s*["']?$`);
    const files = this.files.filter((file) => this.hasPods(file) || file.steps.some(writesOther));
    // The label holds until more text follows, across an `if` or an `else`.
    let text = '';
    return this.pathsIn((step) => {
      text = step.text.trim() === '' ? text : step.text;
      return field === undefined || (step.prints && label.test(text));
    }, files);
  }

  /** The paths that the templates of pods print at some place in the YAML. */
  public pathsPrintedIn(isWanted: (nesting: Nesting) => boolean): ValuesPath[] {
    const files = this.files.filter((file) => this.hasPods(file));
    return uniqueByValue(
      files.flatMap((file) => {
        const nestings = nestingsOf(file.steps);
        const steps = file.steps.filter((step, index) => step.prints && isWanted(nestings[index]));
        return this.pathsIn(() => true, [{ ...file, steps }]);
      }),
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
    const { steps = [], scope = [] } = this.files.find((file) => file.source === source) ?? {};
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
      uniqueByValue(referencesIn(this.resolved({ call: 'and', args }, scope)).map(({ keys }) => joinPath(keys)));
    return { printed: pathsOf(printed), guards: pathsOf(guards) };
  }

  /** What is true where a `fail` or a `required` stopped a render, given helm's message. */
  public causeOf(stderr: string): Expression | undefined {
    const [, source, line] = /execution error at \((.+?):(\d+):\d+\)/.exec(stderr) ?? [];
    const file = this.files.find((candidate) => candidate.source === source);
    const refuses = (call: Call): boolean => call.call === 'fail' || call.call === 'required';
    const step = file?.steps.find((other) => other.line === Number(line) && callsIn(other.action).some(refuses));
    if (!file || !step) {
      return undefined;
    }
    const required = callsIn(step.action).filter(({ call }) => call === 'required');
    const missing = required.map(({ args }) => ({ call: 'not', args: args.slice(-1) }));
    return this.resolved({ call: 'and', args: [...step.guards, ...missing] }, file.scope);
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

  private sitesIn(file: TemplateFile, steps: readonly Step[]): PodSite[] {
    const mentionsPods = steps.some((step) => POD_WORDS.test(step.text));
    return steps.flatMap((step, index) =>
      [...step.text.matchAll(KIND)].flatMap(([, kind]) => {
        if (!podTemplateOf({ kind }) && (!mentionsPods || PODLESS.test(kind))) {
          return [];
        }
        const guards = kind ? step.guards : [...step.guards, anyWorkloadKind(step.action)];
        // Whatever was read before the object may be what an untraced field holds.
        const hints = guards.some((guard) => callsIn(guard).includes(UNTRACED))
          ? [{ call: UNTRACED.call, args: steps.slice(0, index).map(({ action }) => action) }]
          : [];
        const own = this.resolved({ call: 'and', args: [...guards, ...hints] }, file.scope);
        const guard = { call: 'and', args: [...file.guards, own] };
        return [{ source: file.source, kind: kind || undefined, guard, volatileName: hasVolatileName(steps, index) }];
      }),
    );
  }

  /** The steps, each followed by those of the helpers that it is the first to include. */
  private withHelpers(steps: readonly Step[], seen: Set<string>): Step[] {
    return steps.flatMap((step) => [
      step,
      ...callsIn(step.action)
        .flatMap((call) => this.withHelpers(this.stepsIncludedBy(call, seen), seen))
        .map((inner) => ({ ...inner, line: step.line, guards: [...step.guards, ...inner.guards] })),
    ]);
  }

  private stepsIncludedBy({ call, args: [name] }: Call, seen: Set<string>): readonly Step[] {
    if (!['include', 'template'].includes(call) || !name || !('literal' in name) || seen.has(`${name.literal}`)) {
      return [];
    }
    seen.add(`${name.literal}`);
    return this.helpers.get(`${name.literal}`) ?? [];
  }

  /** With keys from the root of the values, and with the actions of each helper as arguments of its `include`. */
  private resolved(root: Expression, scope: readonly string[]): Expression {
    const seen = new Set<string>();
    const done = new Map<Expression, Expression>();
    const resolve = (part: Expression): Expression => {
      if ('keys' in part) {
        const keys = inScope(scope, part.keys);
        return isPath(keys) ? { keys } : UNKNOWN;
      }
      if ('call' in part && !done.has(part)) {
        const included = this.stepsIncludedBy(part, seen).map((step) => step.action);
        done.set(part, { call: part.call, args: [...part.args, ...included].map(resolve) });
      }
      return done.get(part) ?? part;
    };
    return resolve(root);
  }
}

function writesOther({ text }: Step): boolean {
  return [...text.matchAll(KIND)].some(([, kind]) => OTHER_KINDS.includes(kind));
}

function isPath(keys: readonly string[]): boolean {
  return keys.length > 0 && !keys.includes('');
}

function anyWorkloadKind(kind: Expression): Expression {
  const options = ['Deployment', 'DaemonSet', 'StatefulSet'];
  return 'keys' in kind
    ? { call: 'has', args: [kind, { call: 'list', args: options.map((literal) => ({ literal })) }] }
    : kind;
}

function hasVolatileName(steps: readonly Step[], kindIndex: number): boolean {
  const rest = steps.slice(kindIndex);
  const name = rest.find((step) => /^ {2}name:/m.test(step.text));
  // The action must be on the line of the name. Helpers are not followed: many hash only a name that is too long.
  return (
    name !== undefined &&
    /(^|\n) {2}name:.*$/.test(name.text) &&
    rest.some(
      (step) =>
        step.line === name.line &&
        step.guards === name.guards &&
        callsIn(step.action).some(({ call }) => VOLATILE.test(call)),
    )
  );
}
