/** Studies the details of what one template writes with one set of values. */
import { DetailMarker, EXISTING_CLAIM, portPaths, SHARES } from './detail-markers';
import { Batch, edgeBatches } from './edge-values';
import { otherFields, podFields } from './extract';
import { MarkedRender, Study } from './study';
import { SOME_LIST, Trial, trialsFor } from './trials';
import {
  DescribedObject,
  Details,
  ValueCondition,
  ValuesPath,
} from '../../../readers/charts/description/description-format';
import { conditionHolds } from '../../../readers/charts/values/conditions';
import { joinPath, splitPath, valueAt } from '../../../readers/charts/values/values-path';
import { cached, unique } from '../../../util/collections';
import { Component } from '../components/pod-set';
import { Described, Group } from '../placement/describe-pods';
import { largestAccepted } from '../placement/probe';
import { Pod } from '../rendering/pods';
import { Render, RenderedObject } from '../rendering/renderer';
import { settingsBetween } from '../rendering/settings';
import { Subject } from '../subject';
import { referencedPaths } from '../templates/expression';
import { GuardedText } from '../templates/outline';
import { merged, parentKeys, Values, without, withValues } from '../values';

export interface ChartDetails {
  readonly pods: ReadonlyMap<Pod, Details>;
  readonly objects: readonly DescribedObject[];
}

/** What the surveys of one set of values have in common. */
export interface Plan {
  readonly markers: readonly DetailMarker[];
  readonly guards: readonly GuardedText[];
  /** The paths whose markers break the render. */
  readonly refused: Set<string>;
  /** The values that switch each optional component on. */
  readonly needs: readonly Values[];
  /** Whether to study the objects that make no pods. */
  readonly hasOthers: boolean;
}

/** Values that helm accepts, and what it renders with them. */
export interface Rendered {
  readonly values: Values;
  readonly render: Render;
}

export class Survey {
  private readonly markers: readonly DetailMarker[];
  private readonly pods = new Map<Pod, Study>();
  private readonly others = new Map<string, { readonly object: RenderedObject; readonly study: Study }>();
  /** For each path, the values with which its marker first arrived. */
  private readonly homes = new Map<string, Values>();

  constructor(
    private readonly subject: Subject,
    private readonly group: Group,
    private readonly plan: Plan,
  ) {
    this.markers = plan.markers.filter(({ path }) => this.reads(path));
  }

  public async run(members: readonly Described[], components: readonly Component[]): Promise<ChartDetails> {
    const base = await this.bare();
    for (const { pod, description } of members) {
      const mayUseHostNetwork = Boolean(description.spec?.hostNetwork ?? description.values.hostNetwork);
      const read = ({ objects }: Render): Details['fields'] => podFields(objects!, pod, mayUseHostNetwork);
      const isEnabled = (values: Values): boolean =>
        components.some(
          ({ object, enabledWhen }) =>
            object.id === pod.objectId && enabledWhen.every((each) => conditionHolds(each, values)),
        );
      this.pods.set(pod, new Study(read, read(base.render), isEnabled));
    }
    this.meetOthers(base.render, true);
    await this.bind(base, this.studies, []);

    const trials = this.trials(base);
    const outcomes = await Promise.all(trials.map((trial) => this.attempt(base.values, trial)));
    for (const [index, outcome] of outcomes.entries()) {
      if (outcome) {
        const { when } = trials[index];
        this.meetOthers(outcome.render, false);
        await this.bind(
          outcome,
          this.studies.filter((study) => study.learn(outcome.values, outcome.render, when)),
          when,
        );
      }
    }
    for (const batch of edgeBatches(this.studies)) {
      await this.tryEdges(batch);
    }
    await this.findDerivedPorts(base);
    await this.learnGiven();
    return {
      pods: new Map([...this.pods].map(([pod, study]) => [pod, study.details])),
      objects: [...this.others.values()].map(({ object: { kind, name, manifest }, study }) => ({
        apiVersion: `${manifest.apiVersion}`,
        kind,
        name,
        ...study.details,
      })),
    };
  }

  private reads(path: ValuesPath): boolean {
    return this.subject.renders.readsOf(this.group.source)(path);
  }

  private render(values: Values): Promise<Render> {
    return this.subject.renders.probe(values, [this.group.source]);
  }

  private get studies(): Study[] {
    return [...this.pods.values(), ...[...this.others.values()].map(({ study }) => study)];
  }

