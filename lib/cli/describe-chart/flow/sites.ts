/** Finds the objects that a chart's templates may write, and the values that reach the fields which the check reads. */
import { interpret } from './interpreter';
import { Fact, Guard, Use, ValueNode } from './symbolic';
import { Written, writtenBy } from './written-yaml';
import { API_VERSIONS } from '../../../kubernetes/pod-template';
import { ANY_FIELD, ANY_KEY, checkedParts, EXISTENCE } from '../../../readers/charts/drift/shaping-values';
import { isSet } from '../../../readers/charts/values/masked-values';
import { groupBy, isPlainObject, unique } from '../../../util/collections';
import { Chart } from '../chart/chart';
import { OTHER_KINDS } from '../templates/outline';
import { WORKLOAD_KINDS } from '../templates/templates';
import { Values } from '../values';

/** A value reaches a field, if some facts hold. */
export interface Influence {
  readonly field: string;
  readonly use: Use;
  readonly facts: readonly Fact[];
}

/** A place in a template that writes an object. */
export interface Site {
  readonly source: string;
  /** Absent where a value gives it. */
  readonly kind?: string;
  /** A number that the sites of one YAML document share, within their template. */
  readonly document: number;
  /** The template's own parts of the object's name. */
  readonly nameParts: readonly string[];
  /** The name has no other parts. */
  readonly isWholeName: boolean;
  /** It is certainly of a kind that the check reads. Another custom resource counts only if it is described. */
  readonly isChecked: boolean;
  readonly influences: readonly Influence[];
}

/** A selector's labels follow the object's name, and a preference never keeps a pod from running. */
const HARMLESS = /\.labelSelector\.|\.preferredDuring/;

/** The paths here and below start inside the object's `spec`, or inside its pod spec. */
const PLAIN_FIELD =
  /^(tolerations|nodeSelector|affinity|topologySpreadConstraints|hostNetwork|dnsPolicy|nodeName|priorityClassName|runtimeClassName|resources|strategy)(?=\.|$)/;

const DETAIL_FIELDS: ReadonlyArray<readonly [RegExp, string]> = [
  [/^(replicas|parallelism)$/, 'replicas'],
  [/^(initContainers|containers)\.(resources|restartPolicy)\b/, 'resources'],
  [/^(initContainers|containers)\.ports\.(hostPort|hostIP)$/, 'hostPort'],
  [/^(initContainers|containers)\.ports\.containerPort$/, 'containerPort'],
  [/^volumes\.(persistentVolumeClaim($|\.claimName)|ephemeral\b(?!.*\.metadata))/, 'volumes'],
  [/^volumeClaimTemplates($|\.spec($|\.(storageClassName|accessModes|resources|volumeName|selector)))/, 'volumes'],
  [/^(\*?|volumes(\.\*)?|(initContainers|containers)(\.ports)?(\.\*)?)$/, ANY_FIELD],
];

/** An operator's resource has them at any depth, and has words of its own. */
const OPERATOR_FIELDS: ReadonlyArray<readonly [RegExp, string]> = [
  [/^(instances|shards)$/, 'replicas'],
  [/^(storage|walStorage|volumeClaimTemplate)\b(?!.*\.(metadata|emptyDir))/, 'volumes'],
];

const OTHER_FIELDS =
  /^(spec\.(minAvailable|maxUnavailable|minReplicas|minReplicaCount|limits|storageClassName|accessModes|resources|volumeName)|value|globalDefault|provisioner|allowedTopologies)\b|^metadata\.annotations\..*(is-default-class|storage-class)$/;

/** A custom resource that has one of these, or replicas near its top, makes pods. */
const POD_KEYS = ['tolerations', 'nodeSelector', 'containers', 'affinity'];
const REPLICAS = /^spec\.(\w+\.)?(replicas|instances)$/;

export function sitesOf(chart: Chart, known: Values): Site[] {
  return [...interpret(chart, known)].flatMap(([{ source }, pieces]) =>
    [...groupBy(writtenBy(pieces).map(outOfList), ({ document }) => document)].flatMap(([document, written]) =>
      sitesIn(written).map((site) => ({ ...site, source, document })),
    ),
  );
}

function outOfList(written: Written): Written {
  return written.keys[0] === 'items' ? { ...written, keys: written.keys.slice(1) } : written;
}

