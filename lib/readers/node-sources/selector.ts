import { singleValue } from '../../kubernetes/label-values';
import { Labels } from '../../kubernetes/labels';
import { isListed, PoolFacts } from '../../model/pool';
import { own } from '../../util/collections';
import { UNKNOWN } from '../../util/unknown';
import { POOL_LABELS } from '../nodes/listed-pools';

const CLOUDS_KEYS = /(kubernetes\.io|amazonaws\.com|oraclecloud\.com)\//;

/** The label that names the pool on its nodes. Where only the apply knows that, the labels that the pool gives them. */
export function selectorOf(pool: PoolFacts): Labels {
  const sharedAmong = (keys: readonly string[]): Array<[string, string]> =>
    keys.flatMap((key) => {
      const [value, ...others] = pool.templates.map(({ nodes }) => singleValue(own(nodes.labels, key) ?? {}));
      return value && others.every((other) => other === value) ? [[key, value] as [string, string]] : [];
    });
  const naming = sharedAmong(POOL_LABELS).slice(0, 1);
  const keys = Object.keys(pool.templates[0]?.nodes.labels ?? {}).filter(
    (key) => key !== UNKNOWN && !CLOUDS_KEYS.test(key),
  );
  return Object.fromEntries(naming.length > 0 || isListed(pool) ? naming : sharedAmong(keys));
}
