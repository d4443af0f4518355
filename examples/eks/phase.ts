import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { App } from 'cdktf';

const KEY = 'bootstrapMode';

/** Lets `--bootstrap-mode`, or else BOOTSTRAP_MODE, override the context. Call it before adding stacks. */
export function choosePhase(app: App, args: string[], environment: NodeJS.ProcessEnv): void {
  const { values } = parseArgs({ args, options: { 'bootstrap-mode': { type: 'string' } } });
  const chosen = values['bootstrap-mode'] ?? environment.BOOTSTRAP_MODE;
  if (chosen !== undefined) {
    app.node.setContext(KEY, chosen);
  }
}

/** The context's `bootstrapMode` as a boolean. Reads cdktf.json itself when the app runs without the cdktf CLI. */
export function bootstrapModeOf(app: App): boolean {
  const value: unknown = app.node.tryGetContext(KEY) ?? projectContext()[KEY];
  if (value === true || value === 'true') {
    return true;
  }
  if (value === false || value === 'false') {
    return false;
  }
  throw new Error(
    `${KEY} must be true or false; got ${JSON.stringify(value)}. ` +
      'Set it in the context of cdktf.json, with --bootstrap-mode or with BOOTSTRAP_MODE.',
  );
}

function projectContext(): Record<string, unknown> {
  return JSON.parse(readFileSync(join(__dirname, '../../cdktf.json'), 'utf8')).context ?? {};
}
