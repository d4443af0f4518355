import { readFileSync } from 'node:fs';
import { differingResources } from './clusters';
import { define } from '../../../examples/eks/main';
import { bootstrapModeOf, choosePhase } from '../../../examples/eks/phase';
import { newApp, synthApp } from '../../support/synth';

const project = JSON.parse(readFileSync(`${__dirname}/../../../cdktf.json`, 'utf8'));

function configIn(bootstrapMode: unknown) {
  const app = newApp({ bootstrapMode });
  define(app);
  return synthApp(app).eks;
}

test('the two phases differ only in the system group and its launch template', () => {
  const [before, after] = [configIn(true), configIn(false)];
  const differing = differingResources(before, after);
  expect(differing).toContainEqual(expect.stringMatching(/^aws_eks_node_group\.Cluster_SystemPool/));
  expect(
    differing.filter((address) => !/^aws_(eks_node_group|launch_template)\.Cluster_SystemPool/.test(address)),
  ).toEqual([]);
  expect({ ...after, resource: undefined }).toEqual({ ...before, resource: undefined });
});

test.each([
  ['the context', { bootstrapMode: false }, [], {}, false],
  ['a string in the context', { bootstrapMode: 'false' }, [], {}, false],
  ['the environment, over the context', { bootstrapMode: true }, [], { BOOTSTRAP_MODE: 'false' }, false],
  [
    'the command line, over both',
    { bootstrapMode: false },
    ['--bootstrap-mode=true'],
    { BOOTSTRAP_MODE: 'false' },
    true,
  ],
  ['cdktf.json, without the CLI', {}, [], {}, project.context.bootstrapMode],
])('the phase comes from %s', (_source, context, args, environment, expected) => {
  const app = newApp(context);
  choosePhase(app, args, environment);
  expect(bootstrapModeOf(app)).toBe(expected);
});

test.each(['no', '', 0])('%p is no phase', (value) => {
  expect(() => configIn(value)).toThrow('bootstrapMode must be true or false');
});

test('a misspelt flag is refused', () => {
  expect(() => choosePhase(newApp(), ['--boostrap-mode=false'], {})).toThrow('--boostrap-mode');
});
