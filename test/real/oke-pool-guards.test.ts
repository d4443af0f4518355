/** The guards are records in the state, so Terraform alone runs them: a `terraform_data` stands in for each pool. */
import { OkeTaintedNodePoolProps } from 'cdktf-schedulable';
import { Workspace } from './support/terraform';
import { ARM, GPU, okeStack } from '../constructs/oke/support';
import { configOf } from '../support/synth';

type Props = Partial<OkeTaintedNodePoolProps>;

const [OLD, NEW] = ['ocid1.image.oc1.phx.old', 'ocid1.image.oc1.phx.new'];

/** The cluster goes from 1.34 to 1.35 meanwhile. */
const EDITS: Record<string, [before: Props, after: Props]> = {
  ToGpu: [{}, { shape: GPU }],
  FromGpu: [{ shape: GPU }, {}],
  OtherGpu: [{ shape: GPU }, { shape: 'VM.GPU3.1' }],
  OtherShape: [{}, { shape: ARM }],
  Follows: [{ imageId: OLD }, { imageId: OLD }],
  OwnVersion: [
    { imageId: OLD, kubernetesVersion: 'v1.34.10' },
    { imageId: OLD, kubernetesVersion: 'v1.35.2' },
  ],
  NewImage: [{ imageId: OLD }, { imageId: NEW }],
  StaysBehind: [{ imageId: OLD }, { imageId: OLD, kubernetesVersion: '1.34.10' }],
  NewlyPinned: [{}, { imageId: NEW }],
};

function guardsOf(kubernetesVersion: string, side: 0 | 1): object {
  const { stack, addPool } = okeStack({ kubernetesVersion });
  Object.entries(EDITS).forEach(([id, sides]) => addPool(id, sides[side]));
  const { terraform_data: records, oci_containerengine_node_pool: pools } = configOf(stack).resource;
  const standIns = Object.entries<any>(pools).map(([name, pool]) => [
    name,
    { input: [pool.node_shape, pool.kubernetes_version] },
  ]);
  const guards = Object.entries<any>(records)
    .filter(([name]) => name.includes('Guard'))
    .map(([name, guard]) => [name, { ...guard, depends_on: [guard.depends_on[0].replace(/^\w+/, 'terraform_data')] }]);
  return { resource: { terraform_data: Object.fromEntries([...standIns, ...guards]) } };
}

test('a plan fails for a change to or from GPUs and for a version that leaves its image behind, until it is overridden', async () => {
  const workspace = await Workspace.create(guardsOf('v1.34.10', 0));
  await workspace.apply();
  await workspace.replaceConfig(guardsOf('v1.35.2', 1));

  const messages = (await workspace.planDespiteErrors()).errors.map(({ detail }) => detail).sort();
  expect(messages).toEqual([
    expect.stringMatching(/^\[prod\/Follows\] .*its imageId does not/),
    expect.stringMatching(/^\[prod\/FromGpu\] OKE cannot change a pool of a GPU shape/),
    expect.stringMatching(/^\[prod\/OwnVersion\] .*its imageId does not/),
    expect.stringMatching(/^\[prod\/ToGpu\] OKE cannot change a pool without GPUs/),
  ]);
  const overrides = messages.map((message) => /-replace=\S+(?=\.$)/.exec(message)![0]);
  expect((await workspace.planDespiteErrors(...overrides)).errors).toEqual([]);
});
