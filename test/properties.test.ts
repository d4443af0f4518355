import fc from 'fast-check';
import { acceptedConfigsOf, declare, plans, STACKS } from './support/arbitrary-app';
import { configOf } from './support/synth';
import { findCycle, reachedFrom } from '../lib/util/graph';

/** The blocks of a stack by address. */
function blocksOf({ resource = {}, data = {}, locals = {} }: any): Map<string, any> {
  const typed = (prefix: string, section: object) =>
    Object.entries<any>(section).flatMap(([type, instances]) =>
      Object.entries<any>(instances).map(([id, { '//': _metadata, ...body }]) => [`${prefix}${type}.${id}`, body]),
    );
  const ofLocals = Object.entries(locals).map(([id, value]) => [`local.${id}`, { value }]);
  return new Map([...typed('', resource), ...typed('data.', data), ...ofLocals] as any);
}

function assertAcyclicAndReduced(config: any): void {
  const blocks = blocksOf(config);
  const textOf = (address: string) =>
    JSON.stringify(blocks.get(address) ?? '', (key, value) => (key === 'error_message' ? undefined : value));
  const named = (address: string) =>
    textOf(address).match(/(?<![\w.-])(local|(data\.)?(aws|helm|terraform)_\w+)\.[\w-]+/g) ?? [];
  expect(findCycle(blocks.keys(), named)).toBeUndefined();
  const dependsOn = (address: string): string[] => blocks.get(address)?.depends_on ?? [];
  for (const address of blocks.keys()) {
    const implied = reachedFrom(dependsOn(address), dependsOn);
    expect(dependsOn(address).filter((other, index, all) => implied.has(other) || all.indexOf(other) < index)).toEqual(
      [],
    );
  }
}

beforeAll(() => void jest.spyOn(console, 'warn').mockImplementation());

test('the order of declaration changes neither the output nor the findings', () => {
  const shuffled = plans.chain((plan) =>
    fc.tuple(
      fc.constant(plan),
      fc.shuffledSubarray([...plan.parts.keys()], { minLength: plan.parts.length }),
      fc.shuffledSubarray(STACKS, { minLength: STACKS.length }),
    ),
  );
  const resultOf = ({ cluster, stacks }: ReturnType<typeof declare>) => {
    const configs = Object.fromEntries(Object.entries(stacks).map(([id, stack]) => [id, configOf(stack)]));
    const before = STACKS.map((id) => STACKS.filter((other) => stacks[id].dependsOn(stacks[other])));
    return { configs, before, report: cluster.check().toJson() };
  };
  const property = fc.property(shuffled, ([plan, order, stackOrder]) => {
    expect(resultOf(declare(plan, order, stackOrder))).toEqual(resultOf(declare(plan)));
  });
  fc.assert(property, { seed: 5, numRuns: 20 });
});

test('no accepted app has a cycle or an edge that others imply, and the flip moves no edge', () => {
  const seen = { accepted: 0, referring: 0, inSeveralStacks: 0, cyclic: 0 };
  const edgesOf = (configs: Record<string, any>) => JSON.stringify(configs).match(/"depends_on":\[.*?\]/g);
  const property = fc.property(plans, (plan) => {
    const apps = [true, false].map((bootstrapMode) => declare({ ...plan, bootstrapMode }));
    seen.cyclic += Number(apps[0].cluster.check().errors.some(({ message }) => message.includes('would refuse')));
    const [bootstrap, steady] = apps.map(acceptedConfigsOf);
    if (bootstrap && steady) {
      seen.accepted++;
      seen.referring += Number(/"(description|link)":"\$\{/.test(JSON.stringify(steady)));
      seen.inSeveralStacks += Number(plan.parts.some(({ stack }) => stack !== 'main'));
      Object.values(steady).forEach(assertAcyclicAndReduced);
      expect(edgesOf(bootstrap)).toEqual(edgesOf(steady));
      const [before, after] = apps.map(({ app }) => STACKS.map((id) => app.manifest.stacks[id].dependencies));
      expect(findCycle(STACKS, (id) => after[STACKS.indexOf(id)])).toBeUndefined();
      expect(before).toEqual(after);
    }
  });
  fc.assert(property, { seed: 6, numRuns: 60 });
  expect(Math.min(seen.accepted, seen.referring, seen.inSeveralStacks)).toBeGreaterThanOrEqual(10);
  expect(seen.cyclic).toBeGreaterThan(0);
});
