#!/usr/bin/env node
import { BAD_INPUT } from './command';
import { dispatch } from './dispatch';
import { printableLines } from '../util/wording';

const say = (text: string): void => console.error(printableLines(text));

// A reader such as `head` may stop early, which changes no verdict. Any other failure has lost the output.
process.stdout.on('error', ({ code }: NodeJS.ErrnoException) => {
  if (code !== 'EPIPE') {
    say(`Error: Cannot write to standard output (${code}).`);
    process.exit(BAD_INPUT);
  }
});

void dispatch(process.argv.slice(2), { env: process.env, print: console.log, say }).then((code) => {
  process.exitCode = code;
});
