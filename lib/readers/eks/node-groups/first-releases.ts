interface FirstReleases {
  readonly amazonLinux: string;
  readonly bottlerocket: string;
}

/** By Kubernetes minor version, the first release of each with an image for it. A later version needs no earlier one. */
const FIRST_RELEASES: ReadonlyArray<readonly [minor: number, amazonLinux: string, bottlerocket: string]> = [
  [28, '20230919', '1.15.0'],
  [29, '20240117', '1.18.0'],
  [30, '20240514', '1.20.0'],
  [31, '20240917', '1.22.0'],
  [32, '20241225', '1.30.0'],
  [33, '20250519', '1.39.0'],
  [34, '20250915', '1.47.0'],
  [35, '20260114', '1.53.0'],
  // Bottlerocket's is only a lower bound.
  [36, '20260610', '1.53.0'],
];

/** No release before these has an image for the version. Undefined for a version that is older than the table. */
export function firstReleases(kubernetesMinor: number): FirstReleases | undefined {
  const row = FIRST_RELEASES.filter(([minor]) => minor <= kubernetesMinor).pop();
  return row && { amazonLinux: row[1], bottlerocket: row[2] };
}

/** Both are spelled alike: as dates or as versions, with or without a `v`. */
export function isEarlierRelease(release: string, other: string): boolean {
  return release.localeCompare(other, 'en', { numeric: true }) < 0;
}
