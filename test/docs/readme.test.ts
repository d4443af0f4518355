import * as fs from 'node:fs';
import * as path from 'node:path';
import * as library from 'cdktf-schedulable';
import { abridged, blocksOf, ROOT } from './pages';
import { dispatch } from '../../lib/cli/dispatch';
import { newApp, newStack, podsOf, temporaryFolder } from '../support/synth';

const blocks = blocksOf('README.md');
const outputBelow = (index: number): string => blocks[index + 1].text;

/** The README's runs of the one file, each with its arguments. */
const [forHtml, forText] = blocks.flatMap(({ text }, index) =>
  [...text.matchAll(/^node dist\/command\/cdktf-schedulable\.cjs (.*)$/gm)].map(([, words]) => ({
    index,
    args: words.split(' '),
  })),
);

async function run(args: string[]): Promise<{ code: number; printed: string }> {
  let printed = '';
  const print = (text: string) => (printed += `${text}\n`);
  const code = await dispatch(args, { env: {}, print, say: print });
  return { code, printed };
}

test('its app fails synth with the finding that it shows, and all four pods of cert-manager can run', () => {
  const index = blocks.findIndex(({ language }) => language === 'ts');
  const app = newApp();
  const scope = { ...library, stack: newStack(app), subnetIds: ['subnet-a', 'subnet-b'] };
  const cluster = new Function(...Object.keys(scope), `${blocks[index].text} return cluster;`)(...Object.values(scope));

  expect(() => app.synth()).toThrow(outputBelow(index));
  expect(cluster.check().findings).toHaveLength(1);
  expect(podsOf(cluster).filter(({ name }) => name.startsWith('cert-manager'))).toHaveLength(4);
});

test('its check prints what it shows', async () => {
  const { code, printed } = await run(forText.args);
  const shown = outputBelow(forText.index);
  expect(abridged(printed, shown)).toBe(shown);
  expect(code).toBe(1);
});

test('its HTML report has the two errors of the picture', async () => {
  const file = path.join(temporaryFolder(), 'report.html');
  const { code, printed } = await run(forHtml.args.map((word) => (word.endsWith('.html') ? file : word)));
  expect([code, printed]).toEqual([1, expect.stringContaining('2 errors.')]);
  expect(fs.readFileSync(file, 'utf8')).toMatch(/Deployment search has nowhere to run.*DaemonSet log-agent misses/s);
});

test('each npm script that it names exists', () => {
  const { scripts } = JSON.parse(fs.readFileSync(path.join(ROOT, 'package.json'), 'utf8'));
  const named = blocks.flatMap(({ text }) => [...text.matchAll(/^npm (?!ci)(?:run )?(\S+)/gm)].map(([, name]) => name));
  expect(named).toContain('package:command');
  expect(Object.keys(scripts)).toEqual(expect.arrayContaining(named));
});

test('output may differ from a page only in the lines that the page leaves out', () => {
  const shown = 'a (1)\n...\nd\n';
  expect(abridged('a (1)\nb\nc\nd\n', shown)).toBe(shown);
  for (const printed of ['a (2)\nb\nd\n', 'a (1)\nd\n', 'a (1)\nb\nd\ne\n', 'z\na (1)\nb\nd\n']) {
    expect(abridged(printed, shown)).toBe(printed);
  }
});
