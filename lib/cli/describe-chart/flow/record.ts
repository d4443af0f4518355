/** Records the values that may shape a chart's pods and that its description does not follow, as they were. */
import { isDeepStrictEqual } from 'node:util';
import { Followed, isTestedBy } from './followed';
import { Influence, sitesOf } from './sites';
import { IsPublic, standIn } from './stand-in';
import { Fact, Use, ValueNode } from './symbolic';
import { RenderedWith, Targets } from './targets';
import {
  ChartDescription,
  ShapedField,
  ShapingValue,
  ValueCondition,
} from '../../../readers/charts/description/description-format';
import { ANY_KEY, EXISTENCE, memberAt } from '../../../readers/charts/drift/shaping-values';
import { conditionHolds, isTruthy } from '../../../readers/charts/values/conditions';
import { joinPath, splitPath } from '../../../readers/charts/values/values-path';
import { groupBy, nonEmpty, sortedBy, unique } from '../../../util/collections';
import { isAtOrBelow } from '../../../util/paths';
import { Chart } from '../chart/chart';
import { merged, uniqueByValue, Values } from '../values';

/** An influence on one path, where the template's may stand for many. */
interface Reach extends Influence {
  readonly except?: readonly string[];
}

/** Names change together wherever they stand, and `labelValues` follows these. */
const NAME_OVERRIDE = /^((full)?name|namespace)Override$/;

/** A single number or quantity from which a template works out one of these fields is no secret. */
const [SIZES, SIZE] = [['replicas', 'resources'], /^\d+(\.\d+)?([mkKMGTg]i?)?$/];

export function shapingValuesOf(
  chart: Chart,
  given: Values,
  description: ChartDescription,
  rendered: readonly RenderedWith[],
): ShapedField[] {
  const sites = sitesOf(chart, merged(chart.defaults, given));
  const targets = new Targets(sites, description, rendered, given);
  const recorder = new Recorder(chart, description);
  const reaches = sites.flatMap((site) =>
    targets.of(site).flatMap((target) =>
      [...groupBy(site.influences, ({ field }) => field)].flatMap(([field, influences]) => {
        const values = field === EXISTENCE ? given : target.values;
        const unfollowed =
          values && target.isRead(field) ? recorder.unfollowed(influences, target.followed(field), values) : [];
        return unfollowed.map((reach) => ({ reach, field, values: values!, target: target.name }));
      }),
    ),
  );
  const entries = [
    ...groupBy(reaches, ({ target, field, reach }) => `${target} ${field} ${reach.use.of.keys}`).values(),
  ].map((same) => ({
    ...same[0],
    value: recorder.record(
      same.map(({ reach }) => reach),
      same[0].values,
    ),
  }));
  const shared = [...groupBy(entries, ({ field, value }) => JSON.stringify([field, value])).values()].map((same) => ({
    ...same[0],
    of: unique(same.map(({ target }) => target)).sort(),
  }));
  const groups = groupBy(shared, ({ field, of }) => `${of} ${field}`);
  return sortedBy(groups, ([key]) => key).map(([, members]) => ({
    field: members[0].field,
    of: members[0].of,
    values: sortedBy(
      members.map(({ value }) => value),
      ({ path }) => path,
    ),
  }));
}

class Recorder {
  private readonly isPublic: IsPublic;

  constructor(
    private readonly chart: Chart,
    description: ChartDescription,
  ) {
    const quoted = [JSON.stringify(description), ...chart.templates.map(({ text }) => text)].join('\n');
    // A value may choose a file, as `profile-ambient.yaml`.
    const words = new Set(
      chart.templates.flatMap(({ files }) => [...(files?.keys() ?? [])]).flatMap((name) => name.split(/\W/)),
    );
    this.isPublic = (scalar) => words.has(`${scalar}`) || quoted.includes(JSON.stringify(`${scalar}`));
  }

  public unfollowed(influences: readonly Influence[], { paths, conditions }: Followed, values: Values): Reach[] {
    const known = merged(this.chart.defaults, values);
    const visit = (reach: Reach): Reach[] => {
      const { of, reading } = reach.use;
      const path = joinPath(of.keys);
      const tests = conditions.filter((condition) => condition.path === path);
      if (
        of.keys.includes('') ||
        NAME_OVERRIDE.test(of.keys[of.keys.length - 1]) ||
        paths.some((other) => isAtOrBelow(path, other, '.')) ||
        isTestedBy(reach.use, tests)
      ) {
        return [];
      }
      const isInside = (other: string): boolean => of.keys.length === 0 || other.startsWith(`${path}.`);
      const inner = [...paths, ...conditions.map((condition) => condition.path)].filter(isInside);
      if (inner.length === 0 && of.keys.length > 0) {
        return of.keys.includes(ANY_KEY) && !reach.except ? spread(reach, known, []).flatMap(visit) : [reach];
      }
      // The rest of a volume's settings may be those of an emptyDir.
      const members = { ...reach, use: of.child(ANY_KEY).use(reach.field === 'volumes' ? 'manifest' : reading) };
      const named = inner.map((other) => splitPath(other)[of.keys.length]);
      const isSwitch = ({ use }: Reach): boolean => conditions.some((each) => each.path === joinPath(use.of.keys));
      if (reading !== 'whole' && reading !== 'manifest') {
        return reading === 'keys' && reach.field === EXISTENCE && of.keys.length > 0 ? [reach] : [];
      }
      return spread(members, known, named).flatMap((member) => (isSwitch(member) ? [] : visit(member)));
    };
    return [...groupBy(influences, ({ use }) => use).values()]
      .map((same) => ({ ...same[0], facts: commonFacts(same) }))
      .flatMap(visit);
  }

