/** A service that a pod provides to the rest of the cluster. */
export enum ClusterService {
  /** It answers cluster DNS, in place of CoreDNS. */
  DNS = 'dns',
  /** It routes Services, in place of kube-proxy. */
  SERVICE_PROXY = 'service-proxy',
  /** It resizes the pools that are `autoscaled`. */
  AUTOSCALER = 'autoscaler',
  /** It offers NVIDIA GPUs to pods. */
  NVIDIA_DEVICE_PLUGIN = 'nvidia-device-plugin',
  /** It offers AWS Neuron devices to pods. */
  NEURON_DEVICE_PLUGIN = 'neuron-device-plugin',
  /** It offers AMD GPUs to pods. */
  AMD_DEVICE_PLUGIN = 'amd-device-plugin',
  /** It offers the interfaces of AWS's Elastic Fabric Adapter to pods. */
  EFA_DEVICE_PLUGIN = 'efa-device-plugin',
}
