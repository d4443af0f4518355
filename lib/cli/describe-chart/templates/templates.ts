import { Call, callsIn, Expression, UNKNOWN, UNTRACED, WRITES_KIND } from './expression';
import { parseTemplate, Step } from './template-parser';
import { isCustom, MAKES_NO_PODS } from '../../../kubernetes/custom-resources';
import { podTemplateOf } from '../../../kubernetes/pod-template';
import { Chart, inScope, isManifest, TemplateFile } from '../chart/chart';

/** A place in a template that may write an object that makes pods. */
export interface PodSite {
  readonly source: string;
  /** Undefined where an action writes it. */
  readonly kind?: string;
  readonly guard: Expression;
  /** Its name ends in a hash, a time or a random string. */
  readonly volatileName: boolean;
}

/** A `fail` or a `required`. */
export interface Stop extends Pick<TemplateFile, 'source' | 'scope'> {
  readonly line: number;
  /** What is true where it stops a render, as its template writes it. */
  readonly condition: Expression;
  /** The condition names all the values that it reads. */
  readonly isTraced: boolean;
}

export interface OutlinedFile extends TemplateFile {
  readonly ownSteps: readonly Step[];
  /** With those of its helpers. */
  readonly steps: readonly Step[];
}

export const KIND = /^kind: *["']?(\w*)/gm;
/** The kinds among which a chart's value may choose. */
export const WORKLOAD_KINDS = ['Deployment', 'DaemonSet', 'StatefulSet'];
const POD_WORDS = /tolerations|nodeSelector:|containers:|^ {2}replicas:/im;
/** Kinds that share a file with a workload or quote a pod spec. Leaving them out only saves renders. */
const PODLESS = /^(ConfigMap|Secret|Service.*|.*Role(Binding)?|CustomResourceDefinition|PodDisruptionBudget)$/;
const VOLATILE = /^(rand[A-Z].*|uuidv4|now|sha\d+sum|adler32sum)$/;

/** A chart's templates with their helpers in place, and where they write pods or stop a render. */
export class Templates {
  public readonly podSites: readonly PodSite[];
  public readonly stops: readonly Stop[];
  public readonly files: readonly OutlinedFile[];
  private readonly helpers = new Map<string, readonly Step[]>();
  /** Each file with the helpers that it defines, be it rendered or not. */
  protected readonly templates: ReadonlyArray<Pick<OutlinedFile, 'steps' | 'scope'>>;

  constructor(chart: Chart) {
    const parsed = chart.templates.map((file) => ({ ...file, ...parseTemplate(file.text) }));
    for (const { helpers } of [...parsed].reverse()) {
      helpers.forEach((steps, name) => this.helpers.set(name, steps));
    }
    this.templates = parsed.map(({ steps, helpers, scope }) => ({
      scope,
      steps: [...steps, ...[...helpers.values()].flat()],
    }));
    this.files = parsed
      .filter(isManifest)
      .map((file) => ({ ...file, ownSteps: file.steps, steps: this.withHelpers(file.steps, new Set()) }));
    this.podSites = this.files.flatMap((file) => this.sitesIn(file, file.steps));
    this.stops = this.files.flatMap(stopsIn);
  }

  public fileAt(source: string): OutlinedFile | undefined {
    return this.files.find((file) => file.source === source);
  }

  public helper(name: string): readonly Step[] {
    return this.helpers.get(name) ?? [];
  }

  /** The steps, each followed by those of the helpers that it is the first to include. */
  protected withHelpers(steps: readonly Step[], seen: Set<string>): Step[] {
    return steps.flatMap((step) => [
      step,
      ...callsIn(step.action)
        .flatMap((call) => this.withHelpers(this.stepsIncludedBy(call, seen), seen))
        .map((inner) => ({
          ...inner,
          line: step.line,
          repeats: step.repeats || inner.repeats,
          isCaptured: inner.isCaptured || !step.prints || undefined,
          guards: [...step.guards, ...inner.guards],
        })),
    ]);
  }

  protected stepsIncludedBy({ call, args: [name] }: Call, seen: Set<string>): readonly Step[] {
    if (!['include', 'template'].includes(call) || !name || !('literal' in name) || seen.has(`${name.literal}`)) {
      return [];
    }
    seen.add(`${name.literal}`);
    return this.helpers.get(`${name.literal}`) ?? [];
  }

  /** With keys from the root of the values, and with the actions of each helper as arguments of its `include`. */
  protected resolved(root: Expression, scope: readonly string[]): Expression {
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

  private sitesIn(file: TemplateFile, steps: readonly Step[]): PodSite[] {
    const mentionsPods = steps.some((step) => POD_WORDS.test(step.text));
    return steps.flatMap((step, index) =>
      [...step.text.matchAll(KIND)].flatMap(([, kind]) => {
        const isResource = isCustom(/^apiVersion: *(.*)/m.exec(step.text)?.[1]) && !MAKES_NO_PODS.test(kind);
        if (!podTemplateOf({ kind }) && (!(mentionsPods || isResource) || PODLESS.test(kind))) {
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
}

function stopsIn({ source, scope, steps }: OutlinedFile): Stop[] {
  // A variable carries its `required` to each place where it is used.
  const seen = new Set<Call>();
  return steps.flatMap(({ action, guards, line }) => {
    const calls = callsIn(action).filter((call) => ['fail', 'required'].includes(call.call) && !seen.has(call));
    calls.forEach((call) => seen.add(call));
    const missing = calls
      .filter(({ call }) => call === 'required')
      .map(({ args }) => ({ call: 'missing', args: args.slice(-1) }));
    const condition = { call: 'and', args: [...guards, ...missing] };
    return calls.length > 0 ? { source, scope, line, condition, isTraced: !callsIn(condition).includes(UNTRACED) } : [];
  });
}

export function isPath(keys: readonly string[]): boolean {
  return keys.length > 0 && !keys.includes('');
}

function anyWorkloadKind(kind: Expression): Expression {
  return 'keys' in kind
    ? { call: WRITES_KIND, args: [kind, { call: 'list', args: WORKLOAD_KINDS.map((literal) => ({ literal })) }] }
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
