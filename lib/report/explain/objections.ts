import { reasonText } from './obstacles';
import { refusalsText } from './profiles';
import { isSwitchedByToken, provenance } from './provenance';
import { PROPS } from './vocabulary';
import { Objection } from '../../check/assertions';
import { PhaseResult } from '../../check/check';
import { MatchedPod } from '../../check/match/feasibility';
import { isServed } from '../../check/profiles/capture';
import { DeclaredProfile } from '../../check/profiles/selection';
import { Profile, profileText } from '../../model/profile';
import { isCertain, PodModel, podText } from '../../model/workload';
import { printable, table } from '../../util/wording';

const SEE_FINDINGS = 'allSchedulable() shows why';

/** Why an assertion about a pod fails, pool by pool. */
export function objectionsText(pod: PodModel, objections: readonly Objection[]): string {
  const rows = table(objections, (objection) => [objection.pool?.name ?? '(others)', objectionText(objection, pod)]);
  return [`${podText(pod)}:`, ...provenance(pod), ...rows].map(printable).join('\n    ');
}

/** A line for each of the pods that is not sure to run on one of the profiles. */
export function profileObjections(
  pods: readonly MatchedPod[],
  meant: readonly DeclaredProfile[],
  { replay, problems }: PhaseResult,
): string[] {
  const started = replay.started();
  const objectionTo = (matched: MatchedPod): string | undefined => {
    const { pod, capture } = matched;
    if (!capture) {
      return 'no profile captures it';
    }
    const captured = `${profileText(capture.profile)} ${capture.isCertain ? 'captures' : 'may capture'} it`;
    if (!isServed(capture) || !meant.some(({ profile }) => profile === capture.profile)) {
      return capture.refusals.length > 0 ? `${captured}, and ${refusalsText(capture, pod, PROPS)}` : captured;
    }
    const isStuck = problems.some(({ subject }) => subject === pod) || (!pod.optional && !started.has(matched));
    return isStuck
      ? `${captured}, but it may never start; ${SEE_FINDINGS}`
      : isCertain(pod)
        ? undefined
        : `${captured} as written, which proves nothing`;
  };
  return pods.flatMap((matched) => {
    const objection = objectionTo(matched);
    return objection ? printable(`${podText(matched.pod)}: ${objection}`) : [];
  });
}

export function oneZoneLines({ pod, profile }: { pod: PodModel; profile: Profile }): string[] {
  const fix = 'Give the profile subnets in two zones, and the cluster their `zones`.';
  return [`${podText(pod)} is not known to have a second zone on ${profileText(profile)}. ${fix}`];
}

function objectionText({ pool, reason }: Objection, pod: PodModel): string {
  switch (reason.kind) {
    case 'obstacles':
      return reasonText(reason.obstacles, pod, pool!, PROPS);
    case 'accepts': {
      const images = reason.misfit ? `, though it ${reasonText([reason.misfit], pod, pool!, PROPS)}` : '';
      return `accepts it: no taint, selector or affinity keeps it off${images}`;
    }
    case 'pod-unknown':
      return reason.accepts && isSwitchedByToken(pod)
        ? 'accepts it, but a token decides whether it exists'
        : `${reason.accepts ? 'accepts' : 'refuses'} it as written, which proves nothing`;
    case 'captured':
      return `is not tried ${reason.capture.isCertain ? 'since' : 'if'} ${profileText(reason.capture.profile)} captures it`;
    case 'keeps-taint':
      return `never loses the start-up taint ${reason.key}; ${SEE_FINDINGS}`;
    case 'never-opens':
      return `never gets nodes; ${SEE_FINDINGS}`;
    case 'never-starts':
      return `accepts it, but it never starts; ${SEE_FINDINGS}`;
    case 'undeclared-pools':
      return 'may exist and accept it: describe them with ExistingNodePool, and set `allPoolsDeclared`';
  }
}
