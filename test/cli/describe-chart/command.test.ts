import { pullArguments } from '../../../lib/cli/describe-chart/chart/chart-source';
import { runCommand } from '../../../lib/cli/describe-chart/command';

async function cli(...args: string[]) {
  const output = { printed: '', said: '' };
  const code = await runCommand(args, {
    env: { PATH: __dirname },
    print: (text) => (output.printed += text),
    say: (text) => (output.said += text),
  });
  return { code, ...output };
}

test.each([[['--help']], [['describe-chart', '-h']], [['help']]])('%j prints the usage without helm', async (args) => {
  expect(await cli(...args)).toEqual({ code: 0, said: '', printed: expect.stringMatching(/^Usage:.*Exit codes:/s) });
});

test.each([
  [['describe-chart'], 'takes one chart, and got none'],
  [['describe-chart', 'release', 'chart'], 'takes one chart, and got release, chart'],
  [['describe-chart', 'x', '--chek'], 'There is no option --chek; the nearest is --check'],
  [['describe-chart', 'x', '--version'], '--version <value>'],
  [['describe-chart', 'x', '--version', ''], '--version is empty'],
  [['describe-chart', 'x', '--check', '-o', '-'], '--output cannot be -'],
  [['describe-chart', 'x', '-f', '-'], '--values cannot be standard input'],
])('%j is refused with the reason', async (args, reason) => {
  const { code, said } = await cli(...args);
  expect(said).toContain(reason);
  expect([code, said]).toEqual([2, expect.stringContaining('--help')]);
});

test('without helm, it says how to get it', async () => {
  const { code, said } = await cli('describe-chart', 'x');
  expect([code, said]).toEqual([
    4,
    expect.stringMatching(/could not start `helm`.*Install helm 3.16 or later.*--helm/),
  ]);
});

test('a program that is not helm is refused', async () => {
  const { code, said } = await cli('describe-chart', 'x', '--helm', process.execPath);
  expect([code, said]).toEqual([4, expect.stringContaining('printed no helm version')]);
});

test.each([
  [{ chart: 'a', repository: 'https://example.com', version: '1' }, 'a --repo https://example.com --version 1'],
  [{ chart: 'a', repository: 'oci://example.com/charts/', version: '1' }, 'oci://example.com/charts/a --version 1'],
  [{ chart: 'oci://example.com/a', version: '1' }, 'oci://example.com/a --version 1'],
  [{ chart: 'added/a', version: '1' }, 'added/a --version 1'],
  [{ chart: 'https://example.com/a-1.tgz' }, 'https://example.com/a-1.tgz'],
])('%j is pulled as helm expects', (source, expected) => {
  expect(pullArguments(source).join(' ')).toBe(expected);
});

test('a chart from a repository needs a version', () => {
  expect(() => pullArguments({ chart: 'a', repository: 'https://example.com' })).toThrow('needs --version');
});
