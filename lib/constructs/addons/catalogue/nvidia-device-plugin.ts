import { Construct } from 'constructs';
import { CATALOGUE_ADDON_FIELDS, CatalogueAddonProps, catalogueChart, CatalogueEntry } from './entry';
import { checkProps } from '../../terraform/props';
import { ChartAddon } from '../chart-addon';

const ENTRY: CatalogueEntry = {
  chart: 'nvidia-device-plugin',
  repository: 'https://nvidia.github.io/k8s-device-plugin',
  namespace: 'nvidia-device-plugin',
};

/**
 * NVIDIA's device plugin. It runs on the nodes labelled `nvidia.com/gpu.present=true`, as the library's GPU pools are.
 *
 * @example
 * new ArchAwareNodePool(stack, 'Gpu', { cluster, instanceTypes: ['g6.xlarge'] });
 * new NvidiaDevicePlugin(stack, 'NvidiaDevicePlugin', { cluster });
 */
export class NvidiaDevicePlugin extends ChartAddon {
  constructor(scope: Construct, id: string, props: CatalogueAddonProps) {
    props = checkProps([NvidiaDevicePlugin, new.target], scope, id, props, CATALOGUE_ADDON_FIELDS);
    super(scope, id, props.cluster, props);
    this._install(catalogueChart(this, ENTRY, props));
  }
}
