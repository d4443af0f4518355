import { source as axeSource } from 'axe-core';
import { Page } from 'playwright-core';
import { openPage } from './support/browser';
import { sinceBaseline } from '../../lib/report/baseline/baseline';
import { htmlReport } from '../../lib/report/formats/html/page';
import { jsonReport } from '../../lib/report/formats/json';
import { printable } from '../../lib/util/wording';
import { HOSTILE, hostile, reportFor, shop, teams } from '../report/clusters';
import { cluster, pod, pool, taints } from '../support/models';

const SHOP = htmlReport(reportFor(shop()));

const shown = (page: Page, selector: string) => page.locator(selector).filter({ visible: true }).allInnerTexts();
const podsOn = (page: Page) => shown(page, '.matrix tbody th');
const focused = (page: Page) => page.locator(':focus').innerText();

/** The cells of each row. */
async function rowsOf(page: Page, section: string): Promise<string[][]> {
  return (await shown(page, `${section} tbody tr`)).map((row) => row.split('\t').map((cell) => cell.trim()));
}

async function tabTo(page: Page, selector: string): Promise<void> {
  for (let presses = 0; presses < 40; presses++) {
    await page.keyboard.press('Tab');
    if ((await page.locator(selector).and(page.locator(':focus')).count()) > 0) {
      return;
    }
  }
  throw new Error(`Tab does not reach ${selector}.`);
}

test('a request and an error of a page are noticed', async () => {
  const { incidents } = await openPage('<img src="missing.png"><script>broken()</script>');
  expect(incidents).toEqual(
    expect.arrayContaining([expect.stringMatching(/^request: file:.*missing\.png$/), 'error: broken is not defined']),
  );
});

test('it shows the fixes, the reason in each cell, how full each pool is and the bring-up, and loads nothing', async () => {
  const { page, incidents } = await openPage(SHOP);
  expect(await page.title()).toBe('3 errors and 1 warning: prod');
  expect(await shown(page, '#findings .advice span')).toEqual(
    reportFor(shop()).findings.map(({ fix }) => fix!.replaceAll('`', '')),
  );
  expect(await rowsOf(page, '#pods')).toEqual(
    expect.arrayContaining([
      ['Deployment shop/db', expect.stringContaining('kubernetes.io/arch=arm64'), 'had untolerated taint {arm64: }'],
      ['Deployment shop/batch', 'yes', 'yes'],
    ]),
  );
  expect((await shown(page, '#pools .usage'))[0].trim()).toBe('78% 6200m of 8');
  const [track, bar] = await Promise.all(
    ['svg', 'rect'].map((part) => page.locator(`.usage ${part}`).first().boundingBox()),
  );
  expect(bar!.width / track!.width).toBeCloseTo(0.78);
  const topOf = async (text: string) => (await page.locator('.picture g', { hasText: text }).boundingBox())!.y;
  expect(await topOf('pool general has nodes')).toBeLessThan(await topOf('Deployment web runs'));
  expect(incidents).toEqual([]);
});

