/** The findings and the notes that readers and constructs add to the parts of a model. */
import { FindingCode, Severity, StatedFinding, Subject } from './finding';

/** In a fix, it marks where a report says how to acknowledge the finding, which differs between an app and the command. */
export const ACKNOWLEDGE = 'acknowledge this';

export interface Remarks {
  readonly findings?: readonly StatedFinding[];
  readonly notes?: readonly string[];
}

/** The part with these after its own. It is the same object if there is nothing to add. */
export function withRemarks<T extends Remarks>(part: T, { findings, notes }: Partial<Pick<T, keyof Remarks>>): T {
  const found = findings?.length ? { ...part, findings: [...(part.findings ?? []), ...findings] } : part;
  return notes?.length ? { ...found, notes: [...(part.notes ?? []), ...notes] } : found;
}

export function unverifiable(headline: string, fix: string, details?: readonly string[]): StatedFinding {
  return { code: FindingCode.UNVERIFIABLE, severity: Severity.WARNING, headline, ...(details && { details }), fix };
}

export function unreadable(headline: string, fix: string, details?: readonly string[]): StatedFinding {
  return { code: FindingCode.UNREADABLE_INPUT, severity: Severity.ERROR, headline, ...(details && { details }), fix };
}

/** The finding as one about a pod or another object. */
export function about({ kind, name, namespace, origin }: Subject, finding: StatedFinding): StatedFinding {
  return { ...finding, subject: { kind, name, namespace, origin } };
}

export function misconfigured(severity: Severity, headline: string, fix: string): StatedFinding {
  return { code: FindingCode.ADDON_MISCONFIGURED, severity, headline, fix };
}
