import * as fs from 'node:fs';
import * as path from 'node:path';
import { pathToFileURL } from 'node:url';
import { Browser, BrowserContextOptions, Page } from 'playwright-core';
import { launchChromium } from './chromium';
import { scratchDirectory } from './cleanup';

export interface OpenPage {
  readonly page: Page;
  /** Each request but that for the page itself, each console message, each uncaught error and each dialog, so far. */
  readonly incidents: readonly string[];
}

let browser: Promise<Browser> | undefined;

afterEach(async () => Promise.all((await browser)?.contexts().map((context) => context.close()) ?? []));

/** Opens the HTML from a file, as a downloaded report is. The page lasts until the end of the test. */
export async function openPage(html: string, options: BrowserContextOptions = {}): Promise<OpenPage> {
  const file = path.join(scratchDirectory('page'), 'report.html');
  fs.writeFileSync(file, html);
  const url = pathToFileURL(file).href;
  browser ??= launchChromium();
  const page = await (await browser).newPage({ viewport: { width: 1360, height: 900 }, ...options });
  page.setDefaultTimeout(60_000);
  const incidents: string[] = [];
  page.on('request', (request) => request.url() !== url && incidents.push(`request: ${request.url()}`));
  page.on('console', (message) => incidents.push(`console: ${message.text()}`));
  page.on('pageerror', (error) => incidents.push(`error: ${error.message}`));
  page.on('dialog', (dialog) => incidents.push(`dialog: ${dialog.message()}`) && dialog.dismiss());
  await page.goto(url);
  return { page, incidents };
}
