export { ArgoCd } from './argo-cd';
export { CertManager } from './cert-manager';
export { type CatalogueAddonProps, type CatalogueOptions } from './entry';
export { ExternalSecrets } from './external-secrets';
export { Keda } from './keda';
export { KubePrometheusStack } from './kube-prometheus-stack';
export { MetricsServer } from './metrics-server';
export { NvidiaDevicePlugin } from './nvidia-device-plugin';
