import * as fs from 'node:fs';
import { closest } from 'fastest-levenshtein';
import { ChartDescription, FORMAT_VERSION } from './description-format';
import { splitPath } from './values-path';
import { isPlainObject } from '../../util/collections';
import { decodeText } from '../../util/encoding';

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
    throw new Error(`${source}: ${fault}. ${REGENERATE}`);
  }
  return parsed as unknown as ChartDescription;
}

/** Says what is wrong with the value of a field, if anything is. */
type Rule = (value: unknown, field: string) => string | undefined;

function expect(expected: string, holds: (value: unknown) => boolean): Rule {
  return (value, field) => (holds(value) ? undefined : `${field} is ${JSON.stringify(value)}, and must be ${expected}`);
}

const anything: Rule = () => undefined;
const anyText = expect('a string', (value) => typeof value === 'string');
const name = expect('a string that is not empty', (value) => typeof value === 'string' && value !== '');
const flag = expect('true or false', (value) => typeof value === 'boolean');
const count = expect('a whole number, 0 or more', (value) => Number.isInteger(value) && (value as number) >= 0);
const map = expect('an object', isPlainObject);
const path = expect('keys joined by dots, such as "webhook.tolerations"', (value) => {
  try {
    return splitPath(value as string).length > 0;
  } catch {
    return false;
  }
});

function listOf(item: Rule): Rule {
  return (value, field) =>
    expect('a list', Array.isArray)(value, field) ??
    (value as unknown[]).map((entry, index) => item(entry, `${field}[${index}]`)).find(Boolean);
}

function entries(ruleFor: (key: string) => Rule): Rule {
  return (value, field) =>
    map(value, field) ??
    Object.entries(value as object)
      .map(([key, entry]) => ruleFor(key)(entry, field ? `${field}.${key}` : key))
      .find(Boolean);
}

function struct(required: Record<string, Rule>, optional: Record<string, Rule> = {}): Rule {
  const rules = new Map(Object.entries({ ...required, ...optional }));
  const unknownKey =
    (key: string): Rule =>
    (_, field) =>
      `${field} is not a field of the format; the nearest is ${closest(key, [...rules.keys()])}`;
  return (value, field) =>
    entries((key) => rules.get(key) ?? unknownKey(key))(value, field) ??
    Object.keys(required)
      .filter((key) => !(key in (value as object)))
      .map((key) => `${field || 'the description'} has no ${key}`)[0];
}

const textMap = entries(() => anyText);
const fieldValue = (more: Record<string, Rule> = {}): Rule => struct({ path }, { fallbackPath: path, ...more });
const condition = struct({ path, equals: anything }, { default: anything, negated: flag });

const POD = struct(
  {
    kind: name,
    name,
    values: struct(
      {},
      {
        tolerations: fieldValue({ fixed: listOf(map) }),
        nodeSelector: fieldValue({ replaces: flag, fallbackWins: flag }),
        affinity: fieldValue({ replaces: flag }),
        topologySpreadConstraints: fieldValue(),
        replicas: fieldValue(),
        hostNetwork: fieldValue(),
        dnsPolicy: fieldValue(),
      },
    ),
  },
  {
    hooks: listOf(name),
    enabledWhen: listOf(condition),
    replicas: count,
    labels: textMap,
    spec: struct(
      {},
      {
        tolerations: listOf(map),
        nodeSelector: textMap,
        affinity: map,
        topologySpreadConstraints: listOf(map),
        hostNetwork: flag,
        dnsPolicy: name,
      },
    ),
  },
);

const DESCRIPTION = struct({
  formatVersion: expect(`the number ${FORMAT_VERSION}`, (value) => value === FORMAT_VERSION),
  chart: name,
  chartVersion: name,
  pods: listOf(POD),
});
