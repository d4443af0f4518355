/** Which custom resources make pods, as far as their own words tell. */
import { Values } from './values';
import { hooksOf, isHelmTest } from '../../kubernetes/helm-hooks';
import { valueAt } from '../../readers/charts/values-path';

/** Kinds that configure, select or watch pods, and make none. */
export const MAKES_NO_PODS =
  /(Monitor|Probe|Rules?|Certificate|Issuer|Polic(y|ies)|Route|Filter|Autoscaler|ScaledObject|Secret(Store)?|Constraints|Class|Catalog|Middleware|Dashboard)$/;

const POD_KEY =
  /^(instances|image(Name)?|podTemplate|placement|scheduling|(node|pod|podAnti)?affinity|\w*(replicas|tolerations))$/i;

export function isCustom(apiVersion: unknown): boolean {
  return /\..*\//.test(`${apiVersion}`) && !`${apiVersion}`.includes('.k8s.io/');
}

/** Whether it speaks of pods at any depth, or is addressed to an operator. An install runs no test. */
export function mayMakePods(manifest: Values): boolean {
  if (isHelmTest(hooksOf(manifest))) {
    return false;
  }
  const speaksOfPods = (value: unknown): boolean =>
    typeof value === 'object' &&
    value !== null &&
    Object.entries(value).some(
      ([key, inner]) =>
        POD_KEY.test(key) || (key === 'resources' && valueAt(inner, 'requests') !== undefined) || speaksOfPods(inner),
    );
  return (
    !MAKES_NO_PODS.test(`${manifest.kind}`) &&
    (speaksOfPods(manifest.spec) || `${manifest.apiVersion}`.startsWith('operator.'))
  );
}
