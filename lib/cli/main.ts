#!/usr/bin/env node
import { dispatch } from './dispatch';
import { printableLines } from '../util/wording';

const say = (text: string): void => console.error(printableLines(text));

void dispatch(process.argv.slice(2), { env: process.env, print: console.log, say }).then((code) => {
  process.exitCode = code;
});
