import * as fs from 'node:fs';
import {
  AffinityValue,
  Change,
  ChartDescription,
  DescribedObject,
  DescribedPod,
  Details,
  FieldValue,
  FORMAT_VERSION,
  LabelValue,
  NodeSelectorValue,
  PodValues,
  ShapedField,
  ShapingValue,
  TolerationsValue,
  Unplaced,
  ValueCondition,
} from './description-format';
import { imagesRule } from './image-format';
import { byChartField, PlacementSpec, PodFieldType } from '../../../kubernetes/pod-fields';
import { isPlainObject } from '../../../util/collections';
import { decodeText } from '../../../util/encoding';
import { packageText } from '../../../util/package-file';
import { all, Fields, required, Rule, validatorFor } from '../../../util/validator';
import { splitPath } from '../values/values-path';

const REGENERATE = 'Write the file again with `npx cdktf-schedulable describe-chart`.';

/** Reads a file that `describe-chart` wrote. An error names the file, the field and the fix. */
export function readDescription(file: string): ChartDescription {
  let bytes: Buffer;
  try {
    bytes = fs.readFileSync(file);
  } catch (error) {
    throw new Error(
      `Cannot read the chart description ${file} (${(error as NodeJS.ErrnoException).code}). ` +
        'Correct the path, or write the file with `npx cdktf-schedulable describe-chart`.',
    );
  }
  return parseDescription(decodeText(bytes), file);
}

/** The description of a chart of the catalogue. It is the package's own, so the tests check it and synth need not. */
export function catalogueDescription(chart: string): ChartDescription {
  return JSON.parse(packageText(`data/charts/${chart}.json`));
}

/** Parses and checks a description. `source` names it in errors. */
export function parseDescription(text: string, source: string): ChartDescription {
  let parsed: unknown;
  try {
    parsed = JSON.parse(text);
  } catch (error) {
    throw new Error(`${source} is not JSON: ${(error as Error).message}. ${REGENERATE}`);
  }
  if (!isPlainObject(parsed) || parsed.formatVersion === undefined) {
    throw new Error(`${source} is not a chart description: it has no formatVersion. ${REGENERATE}`);
  }
  if (typeof parsed.formatVersion === 'number' && parsed.formatVersion > FORMAT_VERSION) {
    throw new Error(
      `${source} has formatVersion ${parsed.formatVersion}, and this release of cdktf-schedulable reads up to ` +
        `${FORMAT_VERSION}. Upgrade cdktf-schedulable, or write the file again with this release's describe-chart.`,
    );
  }
  const fault = DESCRIPTION(parsed, '');
  if (fault) {
    throw new Error(`${source}: ${fault} ${REGENERATE}`);
  }
  return parsed as unknown as ChartDescription;
}

const is = validatorFor({ member: 'field' });

const anything: Rule = () => undefined;
const anyMap = is.map(anything);
const path = is.such('keys joined by dots, such as "webhook.tolerations"', (value) => {
  try {
    return splitPath(value).length > 0;
  } catch {
    return false;
  }
});

const BY_TYPE: Record<PodFieldType, Rule> = {
  list: is.list(anyMap),
  map: anyMap,
  labels: is.map(is.text),
  boolean: is.boolean,
  string: is.string,
};

const FIELD_VALUE: Fields<FieldValue> = {
  path: required(path),
  fallbackPath: path,
  aliasPath: path,
  text: is.such('"also" or "only"', (value) => value === 'also' || value === 'only'),
};

const CONDITION = is.struct<ValueCondition & { equals: {} }>({
  path: required(path),
  equals: required(anything),
  default: anything,
  or: is.list(anything),
  negated: is.boolean,
  overruledBy: is.list(path),
});

const CHANGE = all(
  is.struct<Change>({
    when: is.list(CONDITION),
    becomes: (value, name) => (value === null ? undefined : anyMap(value, name)),
    patch: anyMap,
    field: path,
    path,
    fallbackPath: path,
    replaces: is.boolean,
    derived: is.boolean,
  }),
  is.such('a change with one of becomes, patch, or both field and path', (change: Change) => {
    const given = [change.becomes, change.patch, change.field].filter((each) => each !== undefined);
    return given.length === 1 && (change.field === undefined) === (change.path === undefined);
  }),
);

const DETAILS: Fields<Details> = { fields: anyMap, changes: is.list(CHANGE) };

const OBJECT = is.struct<DescribedObject>({
  apiVersion: required(is.string),
  kind: required(is.string),
  name: required(is.string),
  ...DETAILS,
});

const POD = is.struct<DescribedPod>({
  kind: required(is.string),
  name: required(is.string),
  hooks: is.list(is.string),
  enabledWhen: is.list(CONDITION),
  replicas: is.integer(),
  labels: BY_TYPE.labels,
  spec: is.struct<PlacementSpec>(byChartField((_, type) => BY_TYPE[type])),
  values: required(
    is.struct<PodValues>({
      ...byChartField(() => is.struct(FIELD_VALUE)),
      replicas: is.struct(FIELD_VALUE),
      tolerations: is.struct<Omit<TolerationsValue, 'stands'>>({ ...FIELD_VALUE, fixed: BY_TYPE.list }),
      nodeSelector: is.struct<NodeSelectorValue>({ ...FIELD_VALUE, replaces: is.boolean, fallbackWins: is.boolean }),
      affinity: is.struct<AffinityValue>({ ...FIELD_VALUE, replaces: is.boolean }),
    }),
  ),
  details: is.struct(DETAILS),
  images: imagesRule(path),
});

const SHAPING_VALUE = is.struct<ShapingValue>({
  path: required(path),
  except: is.list(is.text),
  reads: is.list(is.oneOf(['truth', 'type', 'keys', 'manifest', 'whole'])),
  comparedWith: is.list(anything),
  default: anything,
  given: anything,
  when: is.list(CONDITION),
});

const DESCRIPTION = is.struct<ChartDescription>({
  formatVersion: required(is.integer(1, FORMAT_VERSION)),
  chart: required(is.string),
  chartVersion: required(is.string),
  releaseName: is.string,
  namespace: is.string,
  kubeVersion: is.string,
  apiVersions: is.list(is.string),
  pods: required(is.list(POD)),
  objects: is.list(OBJECT),
  unplaced: is.list(is.struct<Unplaced>({ kind: is.string, name: is.string, path, enabledWhen: is.list(CONDITION) })),
  unproved: is.list(is.string),
  labelValues: is.list(
    is.struct<LabelValue>({ path: required(path), label: required(is.string), from: required(is.text), to: is.string }),
  ),
  shapingValues: is.list(
    is.struct<ShapedField>({
      field: required(is.string),
      of: required(is.list(is.string)),
      values: required(is.list(SHAPING_VALUE)),
    }),
  ),
});
