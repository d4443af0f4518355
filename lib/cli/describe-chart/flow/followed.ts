/** What a description already says of the values that reach each field. */
import { Use } from './symbolic';
import {
  DescribedObject,
  DescribedPod,
  Details,
  FieldValue,
  ValueCondition,
  ValuesPath,
} from '../../../readers/charts/description/description-format';
import { ANY_FIELD, EXISTENCE } from '../../../readers/charts/drift/shaping-values';

export interface Followed {
  /** The values that it puts into the field. */
  readonly paths: readonly ValuesPath[];
  readonly conditions: readonly ValueCondition[];
}

const DETAILS = [ANY_FIELD, 'resources', 'hostPort', 'containerPort', 'volumes', 'priorityClassName', 'strategy'];

export function followedInPods(
  field: string,
  pods: readonly DescribedPod[],
  objects: readonly DescribedObject[],
): Followed {
  if (field === EXISTENCE) {
    return { paths: [], conditions: pods.flatMap(({ enabledWhen = [] }) => enabledWhen) };
  }
  const isScaler = (object: DescribedObject): boolean =>
    /Autoscaler|ScaledObject/.test(object.kind) &&
    pods.some(({ name }) => JSON.stringify(object).includes(`"${name}"`));
  const details = DETAILS.includes(field) ? pods.map((pod) => pod.details ?? {}) : [];
  const { paths, conditions } = followedIn(field === 'replicas' ? objects.filter(isScaler) : details);
  const placing = pods.flatMap(({ values }) =>
    Object.entries(values).flatMap(([name, value]) => (name === field || field === ANY_FIELD ? pathsOf(value) : [])),
  );
  return { paths: [...paths, ...placing], conditions };
}

/** A budget or an autoscaler that is described beside a pod that is off does no harm. */
export function followedInObjects(objects: readonly DescribedObject[], pods: readonly DescribedPod[]): Followed {
  const { paths, conditions } = followedIn(objects);
  return {
    paths,
    conditions: [...conditions, ...(objects.length > 0 ? pods : []).flatMap((pod) => pod.enabledWhen ?? [])],
  };
}

/** Whether a condition on the path makes the same test as the template. */
export function isTestedBy({ reading, operand }: Use, conditions: readonly ValueCondition[]): boolean {
  return conditions.some((condition) => {
    const isOfTruth = typeof condition.equals === 'boolean';
    if (operand === undefined) {
      const readsContent = ['whole', 'manifest', 'keys'].includes(reading);
      return !readsContent || typeof condition.default === 'boolean';
    }
    const words = Object.values({ ...condition, path: [], negated: [] }).flat();
    // Below a count of 1 there is no pod, so a condition on that count says all that `gt` does.
    const isOfLowestCount = condition.equals === operand && (operand === 0 || operand === 1);
    return (
      isOfLowestCount ||
      (isOfTruth && ['true', 'false', '0', ''].includes(`${operand}`)) ||
      (reading === 'equality' && words.map(String).includes(`${operand}`))
    );
  });
}

function followedIn(details: readonly Details[]): Followed {
  const changes = details.flatMap((each) => each.changes ?? []);
  return { paths: changes.flatMap(pathsOf), conditions: changes.flatMap(({ when = [] }) => when) };
}

function pathsOf(value: Partial<FieldValue> = {}): ValuesPath[] {
  return [value.path, value.fallbackPath, value.aliasPath].flatMap((path) => path ?? []);
}
