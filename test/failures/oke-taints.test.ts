/** OKE node pools cannot be tainted: the provider has no such field, and hand-written cloud-init is fragile. */
import { Architecture, PodPlacement, SchedulingAssertions, TaintEffect } from 'cdktf-schedulable';
import { okeStack, synth, userDataOf } from '../constructs/oke/support';
import { argumentsOf } from '../support/synth';

const OBSERVABILITY = {
  shape: 'VM.Standard.E4.Flex',
  taints: [{ key: 'dedicated', value: 'observability', effect: TaintEffect.NO_EXECUTE }],
};
const FLAG = '--register-with-taints=dedicated=observability:NoExecute';

test('field report oke-pool-taints-ignored: the taint reaches the kubelet through the normal OKE bootstrap', () => {
  const pool = argumentsOf(okeStack().addPool('Observability', OBSERVABILITY).nodePool);
  expect(userDataOf(pool)).toContain('/opc/v2/instance/metadata/oke_init_script');
  expect(userDataOf(pool)).toContain(`bash "$work/oke-init.sh" --kubelet-extra-args '${FLAG}'`);
  expect(pool.node_metadata['kubelet-extra-args']).toBe(FLAG);
});

test('a taint added to a running pool changes the user data, and has OKE replace the nodes', () => {
  const [before, after] = [[], OBSERVABILITY.taints].map((taints) =>
    argumentsOf(okeStack().addPool('Observability', { taints }).nodePool),
  );
  expect(userDataOf(before)).not.toContain(FLAG);
  expect(userDataOf(after)).toContain(FLAG);
  expect(after.node_pool_cycling_details).toMatchObject({
    is_node_cycling_enabled: true,
    cycle_modes: ['INSTANCE_REPLACE'],
  });
});

test.each([
  { kubeletExtraArgs: [FLAG] },
  { preBootstrapScripts: [`export KUBELET_EXTRA_ARGS="${FLAG}"`] },
  { preBootstrapScripts: ['bash /var/run/oke-init.sh'] },
  { metadata: { user_data: 'IyEvYmluL2Jhc2g=' } },
])('the hand-written workaround %j is refused', (props) => {
  expect(() => okeStack().addPool('Observability', { ...OBSERVABILITY, ...props })).toThrow(
    `[prod/Observability] ${Object.keys(props)[0]}`,
  );
});

test('a basic cluster with that pool alone is refused, since DNS would never start', () => {
  const { stack, addPool } = okeStack({ enhanced: false, allPoolsDeclared: true });
  addPool('Observability', OBSERVABILITY);
  expect(() => synth(stack)).toThrow(/coredns has nowhere to run[^]*untolerated taint \{dedicated: observability\}/);
});

test('mended with a general pool, only the pinned pods run on the dedicated one', () => {
  const { stack, cluster, addPool } = okeStack({ enhanced: false, allPoolsDeclared: true });
  const [general, pool] = [addPool('General'), addPool('Observability', OBSERVABILITY)];
  const architectures = [Architecture.AMD64];
  const prometheus = new PodPlacement(stack, 'Prometheus', { cluster, architectures, pool });
  const web = new PodPlacement(stack, 'Web', { cluster, architectures });

  expect(cluster.check().findings).toEqual([]);
  SchedulingAssertions.of(cluster).onlyRunsOn(prometheus, pool);
  SchedulingAssertions.of(cluster).onlyRunsOn(web, general);
});
