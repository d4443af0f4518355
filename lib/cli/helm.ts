/** What the commands that run helm have in common. */

/** The release that added `--skip-schema-validation`. */
export const OLDEST_HELM = { major: 3, minor: 16 };

/** As the fix of a finding has it. */
export const INSTALL_HELM = `install helm ${OLDEST_HELM.major}.${OLDEST_HELM.minor} or later (https://helm.sh/docs/intro/install/), or name it with --helm`;

/** Fixed, because helm's own default changes with its build, and a description must not. */
export const DEFAULT_KUBE_VERSION = '1.34.0';

/** A registry is no `--repo`: helm takes it as the start of the chart's name. Undefined for any other repository. */
export function ociReference(chart: string, repository?: string): string | undefined {
  return repository?.startsWith('oci://') ? `${repository.replace(/\/+$/, '')}/${chart}` : undefined;
}