  /** The group's values without those that synth will read from the user's, unless the pods need them. */
  private async bare(): Promise<Rendered> {
    const { group } = this;
    const values = without(group.values, this.givenPaths);
    const render = await this.render(values);
    return render.objects && group.objectIds.every((id) => render.objects!.has(id))
      ? { values, render }
      : { values: group.values, render: await this.render(group.values) };
  }

  private get givenPaths(): string[] {
    return this.markers.map(({ path }) => path).filter((path) => valueAt(this.group.values, path) !== undefined);
  }

  private meetOthers({ others }: Render, isBase: boolean): void {
    for (const [id, object] of this.plan.hasOthers ? others! : []) {
      const read = (render: Render): Details['fields'] =>
        render.others!.has(id) ? otherFields(render.others!.get(id)!) : undefined;
      cached(this.others, id, () => ({ object, study: new Study(read, isBase ? otherFields(object) : undefined) }));
    }
  }

  /** Those of its own guards, and of what other templates test and this one reads too, perhaps through a helper. */
  private trials({ values }: Rendered): Trial[] {
    const { guards, markers } = this.plan;
    const { chart, outline, renders } = this.subject;
    const { source } = this.group;
    const pathsOf = ({ guard }: GuardedText): ValuesPath[] => referencedPaths(guard);
    const isSwitch = (path: ValuesPath): boolean =>
      typeof valueAt(chart.defaults, path) === 'boolean' && this.reads(path);
    const relevant = guards.filter(
      (each) => each.source === source || pathsOf(each).every((path) => renders.bodyOf(source)(path) || isSwitch(path)),
    );
    const switches = unique(guards.flatMap(pathsOf))
      .filter(isSwitch)
      .map((path) => ({ keys: splitPath(path) }));
    const trials = trialsFor([...relevant.map(({ guard }) => guard), ...switches], chart.defaults, values, markers);
    return trials.filter(({ settings }) => settings.every(([path, value]) => !value || !outline.isListOfMaps(path)));
  }

  /** The budget of an optional component may render only beside what that component needs. */
  private async attempt(base: Values, { settings }: Trial): Promise<Rendered | undefined> {
    const first = await this.withSwitches(base, settings);
    const isSet = (path: string): boolean => settings.some(([other]) => other === path);
    const mayHelp = (values: Values): boolean =>
      [...settingsBetween(base, values, {}).keys()].some((path) => first.render.blames?.(path) && !isSet(path));
    const helpers = first.render.objects || settings.length < 2 || !this.plan.hasOthers ? [] : this.plan.needs;
    for (const values of helpers.filter(mayHelp)) {
      const outcome = await this.withSwitches(merged(values, base), settings);
      if (outcome.render.objects) {
        return outcome;
      }
    }
    return first.render.objects && first;
  }

  /** A switch that has no default may be a list, which helm shows by failing to go through it. */
  private async withSwitches(start: Values, settings: Trial['settings']): Promise<Rendered> {
    const values = withValues(start, settings);
    const render = await this.render(values);
    const isList = ([path, value]: Trial['settings'][number]): boolean =>
      value === true && (valueAt(this.subject.chart.defaults, path) ?? null) === null;
    const list = /range can't iterate over true/.test(render.stderr) ? settings.find(isList) : undefined;
    return list
      ? this.withSwitches(
          start,
          settings.map((each) => (each === list ? [list[0], SOME_LIST] : each)),
        )
      : { values, render };
  }

  private async bind(
    { values, render }: Rendered,
    studies: readonly Study[],
    when: readonly ValueCondition[],
  ): Promise<void> {
    if (studies.length === 0) {
      return;
    }
    const candidates = this.markers.filter(({ path }) => !EXISTING_CLAIM.test(path) || valueAt(values, path));
    // A budget takes only one of its two shares, so each has a turn.
    const minimums = candidates.filter(({ path }) => path.endsWith('minAvailable'));
    const turns = [
      candidates.filter((each) => !minimums.includes(each)),
      studies.some(({ isPod }) => !isPod) ? minimums : [],
    ];
    for (const markers of turns.filter((each) => each.length > 0)) {
      const plain = { values: this.withoutRivals(values, markers), render };
      const first = await this.mark(plain, markers);
      if (!studies.some((study) => study.hasNewArrivals(first))) {
        continue;
      }
      const winners = this.studies.flatMap((study) => study.reachedBy(first));
      const later = await Promise.all([
        this.mark(plain, winners.length > 0 ? first.markers.filter((each) => !winners.includes(each)) : []),
        this.mark(plain, unique(studies.flatMap((study) => study.leadingIn(first)))),
      ]);
      for (const study of studies) {
        study.bind(render, [first, ...later], when);
        study.changes.forEach(({ path, fallbackPath }) =>
          [path, fallbackPath].forEach((each) => each && cached(this.homes, each, () => values)),
        );
      }
    }
  }