function sitesIn(written: readonly Written[]): Array<Omit<Site, 'source' | 'document'>> {
  const at = (path: string): Written[] => written.filter(({ keys }) => keys.length < 3 && keys.join('.') === path);
  const isCustom = !at('apiVersion').some(
    ({ content }) => typeof content === 'string' && /^(v1|\w+\/.*|.*\.k8s\.io\/.*)$/.test(content),
  );
  const objects = at('kind').flatMap((line) => {
    const kind = typeof line.content === 'string' ? line.content : undefined;
    const isPod = kind === undefined || API_VERSIONS.has(kind);
    const isOther = !isPod && OTHER_KINDS.includes(kind);
    if (!isPod && !isOther && !isCustom) {
      return [];
    }
    const fieldAt = isOther ? otherField : isPod ? podField : operatorField;
    const own = ({ guards }: Written): Guard[] => guards.filter((guard) => !line.guards.includes(guard));
    const name = at('metadata.name').filter((part) => part.guards.every((guard) => line.guards.includes(guard)));
    const nameParts = name.flatMap(({ content }) => (typeof content === 'string' ? content : []));
    const hasPodKeys = written.some(
      ({ keys }) => keys[0] === 'spec' && (keys.some((key) => POD_KEYS.includes(key)) || REPLICAS.test(keys.join('.'))),
    );
    return {
      kind,
      nameParts,
      isWholeName: nameParts.length === 1 && at('metadata.name').length === 1,
      isChecked: kind === undefined ? hasPodKeys : isPod || isOther || hasPodKeys,
      influences: [
        ...existenceOf(line),
        ...written.flatMap((each) => {
          const field = fieldAt(each.keys, each.content);
          return field ? influencesOf(each, field, own(each)) : [];
        }),
      ],
    };
  });
  // A value that is printed as a whole document, such as `extraObjects`, may be anything.
  const influences = at('kind').length > 0 ? [] : at('').flatMap((each) => influencesOf(each, ANY_FIELD, each.guards));
  const anything = { nameParts: [], isWholeName: false, isChecked: true, kind: 'object' };
  return influences.length > 0
    ? [{ ...anything, influences: influences.map((each) => ({ ...each, field: EXISTENCE })) }]
    : objects;
}

function existenceOf(line: Written): Influence[] {
  return influencesOf(line, EXISTENCE, line.guards).flatMap((influence) =>
    influence.use.of === line.content
      ? WORKLOAD_KINDS.map((kind) => ({ ...influence, use: influence.use.of.use('equality', kind) }))
      : influence,
  );
}

function influencesOf({ keys, content, guards: all }: Written, field: string, guards: readonly Guard[]): Influence[] {
  if (typeof content === 'string' && field === ANY_FIELD) {
    return [];
  }
  const node = content instanceof ValueNode ? content : undefined;
  const facts = all.flatMap((guard) => guard.facts);
  const present = [...facts.filter(({ equals }) => equals === true).map(({ of }) => of), ...(node ? [node] : [])];
  // What is read of a member says all about the map around it, and a printed value says all about itself.
  const addsNothing = ({ of, reading }: Use): boolean =>
    (node !== undefined && of.isWithin(node)) ||
    (['truth', 'keys', 'type'].includes(reading) && present.some((inner) => inner !== of && inner.isWithin(of)));
  // What decides whether a value is printed among fields matters only once that value has some that are checked.
  const isIdle = field === ANY_FIELD && (node ? checkedParts(node.known, node.keys) === undefined : keys.length > 0);
  const deciding = guards.flatMap(({ uses }) => uses).filter((use) => !isIdle && !addsNothing(use));
  const printed = node ? [node.use('whole')] : typeof content === 'string' ? [] : (content as readonly Use[]);
  const asPrinted = (use: Use): Use =>
    field === ANY_FIELD && (use.reading === 'keys' || (use.reading === 'whole' && printed.includes(use)))
      ? use.of.use('manifest')
      : use;
  // Whether an empty map or list is printed makes no difference.
  const isFilled = node && !['number', 'boolean', 'undefined'].includes(typeof node.known);
  const needed = isFilled ? [...facts, { of: node, equals: true }] : facts;
  return unique([...deciding, ...printed].map(asPrinted)).map((use) => ({ field, use, facts: needed }));
}

function podField(keys: readonly string[]): string | undefined {
  if (keys.join('.') === 'metadata.annotations.helm.sh/hook') {
    return 'hooks';
  }
  const start = keys.findIndex((key) => !['spec', 'template', 'jobTemplate'].includes(key));
  return start === 0 && keys[0] !== ANY_KEY ? undefined : fieldOf(start < 0 ? '' : keys.slice(start).join('.'));
}

function fieldOf(path: string): string | undefined {
  return HARMLESS.test(path)
    ? undefined
    : (PLAIN_FIELD.exec(path)?.[1] ?? DETAIL_FIELDS.find(([pattern]) => pattern.test(path))?.[1]);
}

function operatorField(keys: readonly string[], content: Written['content']): string | undefined {
  if (keys[0] !== 'spec' || keys.includes('metadata')) {
    return keys.length === 0 ? ANY_FIELD : undefined;
  }
  const isKnown = (key: string): boolean =>
    fieldOf(key) !== undefined || OPERATOR_FIELDS.some(([pattern]) => pattern.test(key));
  const start = keys.findIndex((key) => key !== ANY_KEY && isKnown(key));
  const path = start < 0 ? '' : keys.slice(start).join('.');
  const mayHoldFields = keys.every((key) => ['spec', ANY_KEY].includes(key)) || isPodPart(content);
  const own = OPERATOR_FIELDS.find(([pattern]) => pattern.test(path))?.[1];
  return own ?? (start >= 0 || mayHoldFields ? fieldOf(path) : undefined);
}

/** Whether a value under a key that only its operator knows may hold the fields of a pod. */
function isPodPart(content: Written['content']): boolean {
  const { known } = content instanceof ValueNode ? content : { known: undefined };
  return isPlainObject(known) && (!isSet(known) || checkedParts(known) !== undefined);
}

function otherField(keys: readonly string[]): string | undefined {
  const path = keys.join('.');
  return OTHER_FIELDS.test(path) ? 'spec' : /^(spec)?(\.?\*)?$/.test(path) ? ANY_FIELD : undefined;
}
