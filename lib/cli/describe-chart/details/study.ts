import { isDeepStrictEqual } from 'node:util';
import { arrivals, DetailMarker } from './detail-markers';
import { Change, DetailFields, Details, ValueCondition } from '../../../readers/charts/description/description-format';
import { NAMED_LISTS, outcomeOf, PORTS } from '../../../readers/charts/details';
import { joinPath, splitPath, valueAt } from '../../../readers/charts/values/values-path';
import { groupBy, isPlainObject, nonEmpty, own, unique } from '../../../util/collections';
import { Render } from '../rendering/renderer';
import { losesAny, pathsIn, Values } from '../values';

/** A render with markers in its values. */
export interface MarkedRender {
  readonly markers: readonly DetailMarker[];
  readonly values: Values;
  readonly render: Render;
}

interface Arrival {
  readonly marker: DetailMarker;
  readonly change: Change & { readonly field: string };
}

/** The details of one object. Each render that they fail to predict adds a change that corrects them. */
export class Study {
  public readonly changes: Change[] = [];

  constructor(
    /** The object's fields in a render. */
    public readonly read: (render: Render) => DetailFields | undefined,
    private readonly fields: DetailFields | undefined,
    /** For a pod: whether its own conditions say that it is rendered. */
    private readonly isEnabled?: (values: Values) => boolean,
  ) {}

  public get isPod(): boolean {
    return this.isEnabled !== undefined;
  }

  public get details(): Details {
    return { fields: this.fields, changes: nonEmpty(this.changes) };
  }

  /** Returns whether the values have added something, which a value may in turn set. */
  public learn(values: Values, render: Render, when: readonly ValueCondition[]): boolean {
    const [predicted, actual] = [this.predict(values), this.read(render)];
    if (!predicted || !actual) {
      // A pod that its conditions wrongly keep is still placed, but must not take room or need a volume.
      const differs = predicted !== actual && (this.isEnabled?.(values) ?? true);
      this.changes.push(...(differs ? [{ when: nonEmpty(when), becomes: actual ?? null }] : []));
      return differs && actual !== undefined;
    }
    const patch = patchFrom(predicted, actual);
    this.changes.push(...(patch ? [{ when: nonEmpty(when), patch }] : []));
    return (
      patch !== undefined && pathsIn(patch).some((path) => isAddition(valueAt(patch, path), valueAt(predicted, path)))
    );
  }

  /** The markers that have arrived. */
  public reachedBy({ markers, render }: MarkedRender): DetailMarker[] {
    const fields = this.read(render) ?? {};
    const text = JSON.stringify(fields);
    return markers.filter((marker) => text.includes(`${marker.token}`) && arrivals(marker, fields).length > 0);
  }

  /** Whether a marker has arrived where no change predicts it. */
  public hasNewArrivals(marked: MarkedRender): boolean {
    const [predicted, actual] = [this.predict(marked.values) ?? {}, this.read(marked.render) ?? {}];
    return this.reachedBy(marked).some((marker) =>
      arrivals(marker, actual).some((field) => !arrivals(marker, predicted).includes(field)),
    );
  }

  /** The later renders lack markers that arrived in the first, and so show the shared values that those hide. */
  public bind(plain: Render, [first, ...later]: readonly MarkedRender[], when: readonly ValueCondition[]): void {
    const before = this.read(plain);
    if (!before) {
      return;
    }
    const found = (marked: MarkedRender): Arrival[] => {
      const fields = this.read(marked.render);
      return this.reachedBy(marked).flatMap((marker) =>
        arrivals(marker, fields!).map((field) => {
          const replaces = losesAny(valueAt(before, field), valueAt(fields, field));
          return {
            marker,
            change: { when: nonEmpty(when), field, path: marker.path, replaces: replaces || undefined },
          };
        }),
      );
    };
    const hidden = groupBy(later.flatMap(found), ({ change }) => change.field);
    const predicted = this.predict(first.values) ?? {};
    for (const { marker, change } of found(first)) {
      const { field, replaces } = change;
      const shared = NAMED_LISTS.includes(field)
        ? undefined
        : hidden.get(field)?.find((each) => each.marker !== marker);
      if (!arrivals(marker, predicted).includes(field)) {
        // A shared value may merge with the defaults that the component's own replaces.
        this.changes.push(
          ...(shared && replaces ? [shared.change, change] : [{ ...change, fallbackPath: shared?.marker.path }]),
        );
      }
    }
  }

  /** The markers that size the first of several containers. The others often fall back on them. */
  public leadingIn(marked: MarkedRender): DetailMarker[] {
    const fields = this.read(marked.render) ?? {};
    const [names, others] = [Object.keys(fields.containers ?? {}), Object.keys(fields.initContainers ?? {})];
    const field = joinPath(['containers', names[0] ?? '', 'resources']);
    return names.length + others.length > 1
      ? this.reachedBy(marked).filter((marker) => arrivals(marker, fields).includes(field))
      : [];
  }

  /** The numbers of ports that the markers have moved, and not to where the changes predict. */
  public portsChanged(plain: Render, { values, render }: MarkedRender): string[] {
    const [before, predicted, actual] = [this.read(plain) ?? {}, this.predict(values), this.read(render)];
    return pathsIn(before).filter((field) => {
      const port = PORTS.includes(splitPath(field).pop()!) ? valueAt(actual, field) : undefined;
      return port !== undefined && port !== valueAt(before, field) && port !== valueAt(predicted, field);
    });
  }

  /** The paths whose values go to a field of one of these names. */
  public pathsTo(...names: string[]): string[] {
    const bound = this.changes.filter(({ field }) => field && names.includes(splitPath(field).pop()!));
    return unique(bound.flatMap(({ path, fallbackPath }) => [path!, ...(fallbackPath ? [fallbackPath] : [])]));
  }

  private predict(values: Values): DetailFields | undefined {
    return outcomeOf(this.details, values).fields;
  }
}

/** What to merge into `from` to get `to`. Undefined if they are the same. */
function patchFrom(from: DetailFields, to: DetailFields): Values | undefined {
  const entries = unique([...Object.keys(from), ...Object.keys(to)]).flatMap((key): Array<[string, unknown]> => {
    const [was, is] = [own(from, key), own(to, key)];
    // A map that has lost its last member is left out of a render, but other values may still fill it.
    const isEmptied =
      is === undefined && isPlainObject(was) && /^(spec|resources|ports|volumes|initContainers)$/.test(key);
    const inner =
      isPlainObject(was) && (isPlainObject(is) || isEmptied) ? patchFrom(was, (is ?? {}) as Values) : (is ?? null);
    return inner === undefined || isDeepStrictEqual(was, is) ? [] : [[key, inner]];
  });
  return nonEmpty(Object.fromEntries(entries));
}

function isAddition(value: unknown, before: unknown): boolean {
  return value !== null && !(isPlainObject(value) && isPlainObject(before));
}
