/** A component's version does not suit the version of Kubernetes. */
export const VERSION_SKEW = 'version-skew';

/** Karpenter drops a setting of the nodes, overwrites it, or does not count it. */
export const SETTING_IGNORED = 'setting-ignored';
