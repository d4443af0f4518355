import * as fc from 'fast-check';
import MarkdownIt from 'markdown-it';
import { sinceBaseline } from '../../../lib/report/baseline/baseline';
import { jsonReport } from '../../../lib/report/formats/json';
import { markdownReport, MAX_COMMENT_BYTES } from '../../../lib/report/formats/markdown';
import { inline } from '../../../lib/report/formats/markdown-text';
import { Report } from '../../../lib/report/report';
import { printable } from '../../../lib/util/wording';
import { cluster, on, pod, pool, taints, workload } from '../../support/models';
import { HOSTILE, hostile, INPUTS, many, reportFor, shop, teams } from '../clusters';

const parse = (report: Report) => new MarkdownIt({ html: true, linkify: true }).parse(markdownReport(report), {});
const sinceShop = (report: Report) => sinceBaseline(report, JSON.parse(jsonReport(reportFor(shop()))));

/** Every section has more than its share, in names that escaping makes longer. */
function overflowing(word: string, size: number) {
  const name = (index: number) => `${word}${index}`;
  const pools = many(20, (index) => pool(name(index), { taints: taints(`t${index % 2}`) }));
  const pods = many(size, (index) =>
    workload([pod(name(index), { requirements: [on(name(index), 'Exists')] })], { notes: [name(index)] }),
  );
  const inputs = many(size, (index) => ({ ...INPUTS[5 + (index % 3)], path: name(index), detail: name(index) }));
  const accepted = pods.slice(size / 2).map(({ path }) => ({ path, code: 'unschedulable', reason: word }));
  return reportFor(cluster(pools, pods, { path: word, inputs }), accepted);
}

test('a small report is whole, with the findings first and the rest folded', () => {
  const text = markdownReport(reportFor(shop()));
  expect(text).toMatch(/^## Scheduling report for prod\n\n\*\*3 errors and 1 warning\.\*\* .*\n\n```text\nerror: /);
  expect(text.lastIndexOf('Fix: ')).toBeLessThan(text.indexOf('<details>'));
  expect(text).toContain('| apps | Deployment batch | yes | yes |');
  expect(text).not.toMatch(/\bcut\b/);
});

test.each([
  ['5,000 pods', () => reportFor(teams(5000, 30, 10))],
  ['many short names', () => overflowing('a', 600)],
  ['long names of wide characters', () => overflowing('界'.repeat(2000), 40)],
  ['names of backticks and bars', () => overflowing('`| '.repeat(300) + '`'.repeat(3000), 40)],
])('with %s it fits into a comment, keeps the first fix, and says that it cuts', (_, make) => {
  const whole = make();
  for (const report of [whole, sinceShop(whole)]) {
    const text = markdownReport(report);
    expect(Buffer.byteLength(text)).toBeLessThanOrEqual(MAX_COMMENT_BYTES);
    expect(text).toContain('Fix: ');
    expect(text).toMatch(/and \d+ more findings/);
    const tags = parse(report).flatMap(({ type, content }) => (type === 'html_block' ? content.slice(0, 2) : []));
    expect(tags.join('')).toMatch(/^(<d<\/)+$/);
  }
  expect(MAX_COMMENT_BYTES).toBeLessThan(65_536);
});

test('a large group keeps its first finding whole, and counts the pods that it does not name', () => {
  const pods = many(900, (index) => pod(`${'app-'.repeat(30)}${index}`));
  const [{ content }] = parse(reportFor(cluster([pool('db', { taints: taints('db') })], pods))).filter(
    ({ type }) => type === 'fence',
  );
  expect(content).toMatch(/Fix: .*\n {2}The same holds for 899 more:\n(.*app-\d+\n){3} {4}and 896 more\n$/);
});

test.each([
  ['a report', hostile()],
  ['changes', sinceShop(hostile())],
])("in %s users' text makes no markup, link or mention", (_, report) => {
  const blocks = parse(report);
  const spans = blocks.flatMap(({ children }) => children ?? []);
  const contentOf = (tokens: typeof blocks, kind: string) =>
    tokens.filter(({ type }) => type === kind).map(({ content }) => content);
  expect(spans.filter(({ type }) => /link|image|html/.test(type))).toEqual([]);
  expect(contentOf(spans, 'text').join(' ')).not.toMatch(/[@#<>$*_&]|GH-3|:smile:|75103e9|example/);
  expect(contentOf(blocks, 'html_block').join('')).toMatch(
    /^(<details><summary>[\w :,-]+<\/summary>\n|<\/details>\n)+$/,
  );
  expect(blocks[1].children!.map(({ content }) => content).join('')).toContain('</script><!--<script>');
  expect(contentOf(blocks, 'fence')[0]).toContain(printable(HOSTILE));
});

test('a command in backticks stays one piece of code', () => {
  expect(inline('Run `kubectl get nodes -o yaml`, or `a <b>')).toBe(
    'Run `kubectl get nodes -o yaml`, or `` `a `` `<b>`',
  );
});

test('no text is markup', () => {
  const pieces = fc.constantFrom(...'` `` \\ a <b> [a](b) * _ @a | www.a.com . &lt;'.split(' '), ' ', ' ', '\n');
  const parser = new MarkdownIt({ html: true });
  fc.assert(
    fc.property(fc.array(pieces, { maxLength: 12 }), (parts) => {
      const spans = parser.parseInline(inline(parts.join('')), {})[0].children!;
      return spans.every(
        ({ type, content }) => type === 'code_inline' || (type === 'text' && !/[<@[]|www\./.test(content)),
      );
    }),
    { numRuns: 3000, seed: 1 },
  );
});

test('a bar in a name does not end its cell', () => {
  const cells = parse(hostile()).filter((_, index, all) => all[index - 1]?.type === 'td_open');
  expect(cells[1].content).toBe('amd64');
});
