import { actionsIn } from './actions';
import { Expression, parseExpression, UNKNOWN } from './expression';

/** Some text of a template, and the action that follows it. */
export interface Step {
  readonly text: string;
  readonly action: Expression;
  /** The action as it is written. */
  readonly code: string;
  /** Whether the action prints its value, as `if` and `:=` do not. */
  readonly prints: boolean;
  /** The `if`, `with`, `range` or the like that the action starts with. */
  readonly keyword?: string;
  /** All that it does is to declare a variable. */
  readonly declares: boolean;
  /** Its text is empty, or is space that is trimmed away. */
  readonly followsNothing: boolean;
  /** It is in a helper whose text goes to a condition or a variable. */
  readonly isCaptured?: true;
  /** It is inside a `range`. */
  readonly repeats: boolean;
  /** The line of the action. */
  readonly line: number;
  /** The step is run only if all of these are true. */
  readonly guards: readonly Expression[];
}

interface ParsedTemplate {
  readonly steps: readonly Step[];
  /** The steps of each `define`. */
  readonly helpers: ReadonlyMap<string, readonly Step[]>;
}

interface Block {
  readonly steps: Step[];
  readonly dot: Expression;
  readonly repeats: boolean;
  /** What holds when the block's `else` is run. */
  readonly otherwise: readonly Expression[];
  readonly guards: readonly Expression[];
}

const STATEMENT = /^(else\b\s*)?(?:(if|with|range|define|block|end)\b\s*)?(?:(\$\w*)\s*(?:,\s*\$\w*\s*)?(:?=))?(.*)$/s;

/** Splits a Go template into steps, and works out the conditions that each is under. */
export function parseTemplate(template: string): ParsedTemplate {
  const root: Block = { steps: [], dot: UNKNOWN, repeats: false, otherwise: [], guards: [] };
  const open: Block[] = [];
  const helpers = new Map<string, Step[]>();
  const bindings = new Map<string, Expression>();
  const innermost = (): Block => open[open.length - 1] ?? root;

  for (const { text, trimmedText, code, line } of actionsIn(template)) {
    const [, isElse, keyword, variable, operator, pipeline] = STATEMENT.exec(code)!;
    const block = innermost();
    if (isElse || keyword === 'end') {
      open.pop();
    }
    const outer = innermost();
    const action = parseExpression(pipeline, bindings.set('.', outer.dot));
    const prints = !isElse && !keyword && !variable;
    const followsNothing = trimmedText === '';
    const declares = operator === ':=' && !keyword;
    block.steps.push({
      text,
      action,
      code,
      prints,
      keyword,
      declares,
      followsNothing,
      repeats: block.repeats,
      line,
      guards: block.guards,
    });

    if (variable) {
      // After `=` the value depends on the conditions that the assignment is under.
      const reassigned = { call: 'assign', args: [bindings.get(variable) ?? UNKNOWN, action, ...block.guards] };
      bindings.set(variable, keyword === 'range' ? UNKNOWN : operator === '=' ? reassigned : action);
    }
    const before = isElse ? block.otherwise : outer.guards;
    if (keyword === 'define' || keyword === 'block') {
      open.push({ ...root, steps: [] });
      helpers.set(/"(.*?)"/.exec(pipeline)?.[1] ?? '', innermost().steps);
    } else if (keyword && keyword !== 'end') {
      open.push({
        steps: outer.steps,
        dot: keyword === 'if' ? outer.dot : keyword === 'with' ? action : UNKNOWN,
        repeats: outer.repeats || keyword === 'range',
        guards: [...before, action],
        otherwise: [...before, { call: 'not', args: [action] }],
      });
    } else if (isElse) {
      open.push({ ...outer, guards: before });
    }
  }
  return { steps: root.steps, helpers };
}
