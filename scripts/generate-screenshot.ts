/** Rewrites docs/report.png, which the README shows: the top of the HTML report on examples/check, in Chromium. */
import * as path from 'node:path';
import { pathToFileURL } from 'node:url';
import { dispatch } from '../lib/cli/dispatch';
import { launchChromium } from '../test/real/support/chromium';
import { cleanUp, scratchDirectory } from '../test/real/support/cleanup';

const WIDTH = 1040;

async function main(): Promise<void> {
  const report = path.join(scratchDirectory('screenshot'), 'report.html');
  const args = ['check', 'examples/check', '--format', 'html', '--output', report];
  const code = await dispatch(args, { env: process.env, print: console.log, say: console.error });
  if (code !== 1) {
    throw new Error(`The picture is meant to show errors, but the check of examples/check exited with ${code}.`);
  }
  const page = await (await launchChromium()).newPage({ viewport: { width: WIDTH, height: 900 } });
  await page.goto(pathToFileURL(report).href);
  const findings = (await page.locator('#findings').boundingBox())!;
  const clip = { x: 0, y: 0, width: WIDTH, height: findings.y + findings.height + 16 };
  await page.screenshot({ path: 'docs/report.png', clip });
}

void main().finally(cleanUp);
