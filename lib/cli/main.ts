#!/usr/bin/env node
import { runCommand } from './describe-chart/command';

void runCommand(process.argv.slice(2), { env: process.env, print: console.log, say: console.error }).then((code) => {
  process.exitCode = code;
});
