export const QUANTITY = /^(\d+(?:\.\d+)?)([KMGTPE]i|[mkMGTPE])?$/;

const POWERS = 'KMGTPE';

/** The number that a quantity stands for. Undefined for anything else, such as a token. */
export function amountOf(text: string): number | undefined {
  const [, digits, suffix] = QUANTITY.exec(text) ?? [];
  if (digits === undefined) {
    return undefined;
  }
  const power = suffix === undefined ? 0 : suffix === 'm' ? -1 : POWERS.indexOf(suffix[0].toUpperCase()) + 1;
  return Number(digits) * (suffix?.endsWith('i') ? 1024 : 1000) ** power;
}
