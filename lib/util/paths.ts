/** Whether a path is the other one or lies below it. Constructs and files separate with `/`, and a chart's values with `.`. */
export function isAtOrBelow(path: string, other: string, separator = '/'): boolean {
  return `${path}${separator}`.startsWith(`${other}${separator}`);
}
