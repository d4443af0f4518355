import { misdescribed } from '../../../../lib/cli/describe-chart/components/pod-set';
import { unplacedFindings } from '../../../../lib/readers/charts/unplaced';

test('a pod that is missing, extra or counted twice with the described values is caught, and named at synth', () => {
  const object = (name: string) => ({ id: name, kind: 'Pod', name, source: '', manifest: {} });
  const entry = (name: string, equals: boolean) => ({
    object: object(name),
    values: {},
    enabledWhen: [{ path: 'on', equals }],
  });
  const components = [
    entry('right', true),
    entry('missing', false),
    entry('extra', true),
    entry('twice', true),
    entry('twice', true),
  ];
  const rendered = new Map(['right', 'missing', 'twice'].map((name) => [name, object(name)]));
  const unproved = misdescribed(components, { on: true }, rendered).map(({ name }) => name);

  expect(unproved).toEqual(['missing', 'extra', 'twice']);
  expect(unplacedFindings({ unproved }, [], {})).toMatchObject([
    { code: 'unverifiable', headline: expect.stringContaining('missing, extra') },
  ]);
});
