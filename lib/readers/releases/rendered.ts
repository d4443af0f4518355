/** Renders a release, and finds out what its unknown values do to the result. */
import { isDeepStrictEqual } from 'node:util';
import { ChartRenderer, Refusal, Rendering } from './context';
import { ChartRelease, Reason } from './release';
import { ManifestError, Source } from '../../kubernetes/yaml/document';
import { documentsOf } from '../../kubernetes/yaml/json';
import { isPlainObject, own } from '../../util/collections';
import { UNKNOWN } from '../../util/unknown';
import { listText } from '../../util/wording';
import { withLeaves } from '../charts/values/values-path';
import { KubernetesObject, objectsIn } from '../manifests/objects';
import { asWritten } from '../manifests/variables';
import { isSymbolic, NAMELESS, nameOf, replaceSymbols, symbol } from '../terraform/language/symbols';

/** Each costs a run of helm. */
const MAX_TRIALS = 8;

/** The keys under which a difference between two renders affects scheduling. */
const SCHEDULING_KEYS =
  /^(replicas|parallelism|instances|nodeSelector|nodeName|affinity|tolerations|topologySpreadConstraints|resources|hostPort|hostNetwork|priorityClassName|runtimeClassName|volumeClaimTemplates|claimName|strategy)$/;

/** Megabytes of these would take longer to parse than to render. */
const BULK = /^kind: *["']?CustomResourceDefinition\b/m;

/** A symbol, also one that a template has cut short, put in capitals or given dashes. */
const MANGLED = /[_-]{2}unknown[_-][0-9a-f]*[_-]{0,2}/gi;

interface RenderedObject extends KubernetesObject {
  /** Its file, from the folder of the chart. */
  readonly template: string;
}

export interface Render {
  readonly objects: readonly RenderedObject[];
  /** Those of them that an unknown value may change. */
  readonly uncertain: ReadonlySet<RenderedObject>;
  readonly unknowns: readonly Reason[];
}

/** A value that is unknown as a whole, so that it may be a switch. A word of its own stands for it in the render. */
interface UnknownValue {
  readonly path: string;
  readonly word: string;
}

/**
 * An unknown value that the chart merely prints comes out as a symbol. To see whether it also switches something, the
 * chart is rendered again with it empty. What the chart does with one that it never prints cannot be determined.
 */
export function renderRelease(release: ChartRelease, render: ChartRenderer): Render | Refusal {
  const hidden: UnknownValue[] = [];
  const values = withLeaves(release.values, (leaf, keys) => {
    if (leaf !== UNKNOWN && leaf !== NAMELESS && nameOf(leaf) === undefined) {
      return typeof leaf === 'string' ? replaceSymbols(leaf, () => NAMELESS) : leaf;
    }
    const word = symbol(`#${hidden.length}`);
    hidden.push({ path: keys.join('.'), word });
    return word;
  });
  const attempt = (standIn: (word: unknown) => unknown): Rendering =>
    render({ ...release, values: withLeaves(values, standIn) });
  const first = attempt((same) => same);
  const objects = objectsOf(first, release);
  if ('problem' in objects) {
    return (objects.isAboutValues && withDefaults(release, render)) || objects;
  }
  const { text } = first as { text: string };
  const uncertain = new Set<RenderedObject>();
  const shaping = hidden.filter(({ word }, index) => {
    const isPrinted = text.includes(word) || text.includes(Buffer.from(word).toString('base64'));
    const emptied = (): Rendering => attempt((leaf) => (leaf === word ? '' : leaf));
    const changed = isPrinted && index < MAX_TRIALS ? changedIn(objects, objectsOf(emptied(), release)) : objects;
    changed.forEach((object) => uncertain.add(object));
    return changed.length > 0;
  });
  return { objects, uncertain, unknowns: shaping.length > 0 ? [reasonFor(shaping.map(({ path }) => path))] : [] };
}

/** For a chart that needs a number, a list or a valid name where it got a word. */
function withDefaults(release: ChartRelease, render: ChartRenderer): Render | undefined {
  const paths: string[] = [];
  const values = withLeaves(release.values, (leaf, keys) => {
    const isUnknown = leaf === UNKNOWN || isSymbolic(leaf);
    paths.push(...(isUnknown ? [keys.join('.')] : []));
    return isUnknown ? undefined : leaf;
  });
  const objects = paths.length > 0 ? objectsOf(render({ ...release, values }), release) : undefined;
  return Array.isArray(objects) ? { objects, uncertain: new Set(objects), unknowns: [reasonFor(paths)] } : undefined;
}

function reasonFor(paths: readonly string[]): Reason {
  return {
    problem: `these values are not known, and may shape its pods: ${asWritten(listText(paths))}`,
    fix: 'give them plainly',
  };
}

/** A value that the chart refuses to do without is no switch. */
function changedIn(objects: readonly RenderedObject[], others: RenderedObject[] | Refusal): readonly RenderedObject[] {
  if ('problem' in others) {
    return [];
  }
  const isAlike = (object: RenderedObject, other: RenderedObject): boolean =>
    object.template === other.template && object.kind === other.kind && agree(object.value, other.value, false);
  const hasMorePods = others.some((other) => holdsPods(other) && !objects.some((each) => isAlike(each, other)));
  const changed = objects.filter((object) => holdsPods(object) && !others.some((other) => isAlike(object, other)));
  return hasMorePods && changed.length === 0 ? objects : changed;
}

function holdsPods({ value }: RenderedObject): boolean {
  return /"(containers|replicas|instances|tolerations)":/.test(JSON.stringify(value));
}

/** Whether two renders of an object ask the same of a node, but for what is a symbol in the first. */
function agree(first: unknown, second: unknown, matters: boolean): boolean {
  const members = (value: unknown): Record<string, unknown> => (typeof value === 'object' ? { ...value } : {});
  if (isSymbolic(first) || (matters && second === undefined && isSymbolic(JSON.stringify(first) ?? ''))) {
    return true;
  }
  if (typeof first !== 'object' && typeof second !== 'object') {
    return !matters || isDeepStrictEqual(first, second);
  }
  const [ours, theirs] = [members(first), members(second)];
  return Object.keys({ ...ours, ...theirs }).every((key) =>
    agree(own(ours, key), own(theirs, key), matters || SCHEDULING_KEYS.test(key)),
  );
}

function objectsOf(rendering: Rendering, release: ChartRelease): RenderedObject[] | Refusal {
  const { namespace, defaultNamespace = namespace } = release;
  if ('problem' in rendering) {
    return rendering;
  }
  let template = '';
  try {
    return rendering.text
      .replace(MANGLED, NAMELESS)
      .split(/^---[ \t]*$/m)
      .flatMap((text) => {
        template = /^# Source: [^/\n]*\/(.*)$/m.exec(text)?.[1] ?? template;
        const documents = BULK.test(text) ? [] : [...documentsOf(new Source(template, text))];
        return documents
          .filter(({ value }) => isPlainObject(value))
          .flatMap((document) => objectsIn(document))
          .map((object) => ({
            ...object,
            name: replaceSymbols(object.name, () => 'unknown'),
            namespace: isSymbolic(object.namespace) ? namespace : (object.namespace ?? defaultNamespace),
            template,
          }));
      });
  } catch (error) {
    if (!(error instanceof ManifestError)) {
      throw error;
    }
    const problem = `${template} of its chart renders no valid manifest`;
    return { problem, fix: 'run `helm template` with its values, and correct the template', isAboutValues: true };
  }
}
