import { AcknowledgedFinding, Finding, FindingCode, messageOf, Severity } from '../model/finding';

export interface Acknowledgement {
  /** It covers the construct with this path, and those inside it. */
  readonly path: string;
  readonly code: string;
  readonly reason: string;
  readonly pod?: string;
  readonly pool?: string;
}

/** Sets the acknowledged findings aside, and adds a warning for each acknowledgement that covers none. */
export function applyAcknowledgements(
  findings: readonly Finding[],
  acknowledgements: readonly Acknowledgement[],
): { open: Finding[]; acknowledged: AcknowledgedFinding[] } {
  const [open, acknowledged]: [Finding[], AcknowledgedFinding[]] = [[], []];
  for (const finding of findings) {
    const reason = acknowledgements.find((each) => covers(each, finding))?.reason;
    if (reason === undefined) {
      open.push(finding);
    } else {
      acknowledged.push({ finding, reason });
    }
  }
  const stale = acknowledgements.filter((each) => !acknowledged.some(({ finding }) => covers(each, finding)));
  return { open: [...open, ...stale.map(staleFinding)], acknowledged };
}

function covers({ path, code, pod, pool }: Acknowledgement, finding: Finding): boolean {
  return (
    code === finding.code &&
    (path === '' || `${finding.path}/`.startsWith(`${path}/`)) &&
    (pod === undefined || pod === finding.pod) &&
    (pool === undefined || pool === finding.pool)
  );
}

function staleFinding({ path, code, pod, pool, reason }: Acknowledgement): Finding {
  const subject = [code, pod && `for pod ${pod}`, pool && `on pool ${pool}`].filter(Boolean).join(' ');
  const headline = `${subject} is acknowledged here, but the check does not find it.`;
  const message = messageOf(headline, [`The reason given: ${reason}`], 'remove the acknowledgement.');
  return { code: FindingCode.STALE_ACKNOWLEDGEMENT, severity: Severity.WARNING, path, message };
}
