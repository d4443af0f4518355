import { Arguments, HELP, parseArguments } from './arguments';
import { helmRenderer } from './helm';
import { kustomizeRunner } from './kustomize';
import { check } from '../../check/check';
import { ManifestError } from '../../kubernetes/yaml/document';
import { FindingCode, Severity } from '../../model/finding';
import { LockFileError, readLock } from '../../readers/images/lock-file';
import { ImageLock } from '../../readers/images/locked-pods';
import { readAcknowledgements } from '../../readers/inputs/acknowledgements';
import { clusterOf } from '../../readers/inputs/cluster';
import { readRepository } from '../../readers/inputs/repository';
import { nameOf, readSource } from '../../readers/manifests/files';
import { sinceBaseline } from '../../report/baseline/baseline';
import { BaselineError, baselineOf, parseBaseline } from '../../report/baseline/baseline-file';
import { FORMATS } from '../../report/formats/formats';
import { reportOf } from '../../report/report';
import { scopeText, verdictText } from '../../report/verdict';
import { MAX_LISTED } from '../../util/wording';
import { BAD_INPUT, commandOf, InputError, Terminal } from '../command';
import { writeWhole } from '../output';

const EXIT = { passed: 0, failed: 1 };

export const runCommand = commandOf({
  help: HELP,
  parse: parseArguments,
  run: checkPaths,
  errors: [
    [ManifestError, BAD_INPUT],
    [LockFileError, BAD_INPUT],
  ],
});

function checkPaths(args: Arguments, { env, print, say }: Terminal): number {
  const { paths, output, allowNetwork, helm } = args;
  // These are small, so a fault in them is reported before the long read.
  const acknowledgements = args.acknowledgementFiles.flatMap(readAcknowledgements);
  const baseline = args.baseline === undefined ? undefined : readBaseline(args.baseline);
  const imageLock = args.imageLock === undefined ? undefined : readImageLock(args.imageLock);

  const contents = readRepository(
    paths,
    args.exclude,
    {
      helm: helmRenderer({ program: helm, env, allowNetwork }),
      kustomize: kustomizeRunner({ program: args.kustomize, helm, env, allowNetwork }),
    },
    args.cluster,
  );
  if (contents.inputs.some(({ path, outcome }) => outcome === 'read' && path === nameOf(output))) {
    throw new InputError(`${output} is one of the inputs, and the report would replace it. Choose another --output.`);
  }
  const { model, isEmpty } = clusterOf(contents, { cluster: args.cluster, partial: args.partial, imageLock });
  const whole = reportOf(check({ now: model, acknowledgements }));
  const report = baseline === undefined ? whole : sinceBaseline(whole, baseline);

  const text = FORMATS[args.format](report).trimEnd();
  if (output === '-') {
    print(text);
  } else {
    writeWhole(output, `${text}\n`);
    say(`${verdictText(report)}. ${scopeText(report)} Wrote ${output}.`);
  }
  // No acknowledgement excuses a check of nothing.
  const unread = report.findings.filter(({ code }) => code === FindingCode.UNREADABLE_INPUT);
  if (isEmpty || unread.length > 0) {
    const reasons = unread.length > 0 ? unread.map(({ message }) => message) : ['The inputs have no pod or no pool.'];
    reasons.slice(0, MAX_LISTED).forEach((reason) => say(`Error: ${reason}`));
    return BAD_INPUT;
  }
  return report.findings.some(({ severity }) => args.strict || severity === Severity.ERROR) ? EXIT.failed : EXIT.passed;
}

function readBaseline(file: string): unknown {
  try {
    return baselineOf(parseBaseline(readSource(file).text));
  } catch (error) {
    throw error instanceof BaselineError ? new InputError(`${file}: ${error.message}`) : error;
  }
}

function readImageLock(file: string): ImageLock {
  const [images, command] = [readLock(file), 'npx cdktf-schedulable lock-images'];
  if (!images) {
    throw new InputError(`The image lock ${file} does not exist. Write it with \`${command}\`.`);
  }
  return { file: nameOf(file), images, command };
}
