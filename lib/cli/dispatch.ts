import { runCommand as check } from './check/command';
import { BAD_INPUT, Terminal } from './command';
import { runCommand as describeChart } from './describe-chart/command';
import { runCommand as lockImages } from './lock-images/command';
import { suggestion } from '../util/suggestion';
import { columns } from '../util/wording';

interface Command {
  readonly operands: string;
  readonly summary: string;
  /** It is given the whole command line, and returns the exit code. */
  readonly run: (args: string[], terminal: Terminal) => Promise<number>;
}

const COMMANDS: ReadonlyMap<string, Command> = new Map([
  ['check', { operands: '<path>...', summary: 'Proves that every pod has somewhere to run', run: check }],
  [
    'describe-chart',
    { operands: '<chart>', summary: "Finds a Helm chart's pods and the values that place them", run: describeChart },
  ],
  [
    'lock-images',
    { operands: '<path>...', summary: 'Records the platforms that images are built for', run: lockImages },
  ],
]);

const HELP = `Usage: cdktf-schedulable <command> [options]

Commands:
${columns([...COMMANDS].map(([name, { operands, summary }]) => [`  ${name} ${operands}`, summary])).join('\n')}

\`cdktf-schedulable <command> --help\` gives a command's options and exit codes.`;

/** Runs the command that the command line names, and returns its exit code. Options may come before the name. */
export async function dispatch(args: string[], terminal: Terminal): Promise<number> {
  const command = COMMANDS.get(args.find((word) => COMMANDS.has(word)) ?? '');
  if (command) {
    return command.run(args, terminal);
  }
  if (args.some((word) => ['help', '--help', '-h'].includes(word))) {
    terminal.print(HELP);
    return 0;
  }
  const [names, given] = [[...COMMANDS.keys()], args.find((word) => !word.startsWith('-'))];
  const fault = given
    ? `There is no command ${given}. ${suggestion(given, names)}`
    : `Name a command: ${names.join(', ')}.`;
  terminal.say(`Error: ${fault} See \`cdktf-schedulable --help\`.`);
  return BAD_INPUT;
}
