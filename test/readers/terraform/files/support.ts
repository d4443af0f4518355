import * as fs from 'node:fs';
import * as path from 'node:path';
import { dispatch } from '../../../../lib/cli/dispatch';
import { temporaryFolder } from '../../../support/synth';

/** By name. Anything but text and bytes is written as JSON. */
export type Files = Record<string, unknown>;

export function folderOf(files: Files): string {
  const folder = temporaryFolder();
  for (const [name, content] of Object.entries(files)) {
    const file = path.join(folder, name);
    fs.mkdirSync(path.dirname(file), { recursive: true });
    fs.writeFileSync(file, typeof content === 'string' || Buffer.isBuffer(content) ? content : JSON.stringify(content));
  }
  return folder;
}

/** Runs `check`. Without an environment it finds no helm. */
export async function runCheck(args: readonly string[], env: NodeJS.ProcessEnv = { PATH: '/nowhere' }) {
  const [printed, said]: string[][] = [[], []];
  const terminal = { env, print: (text: string) => printed.push(text), say: (text: string) => said.push(text) };
  const exitCode = await dispatch(['check', ...args], terminal);
  return { exitCode, printed: printed.join('\n'), said: said.join('\n') };
}

const keyOf = (taint: string): string => taint.split(/[=:]/)[0];

/** What the command concludes, with each finding as `severity code origin`. */
export async function verdictOn(args: readonly string[], env?: NodeJS.ProcessEnv) {
  const { exitCode, printed, said } = await runCheck([...args, '--format', 'json'], env);
  if (printed === '') {
    throw new Error(said);
  }
  const report = JSON.parse(printed);
  const [{ pools, pods }] = report.phases;
  return {
    exitCode,
    findings: report.findings.map(({ severity, code, origin = '' }: any) => `${severity} ${code} ${origin}`.trim()),
    messages: report.findings.map(({ message }: any) => message).join('\n'),
    notes: JSON.stringify(report.notes),
    /** The architectures and the keys of the taints, by name. */
    pools: Object.fromEntries(
      pools.map((pool: any) => [pool.name, [...pool.architectures, ...pool.taints.map(keyOf)].join(' ')]),
    ),
    /** The pools that each can run on, by name. */
    pods: Object.fromEntries(pods.map((pod: any) => [pod.name, [...pod.pools].sort()])),
  };
}

/** All that the command writes, in every format. */
export async function everyOutput(args: readonly string[], env?: NodeJS.ProcessEnv): Promise<string> {
  const formats = ['text', 'json', 'markdown', 'html', 'sarif'];
  const runs = await Promise.all(formats.map((format) => runCheck([...args, '--format', format], env)));
  return runs.flatMap(({ printed, said }) => [printed, said]).join('\n');
}
