/** How many pods of a workload may be down at once. Each reader throws `PodSpecError`. */
import { Field } from './pod-spec-field';
import { Requirement } from './requirement';
import { readLabelSelector } from './selectors';
import { OrUnknown, UNKNOWN } from '../util/unknown';

/** A number of pods, or a percentage such as `25%`. It may be `UNKNOWN`. */
type Share = number | string;

export interface PodDisruptionBudget {
  readonly name: string;
  readonly namespace?: string;
  /** The file and line of its manifest. */
  readonly origin?: string;
  /** Without one it covers no pod. */
  readonly selector?: readonly Requirement[];
  readonly minAvailable?: Share;
  readonly maxUnavailable?: Share;
}

/** The strategy of a Deployment that replaces its pods a few at a time. */
export interface RollingUpdate {
  readonly maxSurge: Share;
  readonly maxUnavailable: Share;
}

export function readBudgetSpec(spec: Field): Pick<PodDisruptionBudget, 'selector' | 'minAvailable' | 'maxUnavailable'> {
  const [minAvailable, maxUnavailable] = ['minAvailable', 'maxUnavailable'].map((name) => readShare(spec.get(name)));
  const hasBoth = [minAvailable, maxUnavailable].every((each) => each !== undefined && each !== UNKNOWN);
  spec.get('maxUnavailable').refuse(hasBoth ? 'it cannot be set beside minAvailable' : undefined);
  return { selector: readLabelSelector(spec.get('selector')), minAvailable, maxUnavailable };
}

/** Of a Deployment's `strategy`. Undefined for `Recreate`, and where the type is unknown. */
export function readRollingUpdate(strategy: Field): RollingUpdate | undefined {
  const type = strategy.get('type');
  const shareOf = (name: string): Share => readShare(strategy.get('rollingUpdate').get(name)) ?? '25%';
  return !type.text() || type.oneOf(['RollingUpdate', 'Recreate']) === 'RollingUpdate'
    ? { maxSurge: shareOf('maxSurge'), maxUnavailable: shareOf('maxUnavailable') }
    : undefined;
}

/** A share of so many pods. Kubernetes rounds up, but for a rollout's `maxUnavailable`. */
export function podsIn(share: Share, total: number, round: (value: number) => number = Math.ceil): OrUnknown<number> {
  return typeof share === 'number' || share === UNKNOWN ? share : round((parseInt(share, 10) * total) / 100);
}

function readShare(field: Field): Share | undefined {
  const { value } = field;
  const isValid =
    value === undefined || field.isUnknown || (typeof value === 'number' ? /^\d+$/ : /^\d+%$/).test(`${value}`);
  field.refuse(isValid ? undefined : 'it must be a whole number without quotes, or a percentage such as 25%');
  return value as Share | undefined;
}