  /** The values without a default for the share that a budget cannot have beside a marker's. */
  private withoutRivals(values: Values, markers: readonly DetailMarker[]): Values {
    const rivals = markers.flatMap(({ path }) => {
      const share = SHARES.findIndex((name) => path.endsWith(`.${name}`));
      return share < 0 ? [] : joinPath([...parentKeys(path), SHARES[1 - share]]);
    });
    const hasDefault = (path: string): boolean => Boolean(valueAt(this.subject.chart.defaults, path));
    return withValues(
      values,
      rivals.filter(hasDefault).map((path) => [path, null]),
    );
  }

  private async mark(plain: Rendered, markers: readonly DetailMarker[]): Promise<MarkedRender> {
    const { refused } = this.plan;
    const valuesWith = (some: readonly DetailMarker[]): Values =>
      withValues(
        plain.values,
        some.map(({ path, value }) => [path, value]),
      );
    const wanted = markers.filter(({ path }) => !refused.has(path));
    const marked = await largestAccepted(wanted, plain.render, (some) => this.render(valuesWith(some)));
    wanted.filter((marker) => !marked.markers.includes(marker)).forEach(({ path }) => refused.add(path));
    return { ...marked, values: valuesWith(marked.markers) };
  }

  /** An object that the batch does not render is tried alone. */
  private async tryEdges(batch: Batch): Promise<void> {
    const homes = [...batch].map(([study, { path }]) => without(this.homes.get(path)!, study.pathsTo(...SHARES)));
    const values = withValues(
      homes.reduce(merged, {}),
      [...batch.values()].flatMap(({ settings }) => settings),
    );
    const render = await this.render(values);
    for (const [study, trial] of batch) {
      if (render.objects && study.read(render)) {
        study.bind(render, [{ markers: trial.markers, values, render }], trial.when);
        study.learn(values, render, trial.when);
      } else if (batch.size > 1) {
        await this.tryEdges(new Map([[study, trial]]));
      }
    }
  }

  /** A template may work a port out from a value, as by adding 1. Its marker then moves the port without arriving. */
  private async findDerivedPorts(base: Rendered): Promise<void> {
    const { outline, chart } = this.subject;
    const paths = portPaths(outline);
    const markers = this.markers.filter(({ path }) => paths.includes(path));
    const surprisesIn = (marked: MarkedRender): Array<readonly [Study, string]> =>
      [...this.pods.values()].flatMap((study) =>
        study.portsChanged(base.render, marked).map((field) => [study, field] as const),
      );
    const search = async (some: readonly DetailMarker[]): Promise<void> => {
      const surprises = surprisesIn(await this.mark(base, some));
      if (surprises.length > 0 && some.length > 1) {
        const half = Math.ceil(some.length / 2);
        await search(some.slice(0, half));
        await search(some.slice(half));
        return;
      }
      for (const [study, field] of surprises) {
        const { path } = some[0];
        const usual = valueAt(chart.defaults, path) ?? null;
        const when = [{ path, default: usual, equals: usual, negated: true }];
        study.changes.push({ when, field, path, derived: true });
      }
    };
    // The render with all the markers shows whether there is anything to look for.
    const all = this.markers.filter(({ path }) => !EXISTING_CLAIM.test(path) && !path.endsWith('minAvailable'));
    if (markers.length > 0 && surprisesIn(await this.mark(base, all)).length > 0) {
      await search(markers);
    }
  }

  /** What a value of the user's does, where no marker has shown it, is kept for as long as that value is set. */
  private async learnGiven(): Promise<void> {
    const { group } = this;
    const bound = this.studies.flatMap(({ changes }) =>
      changes.flatMap(({ path, fallbackPath }) => [path, fallbackPath]),
    );
    const when = this.givenPaths
      .filter((path) => !bound.includes(path) && valueAt(group.values, path))
      .map((path) => ({ path, equals: true }));
    if (when.length > 0) {
      const render = await this.render(group.values);
      this.meetOthers(render, false);
      this.studies.forEach((study) => study.learn(group.values, render, when));
    }
  }
}
