import { WorkloadFacts } from '../../../model/workload';
import { ChartDescription } from '../../charts/description-format';
import { describedRelease } from '../../releases/described';
import { Arguments, textAt } from '../arguments';
import { valuesOf } from '../helm-release';
import { postRenderFindings } from '../installs';
import { NAMELESS } from '../symbols';
import { isOn } from '../waits';

/** A `helm_release`, if one of the descriptions or the catalogue is for its chart. It throws `ReleaseError`. */
export function readRelease(release: Arguments, descriptions: readonly ChartDescription[]): WorkloadFacts | undefined {
  const [chart = NAMELESS, version, repository, releaseName, namespace = 'default'] = [
    'chart',
    'version',
    'repository',
    'name',
    'namespace',
  ].map((name) => textAt(release, name));
  // Without a repository, Helm takes `<repository>/<chart>` or a URL, and anything else is a path.
  const isLocal = repository === undefined && !/^(\w+:\/\/|(?!charts\/)\w[\w-]*\/[\w-]+$)/.test(chart);
  const written = { chart, version, repository, releaseName, namespace, isLocal, waits: isOn(release, 'wait') };
  const facts = describedRelease({ ...written, values: valuesOf(release) }, descriptions);
  return facts && { ...facts, findings: [...(facts.findings ?? []), ...postRenderFindings(release)] };
}
