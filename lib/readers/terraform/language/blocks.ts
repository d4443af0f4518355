/** The blocks of a configuration in Terraform's JSON syntax, by address. */
import { isPlainObject } from '../../../util/collections';

export type Body = Record<string, unknown>;

/** Its resources, data sources, modules and locals. A local's value is under its name. */
export function bodiesIn({ resource, data, module, locals }: Body): Map<string, Body> {
  const named = (prefix: string, map: unknown): Array<[string, unknown]> =>
    isPlainObject(map) ? Object.entries(map).map(([name, body]) => [prefix + name, body]) : [];
  const typed = [...named('', resource), ...named('data.', data)].flatMap(([type, all]) => named(`${type}.`, all));
  const blocks = [...typed, ...named('module.', module)];
  return new Map([
    ...blocks.map(([address, body]): [string, Body] => [address, isPlainObject(body) ? body : { body }]),
    ...named('', locals).map(([name, value]): [string, Body] => [`local.${name}`, { [name]: value }]),
  ]);
}

/** The same for providers, by `provider.<name>` or `provider.<name>.<alias>`. */
export function providersIn({ provider }: Body): Map<string, Body> {
  const entries = Object.entries(isPlainObject(provider) ? provider : {}).flatMap(([name, bodies]) =>
    [bodies]
      .flat()
      .filter(isPlainObject)
      .map((body): [string, Body] => [['provider', name, body.alias ?? []].flat().join('.'), body]),
  );
  return new Map(entries);
}

/** As an address starts: `aws_subnet`, `data.aws_subnet`, `module`, `local` or `provider.helm`. */
export function typeAt(address: string): string {
  return address.startsWith('provider.') ? address.split('.', 2).join('.') : address.replace(/\.[^.]*$/, '');
}

/** A block less what only orders or guards its apply. */
export function essentialsOf(body: Body): Body {
  const { '//': _metadata, depends_on, provisioner, connection, lifecycle, ...args } = body as any;
  return { ...args, ...(lifecycle?.ignore_changes && { lifecycle: { ignore_changes: lifecycle.ignore_changes } }) };
}
