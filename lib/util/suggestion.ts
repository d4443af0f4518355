import { closest, distance } from 'fastest-levenshtein';

/** A sentence that offers the nearest of the real names, or all of them if none is near. */
export function suggestion(given: string, names: readonly string[]): string {
  if (names.length === 0) {
    return 'There are none to choose from.';
  }
  const [wanted, plainNames] = [plain(given), names.map(plain)];
  const byEdits = closest(wanted, plainNames);
  const nearest =
    distance(wanted, byEdits) <= Math.max(2, wanted.length / 3)
      ? byEdits
      : plainNames.find((name) => wanted.length > 3 && (name.includes(wanted) || wanted.includes(name)));
  return nearest ? `Did you mean ${names[plainNames.indexOf(nearest)]}?` : `Use one of: ${names.join(', ')}.`;
}

/** The real name that `given` looks like a typo of. It is stricter than `suggestion`: `tier` is no typo of `size`. */
export function typoOf(given: string, names: readonly string[]): string | undefined {
  const wanted = plain(given);
  const letters = (name: string): string => [...name].sort().join('');
  return names.find((name) => {
    const real = plain(name);
    const edits = distance(wanted, real);
    return edits <= 1 || (edits === 2 && (real.length > 7 || letters(real) === letters(wanted)));
  });
}

function plain(name: string): string {
  return name.toLowerCase().replace(/[-_]/g, '');
}
