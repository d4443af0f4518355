/** Templates differ in what they make of 0, of null and of both shares of a budget, so each case is rendered. */
import { DetailMarker, SHARES } from './detail-markers';
import { Study } from './study';
import { Trial } from './trials';
import { ValuesPath } from '../../../readers/charts/description/description-format';
import { unique } from '../../../util/collections';
import { parentOf } from '../values';

/** The trial of each object, to be rendered together. */
export type Batch = ReadonlyMap<Study, EdgeTrial>;

interface EdgeTrial extends Trial {
  /** The path that it is about. */
  readonly path: ValuesPath;
  /** Those of its settings that stand for any value. */
  readonly markers: readonly DetailMarker[];
}

/** Any number but 0 stands for all of them. */
const SOME = 42001;
const STATES = [undefined, SOME, 0, null];

/** The batches for one set of objects, the simplest first. */
export function edgeBatches(studies: readonly Study[]): Batch[] {
  const batchOf = (settingsOf: (study: Study) => Array<[ValuesPath, unknown]>): Batch =>
    new Map(studies.flatMap((study) => trialOf(settingsOf(study)).map((trial) => [study, trial] as const)));
  const budgetsOf = (study: Study): ValuesPath[][] => {
    const paths = study.pathsTo(...SHARES).filter((path) => !/rollingUpdate/.test(path));
    return unique(paths.map(parentOf)).map((map) => paths.filter((path) => parentOf(path) === map));
  };
  const pairs = STATES.flatMap((one) => STATES.map((other) => [one, other])).sort(
    (a, b) => Number(b.includes(undefined)) - Number(a.includes(undefined)),
  );
  const most = Math.max(0, ...studies.map((study) => budgetsOf(study).length));
  const ofBudgets = Array.from({ length: most }).flatMap((_, index) =>
    pairs.map((states) => batchOf((study) => (budgetsOf(study)[index] ?? []).map((path, at) => [path, states[at]]))),
  );
  const first = (study: Study, field: string, value: unknown): Array<[ValuesPath, unknown]> =>
    study
      .pathsTo(field)
      .slice(0, 1)
      .map((path) => [path, value]);
  return [
    ...ofBudgets,
    batchOf((study) => first(study, 'priorityClassName', '')),
    batchOf((study) => first(study, 'storageClassName', '')),
    new Map(
      studies.flatMap((study) =>
        study
          .pathsTo('strategy')
          .slice(0, 1)
          .map((path) => [study, untyped(path)] as const),
      ),
    ),
    // Many charts read a dash as the empty name, which asks for no class.
    batchOf((study) => first(study, 'storageClassName', '-')),
  ].filter((batch) => batch.size > 0);
}

function trialOf(all: ReadonlyArray<readonly [ValuesPath, unknown]>): EdgeTrial[] {
  const given = all.filter(([, value]) => value !== undefined);
  const settings = given.map(([path, value], index) => [path, value === SOME ? SOME + index : value] as const);
  const when = given.map(([path, value]) => ({ path, equals: value === SOME ? true : value === '' ? null : value }));
  const markers = settings.flatMap(([path, value]) =>
    typeof value === 'number' && value !== 0 ? { path, value, token: value, inside: [] } : [],
  );
  return given.length > 0 ? [{ path: given[0][0], settings, when, markers }] : [];
}

/** Some charts ignore a strategy that names no type. */
function untyped(path: ValuesPath): EdgeTrial {
  return {
    path,
    settings: [[`${path}.rollingUpdate.maxSurge`, 1]],
    when: [
      { path: `${path}.rollingUpdate`, equals: true },
      { path: `${path}.type`, default: null, equals: null },
    ],
    markers: [],
  };
}
