import { codesFor, daemonSet, deployment, node, object } from '../../constructs/cluster/fit/support';

const EARLY = { hostNetwork: true, tolerations: [{ operator: 'Exists' }] };
const OPERATOR = deployment('tigera-operator', 1, EARLY);

const codesWith = (...objects: object[]) => codesFor([node('a'), ...objects], { hasCni: false });

test.each(['canal', 'weave-net', 'antrea-agent'])('the DaemonSet %s is a CNI', (name) => {
  expect(codesWith(daemonSet(name, EARLY))).toEqual([]);
});

test("Calico's operator is one only beside an Installation", () => {
  expect(codesWith(OPERATOR, object('operator.tigera.io/v1', 'Installation', 'default', { spec: {} }))).toEqual([]);
  expect(codesWith(OPERATOR)).toEqual(['error startup-deadlock']);
});
