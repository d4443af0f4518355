import { UNKNOWN } from '../util/unknown';

/** How many minor versions Kubernetes lets a kubelet lag behind the API server. */
export const MAX_SKEW = 3;

/** Why nodes of one version cannot join a control plane of another. It takes `1.35` and `v1.35.1` alike. */
export function skewProblem(nodeVersion: string, clusterVersion: string): string | undefined {
  if (nodeVersion === UNKNOWN || clusterVersion === UNKNOWN) {
    return undefined;
  }
  const [node, cluster] = [nodeVersion, clusterVersion].map((version) => Number(version.split('.')[1]));
  if (node > cluster) {
    return `kubernetesVersion ${nodeVersion} is newer than the control plane's ${clusterVersion}. Upgrade the cluster first.`;
  }
  if (cluster - node > MAX_SKEW) {
    return (
      `kubernetesVersion ${nodeVersion} is more than ${MAX_SKEW} minor versions behind the control plane's ` +
      `${clusterVersion}. Upgrade the pool to 1.${cluster - MAX_SKEW} or later first.`
    );
  }
  return undefined;
}
