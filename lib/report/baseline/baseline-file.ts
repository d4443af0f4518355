/** Reads the JSON report of an earlier run, of this version or any other. */
import { Changes, PodRecord } from './changes';
import { GroundedFinding, Grounds } from './grounds';
import { AcknowledgedFinding, Finding, Severity } from '../../model/finding';
import { InputRecord } from '../../model/inputs';
import { isPlainObject } from '../../util/collections';
import { show } from '../../util/show';
import { Fields, Rule, validatorFor } from '../../util/validator';

/** What was given as a baseline is no JSON report of this library. */
export class BaselineError extends Error {
  constructor(problem: string) {
    super(
      `The baseline is not a scheduling report: ${problem} Give it the output of \`--format json\` or of \`toJson()\`.`,
    );
  }
}

/** The members that a comparison needs. */
interface Baseline {
  readonly cluster: string;
  readonly findings: readonly Finding[];
  readonly acknowledged: readonly AcknowledgedFinding[];
  readonly phases: ReadonlyArray<{ readonly pods: readonly PodRecord[] }>;
  /** The first release wrote none. */
  readonly inputs?: readonly InputRecord[];
  /** It was compared with a baseline itself, so these findings are not among its `findings`. */
  readonly changes?: Pick<Changes, 'unchanged'>;
}

const { list, map, number, oneOf, struct, text } = validatorFor({ member: 'member' });

const FINDING = some<GroundedFinding>({
  code: { required: text },
  severity: { required: oneOf(Severity) },
  path: { required: text },
  message: { required: text },
  pod: text,
  pool: text,
  fix: text,
  origin: text,
  kind: text,
  namespace: text,
  grounds: some<Grounds>({ cause: { required: text }, pools: map(text), shortage: number() }),
});

const POD = some<PodRecord>({
  path: { required: text },
  kind: { required: text },
  name: { required: text },
  namespace: text,
  pools: { required: list(text) },
  maybePools: { required: list(text) },
  profile: text,
  maybeProfile: text,
});

const INPUT = some<InputRecord>({ path: { required: text }, outcome: { required: text }, detail: { required: text } });

const BASELINE = some<Baseline>({
  cluster: { required: text },
  findings: { required: list(FINDING) },
  acknowledged: {
    required: list(some<AcknowledgedFinding>({ finding: { required: FINDING }, reason: { required: text } })),
  },
  phases: { required: list(some<Baseline['phases'][number]>({ pods: { required: list(POD) } }), { min: 1 }) },
  inputs: list(INPUT),
  changes: some<Pick<Changes, 'unchanged'>>({ unchanged: { required: list(FINDING) } }),
});

export function baselineOf(json: unknown): Baseline {
  if (!isPlainObject(json) || !('findings' in json)) {
    throw new BaselineError(`it is ${show(json)}, which has no "findings".`);
  }
  const problem = BASELINE(json, '');
  if (problem) {
    throw new BaselineError(problem);
  }
  return json as unknown as Baseline;
}

/** The value of a baseline's text, which an editor or a shell may have begun with a byte order mark. */
export function parseBaseline(json: string): unknown {
  try {
    return JSON.parse(json.trimStart());
  } catch (error) {
    throw new BaselineError(`it is not JSON (${(error as Error).message}).`);
  }
}

/** A struct that may have other members too, since later versions add some. */
function some<T>(fields: Fields<T>): Rule {
  const rule = struct(fields);
  const known = (value: Record<string, unknown>): object =>
    Object.fromEntries(Object.keys(fields).map((key) => [key, value[key]]));
  return (value, name) => rule(isPlainObject(value) ? known(value) : value, name);
}