test('the keyboard alone filters, chooses a pool, opens a pod and follows a link', async () => {
  const { page, incidents } = await openPage(SHOP);
  await page.keyboard.type('/Shop/DB');
  expect(await shown(page, '#findings h3')).toEqual([expect.stringContaining('Deployment db has nowhere to run')]);
  expect(await podsOn(page)).toEqual(['Deployment shop/db']);
  await page.keyboard.press('Escape');
  expect(await podsOn(page)).toHaveLength(6);
  await page.keyboard.type('insufficient cpu');
  expect(await podsOn(page)).toEqual(['Deployment shop/render']);
  await page.keyboard.press('Escape');

  await tabTo(page, '.choices select');
  await page.keyboard.press('End');
  await page.keyboard.press('Tab');
  await page.keyboard.press('End');
  expect(await rowsOf(page, '#pods')).toEqual([['Deployment shop/batch', 'yes']]);

  await tabTo(page, '.matrix th button');
  await page.keyboard.press('Enter');
  expect(await shown(page, '.reasons code, .reasons dd')).toEqual(['apps/0.yaml:80', 'general, arm']);
  await page.keyboard.press('Space');
  expect(await shown(page, '.reasons')).toEqual([]);

  await page.keyboard.press('/');
  await page.keyboard.press('Shift+Tab');
  await page.keyboard.press('Enter');
  expect(page.url()).toMatch(/#inputs$/);
  expect(incidents).toEqual([]);
});

test.each(['light', 'dark'] as const)('axe finds no fault in %s colours', async (colorScheme) => {
  const { page } = await openPage(SHOP, { colorScheme });
  await page.locator('.matrix th button').first().click();
  await page.evaluate(axeSource);
  const faults = 'axe.run().then(({ violations }) => violations.map(({ id, nodes }) => id + nodes[0].html))';
  expect(await page.evaluate(faults)).toEqual([]);
});

test('on a phone, only the tables scroll sideways', async () => {
  const { page } = await openPage(SHOP, { viewport: { width: 390, height: 800 } });
  expect(await page.evaluate('document.documentElement.scrollWidth')).toBe(390);
});

test('without JavaScript it still has the findings', async () => {
  const { page } = await openPage(SHOP, { javaScriptEnabled: false });
  expect(await shown(page, '#findings h3')).toHaveLength(4);
  expect(await shown(page, '#controls')).toEqual([]);
});

test('it shows one phase at a time', async () => {
  const phase = (more: object, ...keys: string[]) =>
    cluster([pool('web', { taints: taints(...keys) })], [pod('app')], more);
  const { page } = await openPage(htmlReport(reportFor(phase({ phase: 'bootstrap' }), [], phase({}, 'later'))));
  expect(await rowsOf(page, '#pods')).toEqual([['Deployment app', 'yes']]);
  await page.getByLabel('Phase').selectOption('After bootstrapping');
  expect(await rowsOf(page, '#pods')).toEqual([['Deployment app', 'had untolerated taint {later: }']]);
});

test('against a baseline it has only what changed', async () => {
  const before = shop();
  const now = { ...before, pools: before.pools.slice(0, 1) };
  const { page, incidents } = await openPage(
    htmlReport(sinceBaseline(reportFor(now), JSON.parse(jsonReport(reportFor(before))))),
  );
  expect(await shown(page, 'h2')).toEqual(['Changes 2', 'New and changed pods 2']);
  expect(await podsOn(page)).toEqual(['Deployment shop/report', 'Deployment shop/batch']);
  expect(incidents).toEqual([]);
});

// The page's policy would stop an injected script, and so hide a fault in the escaping.
test("users' text stays text, even without the page's policy", async () => {
  const { page, incidents } = await openPage(htmlReport(hostile()), { bypassCSP: true });
  await page.locator('.matrix th button').first().click();
  const places = ['title', 'h1', '#findings h3', '#findings li', '#acknowledged .advice', '#pools tbody th'];
  const drawn = [
    '.matrix thead',
    '.matrix tbody th',
    '.matrix td',
    '.reasons',
    '.picture title',
    '.note',
    '#inputs tbody',
  ];
  const texts = async (selector: string) => (await page.locator(selector).allTextContents()).join();
  for (const selector of [...places, ...drawn]) {
    expect([selector, await texts(selector)]).toEqual([selector, expect.stringContaining(printable(HOSTILE))]);
  }
  expect(await page.locator('img, [onerror], a:not(nav a)').count()).toBe(0);
  expect(await page.locator('script').count()).toBe(2);
  expect(incidents).toEqual([]);
});

test('with 5,000 pods on 30 pools it opens, filters and shows more quickly', async () => {
  const html = htmlReport(reportFor(teams(5000, 30)));
  expect(html.length).toBeLessThan(1_500_000);
  const { page, incidents } = await openPage(html);
  // The time that the page's thread works, which other tests on the machine do not add to.
  const session = await page.context().newCDPSession(page);
  await session.send('Performance.enable', { timeDomain: 'threadTicks' });
  const workSoFar = async () =>
    (await session.send('Performance.getMetrics')).metrics.find(({ name }) => name === 'TaskDuration')!.value;
  const seconds: Record<string, number> = {};
  const timed = async (name: string, action: () => Promise<unknown>) => {
    const start = name === 'open' ? 0 : await workSoFar();
    await action();
    await page.evaluate('new Promise((done) => requestAnimationFrame(() => setTimeout(done)))');
    seconds[name] = (await workSoFar()) - start;
  };

  await timed('open', () => page.reload());
  expect(await shown(page, '#pods .pager span')).toEqual(['Showing the first 50 of 5001.']);
  await timed('one pod', () => page.fill('#filter', 'app-4999'));
  expect(await podsOn(page)).toEqual(['Deployment team-19/app-4999']);
  const refusal = "didn't match Pod's node affinity/selector (team=team-19)";
  expect(await shown(page, '.matrix td')).toEqual([refusal, 'yes', refusal]);
  await timed('a reason', () => page.fill('#filter', 'disk-'));
  expect(await shown(page, '#pods .pager span')).toEqual(['50 of 5001 match.']);
  await timed('all', () => page.fill('#filter', ''));
  await timed('more', () => page.locator('#pods .pager button').press('Enter'));
  expect(await podsOn(page)).toHaveLength(150);
  expect(await focused(page)).toContain('Deployment team-1/app-1');

  expect(Object.entries(seconds).filter(([name, time]) => !(time > 0 && time < (name === 'open' ? 3 : 1)))).toEqual([]);
  expect(incidents).toEqual([]);
});
