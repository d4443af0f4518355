/** The versions of Kubernetes that OKE supports. The list is dated, so nothing is refused for it. */

const AS_OF = 'September 2026';

/** By minor version, the oldest patch that is supported. A later minor version is not checked. */
const OLDEST_PATCH: ReadonlyMap<number, number> = new Map([
  [34, 10],
  [35, 2],
  [36, 1],
]);

/** Says so if OKE does not support the version. One that is not known is not checked. */
export function supportNotes(version: string): string[] {
  const [minor, patch] = /^v?1\.(\d+)\.(\d+)$/.exec(version)?.slice(1).map(Number) ?? [];
  const isTooOld = minor < Math.min(...OLDEST_PATCH.keys()) || patch < (OLDEST_PATCH.get(minor) ?? 0);
  const listed = [...OLDEST_PATCH].map((each) => `1.${each.join('.')}`).join(', ');
  const text =
    `OKE does not offer Kubernetes 1.${minor}.${patch} for new production clusters, and may have delisted its images. ` +
    `In ${AS_OF} it supported ${listed}.`;
  return isTooOld ? [text] : [];
}
