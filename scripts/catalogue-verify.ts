import * as fs from 'node:fs';
import * as os from 'node:os';
import * as path from 'node:path';
import { parseArgs } from 'node:util';
import { objectProblems, problemsOf } from './catalogue/compare';
import { renderedObjects, renderedPods } from './catalogue/rendered';
import { evaluateValues, KUBERNETES_VERSION, synthesize, Synthesized } from './catalogue/synthesize';
import { CHARTS } from './catalogue/variants';
import { fetchArchive } from '../lib/cli/describe-chart/chart/chart-source';
import { Helm, helmFailure } from '../lib/cli/describe-chart/rendering/helm';
import { parseYaml } from '../lib/cli/describe-chart/values';
import { mergeLive, Values } from '../lib/constructs/addons/user-values';
import { podText } from '../lib/model/workload';
import { readDescription } from '../lib/readers/charts/description/read-description';
import { isPlainObject } from '../lib/util/collections';

const USAGE = `Usage: npx projen catalogue:verify [--charts <folder>] [<chart>...]
  --charts  Read each chart from <folder>/<chart>, and not from its repository`;

const ROOT = path.resolve(__dirname, '..');
const DESCRIPTIONS = path.join(ROOT, 'data/charts');

interface Outcome {
  readonly releases: number;
  readonly pods: number;
  readonly problems: readonly string[];
}

/** The pinned program if it is installed, else the one on the PATH. */
function program(name: string): string {
  const pinned = path.join(ROOT, '.tools/env/bin', name);
  return fs.existsSync(pinned) ? pinned : name;
}

async function verify(name: string, helm: Helm, folder: string | undefined, scratch: string): Promise<Outcome> {
  const description = readDescription(path.join(DESCRIPTIONS, `${name}.json`));
  const cases = Object.entries({ defaults: {}, ...CHARTS[name].variants }).flatMap(([variant, values]) =>
    [false, true].map((pinned) => ({
      title: pinned ? `${variant}, pinned` : variant,
      values,
      said: synthesize(CHARTS[name], values, pinned, scratch),
    })),
  );
  const releases = cases.map(({ said }) => said);
  const documents = evaluateValues(program('terraform'), releases, scratch);
  const source = folder ? { chart: path.resolve(folder, name) } : releases[0].release;
  const render = renderer(helm, await fetchArchive(helm, source, scratch));

  const results = await Promise.all(
    cases.map(async ({ title, values, said }, index) => {
      const placed = documents[index].map((text) => parseYaml(text)).reduce<unknown>(mergeLive, {});
      const stock = mergeLive(withoutPlacement(placed), values);
      const outputs = await Promise.all([render(said, placed), render(said, stock)]);
      const [pods, stockPods] = outputs.map((output) => renderedPods(output, description));
      const objects = renderedObjects(outputs[0], said.believed[0]?.namespace);
      const problems = [...problemsOf(said, pods, stockPods), ...objectProblems(said, objects)];
      return { pods, problems: problems.map((problem) => `${title}: ${problem}`) };
    }),
  );
  const seen = results.flatMap(({ pods }) => pods.map(podText));
  const unseen = [...new Set(description.pods.map(podText))].filter((pod) => !seen.includes(pod));
  return {
    releases: cases.length,
    pods: seen.length,
    problems: [...results.flatMap(({ problems }) => problems), ...unseen.map((pod) => `no variant switches on ${pod}`)],
  };
}

function renderer(helm: Helm, archive: string) {
  return async ({ release }: Synthesized, values: unknown): Promise<string> => {
    const flags = [`--namespace=${release.namespace}`, `--kube-version=${KUBERNETES_VERSION}.0`, '--values=-'];
    const { ok, stdout, stderr } = await helm.run(
      ['template', release.name, archive, ...flags],
      JSON.stringify(values),
    );
    if (!ok) {
      throw helmFailure(`${release.name} refuses the values ${JSON.stringify(values)}.`, stderr);
    }
    return stdout;
  };
}

function withoutPlacement(values: unknown): unknown {
  if (!isPlainObject(values)) {
    return values;
  }
  const kept = Object.entries(values as Values).filter(([key]) => key !== 'tolerations' && key !== 'nodeSelector');
  return Object.fromEntries(kept.map(([key, value]) => [key, withoutPlacement(value)]));
}

async function main(scratch: string): Promise<void> {
  const { values: flags, positionals } = parseArgs({
    options: { charts: { type: 'string' }, help: { type: 'boolean' } },
    allowPositionals: true,
  });
  if (flags.help) {
    console.log(USAGE);
    return;
  }
  const names =
    positionals.length > 0 ? positionals : fs.readdirSync(DESCRIPTIONS).map((file) => path.parse(file).name);
  const unknown = names.filter((name) => !Object.hasOwn(CHARTS, name));
  if (unknown.length > 0) {
    throw new Error(
      `There are no variants for ${unknown.join(', ')}. There are for ${Object.keys(CHARTS).join(', ')}.`,
    );
  }

  const helm = await Helm.find(program('helm'));
  const total = { releases: 0, pods: 0, problems: 0 };
  for (const name of names) {
    const { releases, pods, problems } = await verify(name, helm, flags.charts, scratch);
    console.log([`${name}: ${releases} releases, ${pods} pods, ${problems.length} problems`, ...problems].join('\n  '));
    total.releases += releases;
    total.pods += pods;
    total.problems += problems.length;
  }
  console.log(`${names.length} charts: ${total.releases} releases, ${total.pods} pods, ${total.problems} problems`);
  process.exitCode = total.problems > 0 ? 1 : 0;
}

const scratch = fs.mkdtempSync(path.join(os.tmpdir(), 'catalogue-verify-'));
main(scratch)
  .catch((error: Error) => {
    console.error(`${error.message}\n${USAGE}`);
    process.exitCode = 1;
  })
  .finally(() => fs.rmSync(scratch, { recursive: true, force: true }));
