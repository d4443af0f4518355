/** A CPU architecture, spelt as in the `kubernetes.io/arch` label. */
export enum Architecture {
  /** Intel and AMD. */
  AMD64 = 'amd64',
  /** Graviton, Ampere and Grace. */
  ARM64 = 'arm64',
}
