/** What all the commands share. */
import { parseArgs, ParseArgsConfig } from 'node:util';
import { closest } from 'fastest-levenshtein';

export interface Terminal {
  readonly env: NodeJS.ProcessEnv;
  /** Standard output: only the help, or the command's result. */
  readonly print: (text: string) => void;
  /** Standard error: progress, the summary and errors. */
  readonly say: (text: string) => void;
}

/** A fault in what the user gave, as opposed to one in this program. */
export class InputError extends Error {}

export function usageError(command: string, fault: string): InputError {
  return new InputError(`${fault} See \`cdktf-schedulable ${command} --help\`.`);
}

/** The flags of a command line, and its other words, the command's name among them. It throws `InputError`. */
export function parseFlags<T extends NonNullable<ParseArgsConfig['options']>>(
  command: string,
  args: string[],
  options: T,
): ReturnType<typeof parseArgs<{ options: T; allowPositionals: true }>> {
  const names = Object.keys(options);
  const loose: ParseArgsConfig = { args, options, strict: false, tokens: true };
  for (const token of parseArgs(loose).tokens!) {
    if (token.kind === 'option' && !names.includes(token.name)) {
      throw usageError(command, `There is no option ${token.rawName}; the nearest is --${closest(token.name, names)}.`);
    }
    if (token.kind === 'option' && token.value === '') {
      throw usageError(command, `${token.rawName} is empty.`);
    }
  }
  try {
    return parseArgs({ args, options, allowPositionals: true });
  } catch (error) {
    throw usageError(command, `${(error as Error).message.split('\n')[0].replace(/\.$/, '')}.`);
  }
}

/** The words that follow the command's name. It throws `InputError`. */
export function operandsOf(command: string, words: readonly string[]): string[] {
  if (!words.includes(command)) {
    throw usageError(command, `${command} stands where an option needs its value. Put the command first.`);
  }
  if (words[0] !== command) {
    throw usageError(command, `${words[0]} comes before ${command}. Put the command first.`);
  }
  return words.slice(1);
}

/** The same, if they are paths. `hint` ends the sentence that asks for some. It throws `InputError`. */
export function pathsAmong(command: string, words: readonly string[], hint: string): string[] {
  const paths = operandsOf(command, words);
  if (paths.length === 0 || paths.includes('') || paths.includes('-')) {
    throw usageError(command, `${command} takes the paths of files or folders, ${hint}`);
  }
  return paths;
}

type ErrorClass = abstract new (...args: never[]) => Error;

export const BAD_INPUT = 2;

interface CommandDefinition<A> {
  readonly help: string;
  /** Undefined if the user asked for help. */
  readonly parse: (args: string[]) => A | undefined;
  readonly run: (args: A, terminal: Terminal) => number | Promise<number>;
  /** The errors beside `InputError` that show only their message, each with its exit code. Any other shows its stack. */
  readonly errors: ReadonlyArray<readonly [ErrorClass, number]>;
}

/** What runs a command line, and returns its exit code. */
export function commandOf<A>({
  help,
  parse,
  run,
  errors,
}: CommandDefinition<A>): (args: string[], terminal: Terminal) => Promise<number> {
  return async (args, terminal) => {
    try {
      const parsed = parse(args);
      if (!parsed) {
        terminal.print(help);
        return 0;
      }
      return await run(parsed, terminal);
    } catch (error) {
      const { message, stack } = error as Error;
      const code = error instanceof InputError ? BAD_INPUT : errors.find(([kind]) => error instanceof kind)?.[1];
      terminal.say(`Error: ${code === undefined ? stack : message}`);
      return code ?? BAD_INPUT;
    }
  };
}
