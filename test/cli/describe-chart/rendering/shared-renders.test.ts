import { SharedRenders } from '../../../../lib/cli/describe-chart/rendering/shared-renders';
import { Outline } from '../../../../lib/cli/describe-chart/templates/outline';

const NOTHING = { objects: new Map(), others: new Map(), stderr: '' };
const NAMES = ['a', 'b', 'c', 'd'];

/** Each template reads the value of its own name. helm's refusal names no template. */
function rendersThatRefuse(isRefused: (values: any) => boolean) {
  const templates = NAMES.map((name) => ({
    source: `x/${name}.yaml`,
    text: `{{ .Values.${name} }}`,
    scope: [],
    guards: [],
  }));
  const chart = { name: 'x', version: '1', defaults: {}, templates };
  const render = jest.fn(async (values) => {
    expect(render.mock.calls.length).toBeLessThan(20);
    return isRefused(values) ? { stderr: 'Error: type mismatch' } : NOTHING;
  });
  const renders = new SharedRenders({ render } as any, chart, new Outline(chart), {}, NOTHING);
  const accepted = async () =>
    Promise.all(NAMES.map(async (name) => Boolean((await renders.probe({ [name]: 1 }, [`x/${name}.yaml`])).objects)));
  return { render, accepted };
}

test('questions about different templates share a render, and are not asked twice', async () => {
  const { render, accepted } = rendersThatRefuse(() => false);
  await accepted();
  await accepted();
  expect(render.mock.calls).toEqual([[{ a: 1, b: 1, c: 1, d: 1 }, false]]);
});

test('a refusal goes only to the question that causes it', async () => {
  expect(await rendersThatRefuse(({ c }) => c).accepted()).toEqual([true, true, false, true]);
});

test('questions that are refused only together are each answered', async () => {
  expect(await rendersThatRefuse(({ a, b }) => a && b).accepted()).toEqual([true, true, true, true]);
});
