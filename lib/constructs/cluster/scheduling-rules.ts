/** Rules for the props that pools and pods have in common. */
import { Architecture } from '../../kubernetes/architecture';
import { thousandthsOf } from '../../kubernetes/quantity';
import { dnsLabelProblem, keyProblem, tolerationProblem, valueProblem } from '../../kubernetes/syntax';
import { collide, Taint, TaintEffect, taintText } from '../../kubernetes/taint';
import { Toleration } from '../../kubernetes/toleration';
import { UNKNOWN } from '../../util/unknown';
import { Rule } from '../../util/validator';
import { show } from '../terraform/errors';
import * as is from '../terraform/rules';
import { mask } from '../terraform/tokens';

const PLAIN_RESOURCE = /^(cpu|memory|ephemeral-storage|hugepages-\d+[KMG]i)$/;

export const labelKey: Rule = is.resolved(is.valid(keyProblem));

export const labelValue: Rule = is.valid(valueProblem);

/** Synth must know the keys. A value may be a token. */
export const labels: Rule = is.spelledOut(is.map(labelValue, labelKey));

export const namespace: Rule = is.valid(dnsLabelProblem);

export const architectures: Rule = is.resolved(is.list(is.oneOf(Architecture), { min: 1 }));

const taint = is.struct<Taint>({
  key: is.required(is.valid(keyProblem)),
  value: labelValue,
  effect: is.required(is.oneOf(TaintEffect)),
});

export const taints: Rule = is.all(is.resolved(is.list(taint)), (list: Taint[], name) => {
  const repeated = list.find((one, index) => list.slice(0, index).some((other) => collide(one, other)));
  return repeated && `${name} repeats the key and effect of ${taintText(repeated)}, which no node may. Keep one.`;
});

const toleration = is.all(
  is.struct<Toleration>({
    key: is.text,
    operator: is.text,
    value: is.text,
    effect: is.text,
    tolerationSeconds: is.integer(-Infinity),
  }),
  (value: Toleration, name) => {
    const problem = tolerationProblem(mask(value));
    return problem && `${name} is ${show(value).replaceAll(UNKNOWN, 'a token')}, which is not valid: ${problem}.`;
  },
);

export const tolerations: Rule = is.spelledOut(is.list(toleration));

const resourceName: Rule = (key, name) =>
  (key.includes('/')
    ? labelKey
    : is.matching(PLAIN_RESOURCE, 'cpu, memory, ephemeral-storage, huge pages or a name such as nvidia.com/gpu'))(
    key,
    name,
  );

const quantity = is.all(
  is.string,
  is.valid((text) => (thousandthsOf(text) === undefined ? 'give a quantity, such as 500m, 2 or 512Mi' : undefined)),
);

/** By resource, a quantity as text. A value may be a token. */
export const resources: Rule = is.spelledOut(is.map(quantity, is.resolved(resourceName)));
