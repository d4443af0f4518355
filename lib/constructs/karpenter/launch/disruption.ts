import { durationOrNever } from './formats';
import { Rule } from '../../../util/validator';
import * as is from '../../terraform/rules';

/** Which nodes Karpenter removes or replaces to save money. */
export enum ConsolidationPolicy {
  /** Only those that run nothing but DaemonSets. */
  WHEN_EMPTY = 'WhenEmpty',
  /** Also those whose pods would fit on fewer or cheaper nodes. */
  WHEN_EMPTY_OR_UNDERUTILIZED = 'WhenEmptyOrUnderutilized',
  /** Those for which the saving outweighs the disruption. From Karpenter 1.14. */
  BALANCED = 'Balanced',
}

/** Why Karpenter removes a node of its own accord. */
export enum DisruptionReason {
  /** Its pods fit elsewhere for less. */
  UNDERUTILIZED = 'Underutilized',
  /** It runs nothing but DaemonSets. */
  EMPTY = 'Empty',
  /** It no longer matches its pool, as after a new image. */
  DRIFTED = 'Drifted',
}

/** A limit on how many nodes Karpenter removes at once. The tightest budget wins, and none holds back expiry. */
export interface DisruptionBudget {
  /** A number or a share of the nodes, such as `"2"` or `"20%"`. `"0"` stops disruption. */
  readonly nodes: string;

  /**
   * The reasons that it limits.
   *
   * @default - all of them
   */
  readonly reasons?: DisruptionReason[];

  /**
   * When it begins, as a cron line in UTC such as `0 9 * * mon-fri`. It needs `duration`.
   *
   * @default - it always holds
   */
  readonly schedule?: string;

  /**
   * How long it holds from each beginning, in hours and minutes, such as `8h`.
   *
   * @default - it always holds
   */
  readonly duration?: string;
}

/** When Karpenter removes nodes that still work. */
export interface Disruption {
  /**
   * Which nodes it consolidates.
   *
   * @default ConsolidationPolicy.WHEN_EMPTY_OR_UNDERUTILIZED
   */
  readonly consolidationPolicy?: ConsolidationPolicy;

  /**
   * How long a node's pods must have been unchanged first, or `Never`.
   *
   * @default "1m"
   */
  readonly consolidateAfter?: string;

  /**
   * Limits on how many nodes go at once. They count the nodes of each architecture apart.
   *
   * @default - 10% of the nodes
   */
  readonly budgets?: DisruptionBudget[];
}

const CRON_MACRO = /^@(annually|yearly|monthly|weekly|daily|midnight|hourly)$/;

const CRON_FIELDS = [
  { name: 'minute', min: 0, max: 59, words: '' },
  { name: 'hour', min: 0, max: 23, words: '' },
  { name: 'day of the month', min: 1, max: 31, words: '' },
  { name: 'month', min: 1, max: 12, words: 'jan feb mar apr may jun jul aug sep oct nov dec' },
  { name: 'day of the week', min: 0, max: 6, words: 'sun mon tue wed thu fri sat' },
];

/** The API server takes any five words. Given a line that it cannot read, the controller stops all disruption. */
function cronProblem(schedule: string): string | undefined {
  if (CRON_MACRO.test(schedule)) {
    return undefined;
  }
  const fields = schedule.toLowerCase().split(/ +/);
  if (fields.length !== CRON_FIELDS.length) {
    return 'a schedule has five fields and no time zone, or is a macro such as @daily';
  }
  const wrong = CRON_FIELDS.find((field, index) => !fields[index].split(',').every((part) => isRange(part, field)));
  return wrong && `the ${wrong.name} is *, or values and rising ranges from ${wrong.min} to ${wrong.max}`;
}

function isRange(text: string, { min, max, words }: (typeof CRON_FIELDS)[number]): boolean {
  const match = /^(?:[*?]|(\w+)(?:-(\w+))?)(?:\/[1-9]\d?)?$/.exec(text);
  if (!match) {
    return false;
  }
  const [, from = `${min}`, to = from] = match;
  const valueOf = (word: string): number => (/^\d+$/.test(word) ? Number(word) : words.split(' ').indexOf(word) + min);
  return min <= valueOf(from) && valueOf(from) <= valueOf(to) && valueOf(to) <= max;
}

const budgetRule: Rule = is.all(
  is.struct<DisruptionBudget>({
    nodes: is.required(is.matching(/^((100|\d{1,2})%|\d{1,9})$/, 'a number or a share as a string: "2" or "20%"')),
    reasons: is.all(is.list(is.oneOf(DisruptionReason), { min: 1 }), is.distinct),
    schedule: is.valid(cronProblem),
    duration: is.matching(/^(\d{1,6}h(\d{1,6}m)?|\d{1,6}m)$/, 'hours and minutes, such as "8h" or "1h30m"'),
  }),
  ({ schedule, duration }: DisruptionBudget, name) =>
    (schedule === undefined) === (duration === undefined)
      ? undefined
      : `${name} has only one of schedule and duration. Give both, or neither.`,
);

export const disruptionRule: Rule = is.struct<Disruption>({
  consolidationPolicy: is.oneOf(ConsolidationPolicy),
  consolidateAfter: durationOrNever,
  budgets: is.spelledOut(is.list(budgetRule, { min: 1, max: 50 })),
});

/** With every default written, so that the plan shows what the cluster will hold. */
export function disruptionSpec({
  consolidationPolicy = ConsolidationPolicy.WHEN_EMPTY_OR_UNDERUTILIZED,
  consolidateAfter = '1m',
  budgets = [{ nodes: '10%' }],
}: Disruption = {}): Required<Disruption> {
  return { consolidationPolicy, consolidateAfter, budgets };
}
