/* eslint-disable @typescript-eslint/no-require-imports */

/** The generated bindings. Each loads at its first use, so an app without OKE never reads them. */
export const oci = {
  get addon(): typeof import('./generated/containerengine-addon') {
    return require('./generated/containerengine-addon');
  },
  get nodePool(): typeof import('./generated/containerengine-node-pool') {
    return require('./generated/containerengine-node-pool');
  },
  get kubeConfig(): typeof import('./generated/data-oci-containerengine-cluster-kube-config') {
    return require('./generated/data-oci-containerengine-cluster-kube-config');
  },
  get nodePoolOption(): typeof import('./generated/data-oci-containerengine-node-pool-option') {
    return require('./generated/data-oci-containerengine-node-pool-option');
  },
};
