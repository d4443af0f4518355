import { dispatch } from '../../lib/cli/dispatch';

async function cli(...args: string[]) {
  const output = { printed: '', said: '' };
  const code = await dispatch(args, {
    env: { PATH: __dirname },
    print: (text) => (output.printed += text),
    say: (text) => (output.said += text),
  });
  return { code, ...output };
}

test.each([
  [['--help'], /^Usage:.*describe-chart .*lock-images /s],
  [['help'], /^Usage: cdktf-schedulable <command>/],
  [['describe-chart', '-h'], /^Usage: cdktf-schedulable describe-chart/],
  [['help', 'lock-images'], /^Usage: cdktf-schedulable lock-images.*Exit codes:/s],
])('%j prints its help', async (args, help) => {
  expect(await cli(...args)).toEqual({ code: 0, said: '', printed: expect.stringMatching(help) });
});

test.each([
  [[], 'Name a command'],
  [['lock-image', 'x'], 'There is no command lock-image. Did you mean lock-images?'],
  [['plan.json', 'check'], 'plan.json comes before check. Put the command first.'],
  [['./shop', 'describe-chart'], './shop comes before describe-chart. Put the command first.'],
  [['--output', 'check'], 'check stands where an option needs its value'],
  [['--output', 'check', 'plan.json'], 'check stands where an option needs its value'],
])('%j is refused', async (args, reason) => {
  expect(await cli(...args)).toEqual({ code: 2, printed: '', said: expect.stringContaining(reason) });
});

test.each([[['-q', '--repo', 'r', 'describe-chart', 'x']], [['describe-chart', 'lock-images']]])(
  '%j reaches describe-chart',
  async (args) => {
    expect(await cli(...args)).toMatchObject({ code: 4, said: expect.stringContaining('could not start `helm`') });
  },
);
