import { roleOf } from '../components';
import { DescribedPod } from './description/description-format';
import { isSet, valueAtPath } from './values/masked-values';

/** The values with which NVIDIA's chart, and OKE's add-on, get a configuration file. Time slicing and MPS are set there. */
const CONFIGURATIONS = ['config.map', 'config.name', 'useConfigFile'];

/** Whether the pod is NVIDIA's device plugin, with masked values that may make it offer a GPU several times or in parts. */
export function sharesDevices({ kind, name }: DescribedPod, values: unknown): boolean {
  const isOn = (path: string): boolean => {
    const value = valueAtPath(values, path);
    return isSet(value) && !['', 'false', 'none'].includes(`${value}`);
  };
  const role = roleOf({ kind, name }, { declared: [], builtIn: [] });
  return role === 'nvidia-device-plugin' && [...CONFIGURATIONS, 'migStrategy'].some(isOn);
}
