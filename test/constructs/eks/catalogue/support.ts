import { argumentsOf } from '../../../support/synth';
import { allOfType } from '../clusters';

const FUNCTIONS = {
  yamlencode: (value: unknown) => value,
  jsonencode: (value: unknown) => value,
  join: (separator: string, parts: string[]) => parts.join(separator),
  trimprefix: (text: string, prefix: string) => `${text} without ${prefix}`,
};

/** A synthesized document as data, with `<name>` for each attribute or variable that it refers to. */
export function documentOf(text: string): any {
  if (!text.startsWith('${')) {
    return JSON.parse(text);
  }
  const code = text
    .slice(2, -1)
    .replace(/\((?:data|var|aws_\w+)(?:\.[\w[\]-]+)*\.(\w+)\)/g, '"<$1>"')
    .replace(/(["\)]) = /g, '$1: ');
  return new Function(...Object.keys(FUNCTIONS), `return ${code}`)(...Object.values(FUNCTIONS));
}

export function chartValues(addon: { release: unknown }): any {
  return documentOf(argumentsOf(addon.release).values[0]);
}

/** The statements of the one inline policy in the stack, by their names. */
export function statementsIn(stack: unknown): Record<string, any> {
  const [{ policy }] = allOfType(stack, 'aws_iam_role_policy');
  return Object.fromEntries(documentOf(policy).Statement.map((each: any) => [each.Sid, each]));
}

/** Each pod identity as `namespace/service account`. */
export function identitiesIn(stack: unknown): string[] {
  return allOfType(stack, 'aws_eks_pod_identity_association').map(
    (each) => `${each.namespace}/${each.service_account}`,
  );
}
