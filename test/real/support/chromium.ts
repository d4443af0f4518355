import * as fs from 'node:fs';
import * as path from 'node:path';
import { Browser, chromium } from 'playwright-core';
import { onCleanUp } from './cleanup';

/** Chromium calls its makers by itself, so it resolves no name. */
const OFFLINE = ['--host-resolver-rules=MAP * ~NOTFOUND', '--disable-quic', '--no-proxy-server'];

/** The browser that CHROMIUM names, or else `chromium` from the PATH. It runs until the clean-up. */
export async function launchChromium(): Promise<Browser> {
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
