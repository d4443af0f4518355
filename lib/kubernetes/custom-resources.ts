/** Which custom resources make pods, as far as their kinds and fields show. */
import { hooksOf, isHelmTest } from './helm-hooks';
import { fieldAt } from './pod-template';

/** Kinds that configure, select or watch pods, and make none. */
export const MAKES_NO_PODS =
  /(Monitor|Probe|Rules?|Certificate|Issuer|Polic(y|ies)|Route|Filter|Autoscaler|ScaledObject|Secret(Store)?|Constraints|Class|Catalog|Middleware|Dashboard|Topic)$/;

const POD_KEY =
  /^(instances|image(Name)?|podTemplate|containers|placement|scheduling|(node|pod|podAnti)?affinity|\w*(replicas|tolerations))$/i;

const COUNT_KEYS = ['replicas', 'instances', 'count', 'members', 'size', 'nodes', 'shards', 'workers'];

export function isCustom(apiVersion: unknown): boolean {
  return /\..*\//.test(`${apiVersion}`) && !`${apiVersion}`.includes('.k8s.io/');
}

/** Whether a spec says how many pods there are, in one of the words that operators have for that. */
export function countsPods(spec: unknown): boolean {
  const isCount = (key: string): boolean => Number.isInteger(fieldAt(spec, [key]));
  return COUNT_KEYS.some(isCount) || Array.isArray(fieldAt(spec, ['nodeSets']));
}

/** Whether it speaks of pods at any depth, or is addressed to an operator. An install runs no test. */
export function mayMakePods(manifest: Readonly<Record<string, unknown>>): boolean {
  if (isHelmTest(hooksOf(manifest))) {
    return false;
  }
  const speaksOfPods = (value: unknown): boolean =>
    typeof value === 'object' &&
    value !== null &&
    Object.entries(value).some(
      ([key, inner]) =>
        POD_KEY.test(key) || (key === 'resources' && fieldAt(inner, ['requests']) !== undefined) || speaksOfPods(inner),
    );
  return (
    !MAKES_NO_PODS.test(`${manifest.kind}`) &&
    (speaksOfPods(manifest.spec) || countsPods(manifest.spec) || `${manifest.apiVersion}`.startsWith('operator.'))
  );
}
