/** What Auto Mode holds every NodePool to. */
import { StatedFinding } from '../../../model/finding';
import { NodeTemplate } from '../../../model/pool';
import { ACKNOWLEDGE, unverifiable } from '../../../model/remarks';
import { sum, unique } from '../../../util/collections';
import { UNKNOWN } from '../../../util/unknown';
import { listText } from '../../../util/wording';
import { familyOf } from '../../eks/instances/instance-types';
import { SourcedRequirement } from '../implied-labels';
import { INSTANCE } from '../labels';

export const MAX_PODS = 110;
const MAX_LIFETIME_HOURS = 504;
export const DEFAULT_EXPIRY = '336h';

const DEFAULT_GRACE = '24h';
const SECONDS: Readonly<Record<string, number>> = { h: 3600, m: 60, s: 1 };

/** In the keys of Karpenter's own labels. */
export const SMALLEST_NODES: readonly SourcedRequirement[] = [
  { source: 'Auto Mode', key: INSTANCE.cpu, operator: 'Gt', values: ['1'] },
  { source: 'Auto Mode', key: INSTANCE.size, operator: 'NotIn', values: ['nano', 'micro', 'small'] },
];

/** As the EKS user guide lists them. AWS adds to them, so no other is ruled out. */
const LISTED_FAMILIES: ReadonlySet<string> = new Set(
  `c4 c5 c5a c5ad c5d c5n c6a c6g c6gd c6gn c6i c6id c6in c7a c7g c7gd c7gn c7i c7i-flex c8a c8g c8gb c8gd c8gn c8i
  c8i-flex c8id c9g d3 d3en g4ad g4dn g5 g5g g6 g6e g7e gr6 hpc8a i3 i3en i4g i4i i7i i7ie i8g i8ge im4gn inf1 inf2 is4gen
  m4 m5 m5a m5ad m5d m5dn m5n m5zn m6a m6g m6gd m6i m6id m6idn m6in m7a m7g m7gd m7i m7i-flex m8a m8azn m8g m8gb m8gd m8gn
  m8i m8i-flex m8id m9gd p3 p3dn p4d p4de p5 p5e p5en p6-b200 p6-b300 r4 r5 r5a r5ad r5b r5d r5dn r5n r6a r6g r6gd r6i r6id
  r6idn r6in r7a r7g r7gd r7i r7iz r8a r8g r8gb r8gd r8gn r8i r8i-flex r8id t2 t3 t3a t4g trn1 trn1n trn2 x2gd x2idn x2iedn
  x2iezn x8aedz x8g x8i z1d`.split(/\s+/),
);

/** Why the API server would refuse a NodePool with these masked durations. Only plain durations are checked. */
export function lifetimeProblem(expireAfter = DEFAULT_EXPIRY, grace = DEFAULT_GRACE): string | undefined {
  const seconds = sum([expireAfter, grace].map(secondsOf));
  return seconds > MAX_LIFETIME_HOURS * SECONDS.h
    ? `expireAfter (${expireAfter}) and terminationGracePeriod (${grace}) add up to more than the ` +
        `${MAX_LIFETIME_HOURS}h that a node of Auto Mode may live`
    : undefined;
}

export function unlistedFamilyFindings(templates: readonly NodeTemplate[]): StatedFinding[] {
  const unlisted = templates
    .map(({ nodes }) => unique(nodes.types.map(({ name }) => familyOf(name))))
    .filter((families) => !families.some((family) => family === UNKNOWN || LISTED_FAMILIES.has(family)))
    .flat();
  const finding = unverifiable(
    `It allows only ${listText(unlisted)}, which Auto Mode is not known to launch, so it may get no node.`,
    `allow another family too. If the EKS user guide now lists yours, ${ACKNOWLEDGE}.`,
  );
  return unlisted.length > 0 ? [finding] : [];
}

function secondsOf(duration: string): number {
  const parts = /^(\d+[hms])+$/.test(duration) ? [...duration.matchAll(/(\d+)([hms])/g)] : [];
  return sum(parts.map(([, amount, unit]) => Number(amount) * SECONDS[unit]));
}
