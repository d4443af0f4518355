import { App } from 'cdktf';
import { PodModel } from '../../../model/workload';
import { WorkloadPart } from '../../cluster/part';
import { Configuration } from '../../terraform/configuration';

/**
 * The first of the workloads whose pods, as they are declared now, pass the test.
 *
 * The answer goes into the arguments of add-ons. CDKTF resolves those outside any check, and a check resolves them while
 * its own `Configuration` is half-way through that block, so this reads through a new one.
 */
export function findWorkload(
  workloads: readonly WorkloadPart[],
  test: (pods: readonly PodModel[]) => boolean,
): WorkloadPart | undefined {
  if (workloads.length === 0) {
    return undefined;
  }
  const configuration = new Configuration(App.of(workloads[0].construct));
  return workloads.find(({ read }) => test(read('steady', [], configuration).pods));
}
