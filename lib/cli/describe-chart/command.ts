import { Arguments, HELP, parseArguments } from './arguments';
import { describeChart } from './describe-chart';
import { differences, formatDescription } from './description-text';
import { Helm, HelmUnavailableError } from './rendering/helm';
import { isComplete, summary } from './summary';
import { ChartDescription } from '../../readers/charts/description/description-format';
import { readDescription } from '../../readers/charts/description/read-description';
import { commandOf, Terminal } from '../command';
import { stalenessText, writeWhole } from '../output';

const EXIT = { done: 0, stale: 1, incomplete: 3, noHelm: 4 };

export const runCommand = commandOf({
  help: HELP,
  parse: parseArguments,
  run: describe,
  errors: [[HelmUnavailableError, EXIT.noHelm]],
});

async function describe(args: Arguments, { env, print, say }: Terminal): Promise<number> {
  const helm = await Helm.find(args.helm, env);
  const result = await describeChart(helm, { ...args, progress: args.quiet ? undefined : say });
  const file = args.output ?? `${result.description.chart}.chart.json`;
  say(summary(result));

  if (args.check) {
    const stale = staleness(file, result.description);
    say(stalenessText(file, stale));
    return stale.length > 0 ? EXIT.stale : EXIT.done;
  }
  if (file === '-') {
    print(formatDescription(result.description).trimEnd());
  } else {
    writeWhole(file, formatDescription(result.description));
    say(`Wrote ${file}.`);
  }
  return isComplete(result) ? EXIT.done : EXIT.incomplete;
}

function staleness(file: string, fresh: ChartDescription): string[] {
  try {
    return differences(readDescription(file), fresh);
  } catch (error) {
    return [(error as Error).message];
  }
}
