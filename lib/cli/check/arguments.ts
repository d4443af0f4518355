import { Format, FORMATS } from '../../report/formats/formats';
import { suggestion } from '../../util/suggestion';
import { parseFlags, pathsAmong, usageError } from '../command';

const COMMAND = 'check';

export const HELP = `Usage: cdktf-schedulable check <path>... [options]

Proves that every pod has somewhere to run, and writes a report.

A <path> is a file or a folder, told apart by content. Pools come from \`terraform show -json\`, cdktf.out, Karpenter's
NodePools, eksctl's ClusterConfigs and Node objects. Pods come from manifests, kustomizations, charts, Flux and Argo CD.

Options:
      --format <name>        ${Object.keys(FORMATS).join(', ')} (default: text)
  -o, --output <file>        Where the report goes, or - for standard output (default: -)
      --strict               Fail on warnings too
      --partial              The cluster has pools and pods beyond these, so a fault that they could prevent is only a warning
      --exclude <glob>       Leave out the files and folders that match; can be repeated
      --acknowledge <file>   Set aside the findings that this file lists, each with a reason
      --baseline <file>      Report only what changed since this output of --format json
      --image-lock <file>    Check the images' platforms against this output of lock-images
      --cluster <name>       The cluster to check, where plans or ClusterConfigs hold several
      --allow-network        Let helm and kustomize fetch remote charts and bases
      --helm <program>       The helm to run (default: helm, from PATH)
      --kustomize <program>  The kustomize to run (default: kustomize, from PATH)
  -h, --help                 Show this text

Exit codes:
  0  No error
  1  Errors, or with --strict warnings
  2  Bad arguments, an input that cannot be read, or inputs with no pool or no pod

Examples:
  cdktf-schedulable check plan.json clusters/prod
  cdktf-schedulable check nodes.yaml k8s --exclude 'overlays/dev' --format html --output report.html`;

const OPTIONS = {
  format: { type: 'string', default: 'text' },
  output: { type: 'string', short: 'o', default: '-' },
  strict: { type: 'boolean' },
  partial: { type: 'boolean' },
  exclude: { type: 'string', multiple: true },
  acknowledge: { type: 'string', multiple: true },
  baseline: { type: 'string' },
  'image-lock': { type: 'string' },
  cluster: { type: 'string' },
  'allow-network': { type: 'boolean' },
  helm: { type: 'string', default: 'helm' },
  kustomize: { type: 'string', default: 'kustomize' },
  help: { type: 'boolean', short: 'h' },
} as const;

export interface Arguments {
  readonly paths: readonly string[];
  readonly format: Format;
  readonly output: string;
  readonly strict?: boolean;
  readonly partial?: boolean;
  readonly exclude: readonly string[];
  readonly acknowledgementFiles: readonly string[];
  readonly baseline?: string;
  readonly imageLock?: string;
  readonly cluster?: string;
  readonly allowNetwork: boolean;
  readonly helm: string;
  readonly kustomize: string;
}

/** Undefined if the user asked for help. */
export function parseArguments(args: string[]): Arguments | undefined {
  const { values: flags, positionals } = parseFlags(COMMAND, args, OPTIONS);
  if (flags.help || positionals[0] === 'help') {
    return undefined;
  }
  const { format, output, strict, partial, exclude = [], acknowledge = [], baseline, cluster, helm, kustomize } = flags;
  const paths = pathsAmong(COMMAND, positionals, 'such as plan.json and k8s. It does not read standard input.');
  if (!Object.hasOwn(FORMATS, format!)) {
    throw usageError(COMMAND, `There is no format ${format}. ${suggestion(format!, Object.keys(FORMATS))}`);
  }
  return {
    paths,
    format: format as Format,
    output: output!,
    strict,
    partial,
    exclude,
    acknowledgementFiles: acknowledge,
    baseline,
    imageLock: flags['image-lock'],
    cluster,
    allowNetwork: flags['allow-network'] ?? false,
    helm: helm!,
    kustomize: kustomize!,
  };
}
