import { DescribeOptions } from './describe-chart';
import { InputError, operandsOf, parseFlags, usageError } from '../command';
import { DEFAULT_KUBE_VERSION } from '../helm';

const COMMAND = 'describe-chart';

export const HELP = `Usage: cdktf-schedulable describe-chart <chart> [options]

Renders a Helm chart to find its pods and the values that place them, and writes a description for HelmAddon.

<chart> is a folder, an archive, an oci:// reference, or the name of a chart in --repo.

Options:
      --repo <url>            The chart's repository, https:// or oci://
      --version <version>     The chart's exact version; required for a repository
  -f, --values <file>         Values, as for helm; can be repeated
      --set <path=value>      A value, as for helm; can be repeated
      --set-string <path=value>
  -o, --output <file>         Where the description goes, or - for standard output (default: <chart name>.chart.json)
      --check                 Write nothing, and fail if the file at --output is stale
      --release-name <name>   The release name, which pod names are made from (default: the chart's name)
  -n, --namespace <name>      The release's namespace (default: the release name)
      --kube-version <x.y.z>  The Kubernetes version to render for (default: ${DEFAULT_KUBE_VERSION})
      --api-versions <api>    An API that the cluster has, for charts that ask; can be repeated
      --helm <program>        The helm to run (default: helm, from PATH)
  -q, --quiet                 Show no progress
  -h, --help                  Show this text

Exit codes:
  0  Done; with --check, the description is current
  1  With --check, the description is stale or missing
  2  Bad arguments, or the chart or the values cannot be read or rendered
  3  Written, but the values render no pod, or one whose tolerations or node selector no value reaches
  4  helm is missing or too old

Examples:
  cdktf-schedulable describe-chart ./charts/shop -f prod.yaml
  cdktf-schedulable describe-chart keda --repo https://kedacore.github.io/charts --version 2.20.2 --check`;

const OPTIONS = {
  repo: { type: 'string' },
  version: { type: 'string' },
  values: { type: 'string', short: 'f', multiple: true },
  set: { type: 'string', multiple: true },
  'set-string': { type: 'string', multiple: true },
  output: { type: 'string', short: 'o' },
  check: { type: 'boolean' },
  'release-name': { type: 'string' },
  namespace: { type: 'string', short: 'n' },
  'kube-version': { type: 'string' },
  'api-versions': { type: 'string', multiple: true },
  helm: { type: 'string', default: 'helm' },
  quiet: { type: 'boolean', short: 'q' },
  help: { type: 'boolean', short: 'h' },
} as const;

export interface Arguments extends DescribeOptions {
  readonly helm: string;
  readonly output?: string;
  readonly check?: boolean;
  readonly quiet?: boolean;
}

/** Undefined if the user asked for help. */
export function parseArguments(args: string[]): Arguments | undefined {
  const { values: flags, positionals } = parseFlags(COMMAND, args, OPTIONS);
  if (flags.help || positionals[0] === 'help') {
    return undefined;
  }
  const charts = operandsOf(COMMAND, positionals);
  if (charts.length !== 1) {
    throw usage(`describe-chart takes one chart, and got ${charts.join(', ') || 'none'}.`);
  }
  if (flags.check && flags.output === '-') {
    throw usage('--check compares with a file, so --output cannot be -.');
  }
  if (flags.values?.includes('-')) {
    throw usage('--values cannot be standard input. Name a file.');
  }
  const { helm, output, check, quiet, version, namespace } = flags;
  return {
    chart: charts[0],
    repository: flags.repo,
    version,
    helm,
    output,
    check,
    quiet,
    valueFlags: (['values', 'set', 'set-string'] as const).flatMap((flag) =>
      (flags[flag] ?? []).map((value) => `--${flag}=${value}`),
    ),
    release: {
      name: flags['release-name'],
      namespace,
      kubeVersion: flags['kube-version'],
      apiVersions: flags['api-versions'],
    },
  };
}

function usage(fault: string): InputError {
  return usageError(COMMAND, fault);
}
