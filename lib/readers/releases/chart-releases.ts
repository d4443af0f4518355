import { argoReleases } from './argo';
import { ReleaseContext } from './context';
import { fluxRelease } from './flux';
import { k3sRelease } from './k3s';
import { ChartRelease, declared, subjectOf } from './release';
import { groupKindOf, KubernetesObject } from '../manifests/objects';

/** Undefined if the object installs no chart. An Application's other sources, such as folders, are not among them. */
export function chartReleasesOf(object: KubernetesObject, context: ReleaseContext): ChartRelease[] | undefined {
  const releases = releasesIn(object, context);
  const { name, isCertain = true } = object.release ?? {};
  const inherited = { problem: `${name} renders it, perhaps otherwise`, fix: `see the warning about ${name}` };
  return isCertain ? releases : releases?.map((each) => ({ ...each, unknowns: [...each.unknowns, inherited] }));
}

function releasesIn(object: KubernetesObject, context: ReleaseContext): ChartRelease[] | undefined {
  switch (groupKindOf(object)) {
    case 'helm.toolkit.fluxcd.io/HelmRelease':
      return declared(subjectOf(object), () => fluxRelease(object, context));
    case 'helm.cattle.io/HelmChart':
      return declared(subjectOf(object), () => k3sRelease(object, context));
    case 'argoproj.io/Application': {
      const releases = argoReleases(object, context);
      return releases.length > 0 ? releases : undefined;
    }
    default:
      return undefined;
  }
}
