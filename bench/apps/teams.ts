/** Teams with a pool and a chart that is pinned to it: each team in a stack of its own, or all on Karpenter in one. */
import * as fs from 'node:fs';
import * as path from 'node:path';
import { AwsProvider } from '@cdktf/provider-aws/lib/provider';
import { App, TerraformStack } from 'cdktf';
import {
  ArchAwareNodePool,
  Architecture,
  BootstrappableEksCluster,
  HelmAddon,
  Karpenter,
  KarpenterNodePool,
} from 'cdktf-schedulable';

const [outdir, layout, teamCount] = process.argv.slice(2);
const start = performance.now();
const app = new App({ outdir });
const stackNamed = (id: string): TerraformStack =>
  new AwsProvider(new TerraformStack(app, id), 'aws', { region: 'us-west-2' }).cdktfStack;

const platform = stackNamed('platform');
const cluster = new BootstrappableEksCluster(platform, 'Cluster', {
  clusterName: 'teams',
  kubernetesVersion: '1.35',
  subnetIds: ['subnet-0a', 'subnet-0b'],
  bootstrapMode: false,
});
const karpenter = layout === 'one-stack' ? new Karpenter(platform, 'Karpenter', { cluster }) : undefined;
const architectures = [Architecture.AMD64];
for (let index = 0; index < Number(teamCount); index++) {
  const stack = karpenter ? platform : stackNamed(`team-${index}`);
  const pool = karpenter
    ? new KarpenterNodePool(stack, `Pool${index}`, { karpenter, architectures })
    : new ArchAwareNodePool(stack, `Pool${index}`, { cluster, instanceTypes: ['m7i.large'] });
  new HelmAddon(stack, `App${index}`, {
    cluster,
    pool,
    chart: `oci://registry.example.com/charts/app-${index}`,
    architectures,
    pods: [{ name: 'app', tolerationsPath: 'tolerations', nodeSelectorPath: 'nodeSelector' }],
  });
}
app.synth();
console.log(`work ${performance.now() - start}`);

const edges = Object.values(app.manifest.stacks).flatMap(({ dependencies, synthesizedStackPath }) => {
  const { resource } = JSON.parse(fs.readFileSync(path.join(outdir, synthesizedStackPath), 'utf8'));
  const bodies = Object.values<any>(resource).flatMap((named) => Object.values<any>(named));
  return [...dependencies, ...bodies.flatMap((body) => body.depends_on ?? [])];
});
console.log(`edges ${edges.length}`);
