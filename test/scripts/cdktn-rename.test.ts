import { renamed } from '../../scripts/cdktn/rename';

const FILE = 'lib/constructs/addons/chart-addon.ts';

test.each([
  ["import { App } from 'cdktf';", "import { App } from 'cdktn';"],
  ["import { Vpc } from '@cdktf/provider-aws/lib/vpc';", "import { Vpc } from '@cdktn/provider-aws/lib/vpc';"],
  ["import { Release } from '@cdktf/provider-helm/lib/release';", "import { Release } from '../helm/release';"],
  [" * import { Release } from '@cdktf/provider-helm/lib/release';", " * import { Release } from 'cdktn-schedulable';"],
  ['Run `npx cdktf-schedulable check`.', 'Run `npx cdktn-schedulable check`.'],
  ['Generates CDKTF code upon running "cdktf plan"', 'Generates CDK Terrain code upon running "cdktn plan"'],
])('%s becomes %s', (text, expected) => {
  expect(renamed(FILE, text)).toBe(expected);
});

test.each([
  "const POOL_LABEL = 'cdktf-schedulable/pool';",
  "const BOUNDARY = 'cdktf-schedulable-part';",
  "driver: { name: 'cdktf-schedulable' }",
  'https://github.com/cdktf-schedulable/cdktf-schedulable',
  'cdktf.json, cdktf.out and resource.cdktfStack',
  'process.env.CDKTF_CONTINUE_SYNTH_ON_ERROR_ANNOTATIONS',
  "const FRAMEWORKS = ['cdktf', 'cdktn'];",
])('%s stays', (text) => {
  expect(renamed(FILE, text)).toBe(text);
});
