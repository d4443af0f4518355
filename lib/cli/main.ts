#!/usr/bin/env node
import { runCommand } from './describe-chart/command';
import { printableLines } from '../util/wording';

const say = (text: string): void => console.error(printableLines(text));

void runCommand(process.argv.slice(2), { env: process.env, print: console.log, say }).then((code) => {
  process.exitCode = code;
});
