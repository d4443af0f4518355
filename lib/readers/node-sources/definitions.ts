/** A pool that several files define. */
import { isDeepStrictEqual } from 'node:util';
import { sameTaint } from '../../kubernetes/taint';
import { NodeTemplate } from '../../model/pool';
import { unverifiable } from '../../model/remarks';
import { groupBy, unique } from '../../util/collections';
import { OrUnknown, UNKNOWN } from '../../util/unknown';
import { FoundPool } from '../nodes/found-pool';

/** One pool for each path. */
export function oncePerPath(pools: readonly FoundPool[]): FoundPool[] {
  return [...groupBy(pools, ({ path }) => path).values()].map((all) => {
    const differing = all.filter((pool, at) => all.findIndex((other) => haveSameNodes(pool, other)) === at);
    return differing.length === 1 ? all[0] : eitherOf(differing);
  });
}

function haveSameNodes(a: FoundPool, b: FoundPool): boolean {
  const members = ['templates', 'startupTaints', 'size', 'maxSize'] as const;
  return members.every((member) => isDeepStrictEqual(a[member], b[member]));
}

/** It has the nodes of every definition, and only the faults that all share, since any one may be applied. */
function eitherOf(all: readonly FoundPool[]): FoundPool {
  const [first] = all;
  const isInAll = (holds: (template: NodeTemplate) => boolean): boolean =>
    all.every(({ templates }) => templates.some(holds));
  const lenient = (template: NodeTemplate): NodeTemplate => ({
    ...template,
    architecture: isInAll(({ architecture }) => architecture === template.architecture)
      ? template.architecture
      : UNKNOWN,
    needsNoDaemonSets: !isInAll(({ taints }) => isDeepStrictEqual(taints, template.taints)),
  });
  const finding = unverifiable(
    `Pool ${first.names[0]} has ${all.length} definitions that differ. Any may be applied, so a pod that fits one of them passes.`,
    'leave out the files that are not applied to this cluster, or check one set of them at a time.',
    unique(all.map(({ source }) => source))
      .slice(1)
      .map((source) => `Also at ${source}`),
  );
  const isScaled = all.some(({ maxSize }) => maxSize !== undefined);
  return {
    ...first,
    ...all.find(({ scaler }) => scaler),
    source: first.source,
    templates: all.flatMap(({ templates }) => templates.map(lenient)),
    startupTaints: first.startupTaints.filter((taint) =>
      all.every(({ startupTaints }) => startupTaints.some((other) => sameTaint(taint, other))),
    ),
    size: largest(all.map(({ size }) => size)),
    maxSize: isScaled ? largest(all.map(({ size, maxSize = size }) => maxSize)) : undefined,
    findings: [finding, ...(all.every(({ findings }) => findings?.length) ? first.findings! : [])],
    notes: unique(all.flatMap(({ notes = [] }) => notes)),
  };
}

function largest(sizes: ReadonlyArray<OrUnknown<number>>): OrUnknown<number> {
  return sizes.includes(UNKNOWN) ? UNKNOWN : Math.max(...(sizes as number[]));
}