  /** The reaches are all of one path. */
  public record(reaches: readonly Reach[], values: Values): ShapingValue {
    const { of } = reaches[0].use;
    const how = readingsOf(reaches.map(({ use }) => use));
    const isOnlyTruth = how.reads === undefined && how.comparedWith === undefined;
    const cut = (value: unknown, isPublic: IsPublic): unknown =>
      isOnlyTruth ? isTruthy(value) || undefined : (standIn(value, of.keys, how, isPublic) ?? undefined);

    const byDefault = this.defaultOf(of);
    const described = memberAt(merged(this.chart.defaults, values), of.keys);
    const isInDefault: IsPublic = (scalar) => JSON.stringify(byDefault ?? '').includes(JSON.stringify(scalar));
    const usual = cut(byDefault, () => true);
    const isSize: IsPublic = (scalar) =>
      scalar === described && SIZES.includes(reaches[0].field) && SIZE.test(`${scalar}`);
    const given =
      described === undefined
        ? usual
        : cut(described, (each) => this.isPublic(each) || isInDefault(each) || isSize(each));
    return {
      path: joinPath(of.keys),
      except: nonEmpty(reaches[0].except ?? []),
      ...how,
      default: usual,
      given: isDeepStrictEqual(given, usual) ? undefined : (given ?? null),
      when: nonEmpty(uniqueByValue(commonFacts(reaches).flatMap((fact) => this.conditionOf(fact, of, values)))),
    };
  }

  private defaultOf(node: ValueNode): unknown {
    return node.paths.map((keys) => memberAt(this.chart.defaults, keys)).find((each) => each !== undefined);
  }

  /** Only a fact that did not hold says something: if it comes to, that is followed or is a finding itself. */
  private conditionOf({ of, equals, negated }: Fact, subject: ValueNode, values: Values): ValueCondition | [] {
    if (
      of.keys.length === 0 ||
      of.keys.some((key) => key === ANY_KEY || key === '') ||
      subject.isWithin(of) ||
      of.isWithin(subject)
    ) {
      return [];
    }
    const condition = { path: joinPath(of.keys), equals, negated };
    const held = [{}, values].some((each) => conditionHolds(condition, merged(this.chart.defaults, each)));
    const byDefault = equals === false ? true : negated ? equals : undefined;
    return held ? [] : { path: condition.path, default: byDefault, equals, negated };
  }
}

/** One reach for each member that the first `ANY_KEY` is known to stand for, and one for all others. */
function spread(reach: Reach, known: Values, more: readonly string[]): Reach[] {
  const { of, reading, operand } = reach.use;
  const index = of.keys.indexOf(ANY_KEY);
  const owners = of.paths.map((path) => memberAt(known, path.slice(0, path.indexOf(ANY_KEY))));
  const keys = owners.flatMap((owner) => (typeof owner === 'object' ? Object.keys(owner ?? {}) : []));
  const except = unique([...keys, ...more]).sort();
  const members = except
    .filter((key) => key !== ANY_KEY)
    .map((key) => ({ ...reach, use: of.withKey(index, key).use(reading, operand), except: undefined }));
  return [...members, { ...reach, except }];
}

function commonFacts([first, ...others]: readonly Influence[]): Fact[] {
  const isSame = (a: Fact, b: Fact): boolean => a.of === b.of && a.equals === b.equals && a.negated === b.negated;
  return first.facts.filter((fact) => others.every(({ facts }) => facts.some((other) => isSame(fact, other))));
}

function readingsOf(uses: readonly Use[]): Pick<ShapingValue, 'reads' | 'comparedWith'> {
  const comparedWith = nonEmpty(sortedBy(unique(uses.flatMap(({ operand }) => operand ?? [])), String));
  const all = unique(uses.map(({ reading }) => reading)).sort();
  if (!all.includes('whole') && !all.includes('manifest')) {
    return { reads: nonEmpty(all.filter((reading) => reading === 'keys' || reading === 'type')), comparedWith };
  }
  const parts = all.filter((reading) => reading === 'manifest' || reading === 'truth');
  return { reads: parts.length === all.length ? parts : ['whole'], comparedWith };
}
