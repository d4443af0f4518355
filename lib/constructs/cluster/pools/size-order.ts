import { known } from '../../terraform/tokens';

/** Why sizes, given by prop from the least to the greatest, are out of order. Tokens are left out. */
export function sizeOrderProblem(sizes: Readonly<Record<string, number | undefined>>): string | undefined {
  const names = Object.keys(sizes);
  const given = names.filter((name) => known(sizes[name]) !== undefined);
  const at = given.findIndex((name, index) => index > 0 && sizes[given[index - 1]]! > sizes[name]!);
  const [lower, upper] = [given[at - 1], given[at]];
  return upper && `${lower} (${sizes[lower]}) is more than ${upper} (${sizes[upper]}). Keep ${names.join(' <= ')}.`;
}
