/** By Kubernetes minor version, the first release of Bottlerocket with an image for it. A later version needs no earlier one. */
const FIRST_BOTTLEROCKET: ReadonlyArray<readonly [minor: number, release: string]> = [
  [28, '1.15.0'],
  [29, '1.18.0'],
  [30, '1.20.0'],
  [31, '1.22.0'],
  [32, '1.30.0'],
  [33, '1.39.0'],
  [34, '1.47.0'],
  [35, '1.53.0'],
];

/** No release before this one has an image for the version. Undefined for a version that is older than the table. */
export function firstBottlerocketRelease(kubernetesMinor: number): string | undefined {
  return FIRST_BOTTLEROCKET.filter(([minor]) => minor <= kubernetesMinor).pop()?.[1];
}
