/** Reads a file of workloads, and prints why if it is refused. */
import { App, TerraformStack } from 'cdktf';
import { ExistingCluster, ExistingWorkloads } from 'cdktf-schedulable';

const [outdir, file] = process.argv.slice(2);
const stack = new TerraformStack(new App({ outdir }), 'read');
const cluster = new ExistingCluster(stack, 'Cluster');

const [start, cpuBefore] = [performance.now(), process.cpuUsage()];
try {
  new ExistingWorkloads(stack, 'Workloads', { cluster, manifests: [file] });
} catch (error) {
  console.error((error as Error).message);
  process.exitCode = 1;
}
const [elapsed, { user, system }] = [performance.now() - start, process.cpuUsage(cpuBefore)];
console.log(`work ${elapsed}\ncpu ${(user + system) / 1000}`);
