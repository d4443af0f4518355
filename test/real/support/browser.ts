import * as fs from 'node:fs';
import * as path from 'node:path';
import { pathToFileURL } from 'node:url';
import { Browser, BrowserContextOptions, chromium, Page } from 'playwright-core';
import { onCleanUp, scratchDirectory } from './cleanup';

/** Chromium calls its makers by itself, so it resolves no name. */
const OFFLINE = ['--host-resolver-rules=MAP * ~NOTFOUND', '--disable-quic', '--no-proxy-server'];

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
  browser ??= launch();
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

async function launch(): Promise<Browser> {
  const onPath = (process.env.PATH ?? '').split(path.delimiter).map((folder) => path.join(folder, 'chromium'));
  const executablePath = process.env.CHROMIUM || onPath.find((file) => fs.existsSync(file));
  if (!executablePath) {
    throw new Error(
      'There is no `chromium` on the PATH. Install it, or set CHROMIUM to the path of Chromium or Chrome.',
    );
  }
  const launched = await chromium.launch({ executablePath, args: OFFLINE });
  onCleanUp(() => launched.close());
  return launched;
}
