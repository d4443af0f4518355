/** SARIF 2.1.0, in the subset that GitHub's code scanning takes. */
import { unique } from '../../util/collections';
import { changeGroups, changeGroupText } from '../baseline/changes';
import { GroundedFinding } from '../baseline/grounds';
import { placeOf, subjectOf } from '../baseline/identity';
import { OUTCOME_TITLES } from '../inputs';
import { jsonText } from './json';
import { lineOf, Location, locator, uriOf } from '../locations';
import { Report } from '../report';
import { RULES } from './rules';
import { Finding, FindingCode } from '../../model/finding';
import { shortHash } from '../../util/digest';
import { clusterName } from '../verdict';

const SCHEMA = 'https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json';
const HOME = 'https://github.com/cdktf-schedulable/cdktf-schedulable';

/** GitHub refuses a run that has more. */
const MAX_RESULTS = 25_000;

export function sarifReport(report: Report): string {
  const { findings, acknowledged, notes, inputs, changes } = report;
  const all: Array<{ finding: Finding; reason?: string }> = [
    ...findings.map((finding) => ({ finding })),
    ...(changes?.newlyAcknowledged ?? acknowledged),
  ];
  const shown = all.slice(0, MAX_RESULTS);
  const codes = unique(shown.map(({ finding }) => finding.code));
  const [locate, fingerprint] = [locator(report.phases, inputs), fingerprinter()];
  const home = homeOf(report);
  // A shortage is about no one pod or pool, and goes to the first of its pools.
  const placed = (finding: GroundedFinding): Location =>
    locate(finding) ?? locate({ ...finding, pool: Object.keys(finding.grounds?.pools ?? {})[0] }) ?? home;
  const results = shown.map(({ finding, reason }) => {
    const { code, severity, message, path, origin, kind, namespace, pod, pool } = finding;
    return {
      ruleId: code,
      ruleIndex: codes.indexOf(code),
      level: severity,
      message: messageOf(message),
      locations: [{ ...locationOf(placed(finding)), logicalLocations: [{ fullyQualifiedName: path }] }],
      partialFingerprints: { 'finding/v1': fingerprint(finding) },
      baselineState: changes && 'new',
      suppressions: reason === undefined ? [] : [{ kind: 'external', justification: reason }],
      properties: { origin, kind, namespace, pod, pool },
    };
  });
  const notifications = [
    ...(all.length > shown.length
      ? [notification('warning', `${all.length - shown.length} more findings are left out. The JSON report has all.`)]
      : []),
    ...(changes?.newInputs ?? inputs)
      .filter(({ outcome }) => outcome === 'unjudged')
      .map(({ path, detail }) => notification('warning', `${OUTCOME_TITLES.unjudged}: ${path}: ${detail}`)),
    ...(changes ? changeGroups(changes).map(changeGroupText) : notes).map((text) => notification('note', text)),
  ];
  const isComplete = ![...findings, ...(changes?.unchanged ?? [])].some(
    ({ code }) => code === FindingCode.UNREADABLE_INPUT,
  );
  const run = {
    tool: { driver: { name: 'cdktf-schedulable', informationUri: HOME, rules: codes.map(ruleOf) } },
    invocations: [{ executionSuccessful: isComplete, toolExecutionNotifications: notifications }],
    results,
    properties: {
      cluster: clusterName(report),
      ...(changes ? { changes: { ...changes, unchanged: undefined } } : { inputs }),
    },
  };
  return jsonText({ $schema: SCHEMA, version: '2.1.0', runs: [run] });
}

function ruleOf(code: string): object {
  const [text, helpUri] = [RULES[code], `${HOME}/blob/main/docs/findings.md#${code}`];
  return {
    id: code,
    shortDescription: { text },
    fullDescription: { text },
    helpUri,
    help: { text: `${text} The message ends with the fix. See ${helpUri}` },
  };
}

/** GitHub refuses a whole file for one result that has no location, so what no file declares goes here. */
function homeOf({ inputs }: Report): Location {
  const { path = 'cdktf.json' } = inputs.find(({ outcome }) => outcome === 'read') ?? {};
  return { file: lineOf(path)?.file ?? path };
}

function locationOf({ file, line = 1 }: Location): object {
  return { physicalLocation: { artifactLocation: { uri: uriOf(file) }, region: { startLine: Math.max(line, 1) } } };
}

/** Findings with one code about one thing are told apart by their order. */
function fingerprinter(): (finding: Finding) => string {
  const seen = new Map<string, number>();
  return (finding) => {
    const identity = JSON.stringify([finding.code, subjectOf(finding) ?? placeOf(finding)]);
    seen.set(identity, (seen.get(identity) ?? 0) + 1);
    return `${shortHash(identity, 32)}:${seen.get(identity)}`;
  };
}

function notification(level: 'warning' | 'note', text: string): object {
  return { level, message: messageOf(text) };
}

/** SARIF reads `[text](target)` as a link and `{0}` as a placeholder. Not every viewer undoes an escape, so only those get one. */
function messageOf(message: string): object {
  const text = message.includes('](') ? message.replace(/[\\[\]]/g, '\\$&') : message;
  return { text: /\{\d+\}|\{\{|\}\}/.test(text) ? text.replace(/[{}]/g, '$&$&') : text };
}
