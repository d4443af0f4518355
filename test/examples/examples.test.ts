import * as fs from 'node:fs';
import * as path from 'node:path';
import { Cluster, TaintEffect } from 'cdktf-schedulable';
import { check } from '../../lib/check/check';
import { Model } from '../../lib/model/cluster';
import { jsonReport } from '../../lib/report/formats/json';
import { reportOf } from '../../lib/report/report';
import { verdictOn } from '../readers/terraform/files/support';
import { examples } from '../support/examples';

const ADDRESSES = JSON.parse(fs.readFileSync(path.join(__dirname, 'addresses.json'), 'utf8'));

function addressesOf(stacks: Record<string, any>): string[] {
  return Object.entries(stacks).flatMap(([stack, { resource = {}, provider = {} }]) => [
    ...Object.entries<object>(resource).flatMap(([type, all]) =>
      Object.keys(all).map((id) => `${stack} ${type}.${id}`),
    ),
    // State names the provider of each resource, so an alias is an address too.
    ...Object.entries<any[]>(provider).flatMap(([type, all]) =>
      all.filter(({ alias }) => alias).map(({ alias }) => `${stack} provider ${type}.${alias}`),
    ),
  ]);
}

/** Without what differs from one checkout to the next. */
function portable(stacks: Record<string, any>): unknown {
  const json = JSON.stringify(stacks, (key, value) => (key === '//' ? undefined : value));
  return JSON.parse(json.replaceAll(JSON.stringify(process.cwd()).slice(1, -1), '.'));
}

describe.each(examples)('the example $name', ({ name, synth }) => {
  let result: ReturnType<typeof synth>;
  beforeAll(() => {
    result = synth();
  });

  test('it synthesizes as in its snapshot', () => {
    expect(portable(result.stacks)).toMatchSnapshot();
  });

  test('it synthesizes without asking Terraform for its version', () => {
    const execSync = jest.spyOn(jest.requireActual('node:child_process'), 'execSync');
    synth();
    const { calls } = execSync.mock;
    execSync.mockRestore();

    expect(calls).toEqual([]);
  });

  test('it has no finding, and its pods run where they did', () => {
    const reports = result.app.node.findAll().flatMap((each) => (each instanceof Cluster ? [each.check()] : []));
    expect(reports.flatMap(({ findings }) => findings)).toEqual([]);
    expect(reports.map((report) => report.toText()).join('\n')).toMatchSnapshot();
  });

  test('its model survives JSON, and gives the same report, also with every pool tainted', () => {
    const reportOn = (model: Model) => JSON.parse(jsonReport(reportOf(check(model))));
    const clusters = result.app.node.findAll().filter((each) => each instanceof Cluster);
    expect(clusters).not.toEqual([]);
    for (const cluster of clusters) {
      const model = cluster._model();
      const text = JSON.stringify(model);
      expect(JSON.parse(text)).toEqual(model);
      expect(text).not.toMatch(/TfToken|e\+2\d\d/);
      expect(reportOn(JSON.parse(text))).toEqual(JSON.parse(cluster.check().toJson()));

      const taints = [{ key: 'stranger', effect: TaintEffect.NO_EXECUTE }];
      const pools = model.now.pools.map((pool) => ({
        ...pool,
        templates: pool.templates.map((each) => ({ ...each, taints })),
      }));
      const broken = { now: { ...model.now, pools } };
      expect(reportOn(broken).findings).not.toEqual([]);
      expect(reportOn(JSON.parse(JSON.stringify(broken)))).toEqual(reportOn(broken));
    }
  });

  test('the command finds no error in its cdktf.out, and finds each pool that Terraform makes', async () => {
    const [cluster] = result.app.node.findAll().filter((each) => each instanceof Cluster);
    const made = cluster._model().now.pools.filter(({ address }) => address);

    const { findings, pools } = await verdictOn([result.app.outdir]);

    // Where Terraform makes no pool, nothing is proved.
    const errors = findings.filter((each: string) => each.startsWith('error'));
    expect(new Set(errors)).toEqual(new Set(made.length > 0 ? [] : ['error unreadable-input']));
    expect(Object.keys(pools)).toEqual(expect.arrayContaining(made.map((pool) => pool.name)));
  });

  // No snapshot: a changed address replaces someone's resource, so no flag may update this list. Only add to it.
  test('its Terraform addresses are the released ones', () => {
    expect(addressesOf(result.stacks).sort()).toEqual(ADDRESSES[name.replace('-bootstrap', '')]);
  });
});
