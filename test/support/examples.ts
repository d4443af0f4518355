import * as fs from 'node:fs';
import * as path from 'node:path';
import { App } from 'cdktf';
import { newApp, synthApp } from './synth';

const EXAMPLES = path.join(__dirname, '../../examples');

export interface Example {
  readonly name: string;
  readonly folder: string;
  readonly context?: Record<string, unknown>;
  /** Synthesizes it afresh, validation included. */
  readonly synth: () => { app: App; stacks: Record<string, any> };
}

function example(folder: string, name: string, context?: Record<string, unknown>): Example {
  const synth = () => {
    const app = newApp(context);
    jest.requireActual(path.join(EXAMPLES, folder, 'main.ts')).define(app);
    return { app, stacks: synthApp(app) };
  };
  return { name, folder, context, synth };
}

/** Every folder of examples/ that has a main.ts, and the main one in both phases. */
export const examples: Example[] = fs
  .readdirSync(EXAMPLES)
  .filter((folder) => fs.existsSync(path.join(EXAMPLES, folder, 'main.ts')))
  .flatMap((folder) =>
    folder === 'eks'
      ? [true, false].map((bootstrapMode) =>
          example(folder, bootstrapMode ? 'eks-bootstrap' : 'eks', { bootstrapMode }),
        )
      : [example(folder, folder)],
  );
