/** Reads a `helm_release`: through a render where its chart is a folder of the checkout, or else through a description. */
import * as path from 'node:path';
import { Found } from './found';
import { withRemarks } from '../../../model/remarks';
import { WorkloadFacts } from '../../../model/workload';
import { ChartDescription } from '../../charts/description/description-format';
import { ReleaseError } from '../../charts/release-details';
import { describedRelease } from '../../releases/described';
import { holdsChart, localChart } from '../../releases/local-chart';
import { ChartRelease, declared, Reason } from '../../releases/release';
import { valuesOf } from '../helm-release';
import { postRenderFindings } from '../installs';
import { Arguments, blocksAt, textAt } from '../language/arguments';
import { isSymbolic, NAMELESS } from '../language/symbols';
import { sendsManifests } from '../manifests';
import { HELM_RELEASE } from '../resource-types';
import { isOn } from '../waits';

const POST_RENDERED: Reason = {
  problem: 'it has a post-renderer',
  fix: 'place the pods through the values and drop `postrender`',
};
const UNCOUNTED: Reason = { problem: 'only the apply knows how many of it there are', fix: 'check a later plan' };

/** Undefined unless one of the descriptions or the catalogue is for its chart. It throws `ReleaseError`. */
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
  if (!facts && /(^|\/)karpenter-crd$/.test(chart)) {
    return { pods: [] };
  }
  return facts && withRemarks(facts, { findings: postRenderFindings(release) });
}

/** No document says where Terraform ran. So the path is tried from the document, and then against the inputs' charts. */
export function chartFolderOf({ type, args, file }: Found, undeployed: readonly string[]): string | undefined {
  const [chart = NAMELESS, repository = ''] = ['chart', 'repository'].map((name) => textAt(args, name));
  if (type !== HELM_RELEASE || isSymbolic(chart + repository) || (chart + repository).includes('://')) {
    return undefined;
  }
  const given = path.join(repository, chart);
  const beside = path.isAbsolute(given) ? given : path.join(path.dirname(file), given);
  const ending = path.join(path.sep, given).replace(/[\\/]$/, '');
  const alike = undeployed.filter((folder) => path.resolve(folder).endsWith(ending));
  return holdsChart(beside) ? beside : alike.length === 1 ? alike[0] : undefined;
}

/** Undefined where the values show more than a render: they are the objects that it sends, or they cannot be read. */
export function releaseToRender(found: Found, folder: string): ChartRelease | undefined {
  const { address, type, args, isUncounted } = found;
  if (sendsManifests({ path: address, address, type, instances: [{ index: '', args }] })) {
    return undefined;
  }
  try {
    const values = valuesOf(args);
    const [releaseName = 'release', namespace = 'default'] = ['name', 'namespace']
      .map((name) => textAt(args, name))
      .map((text) => (isSymbolic(text) ? undefined : text));
    const unknowns = [...blocksAt(args, 'postrender').map(() => POST_RENDERED), ...(isUncounted ? [UNCOUNTED] : [])];
    const subject = { kind: HELM_RELEASE, name: releaseName, namespace, origin: address };
    return declared(subject, () => ({ ...localChart(folder), releaseName, namespace, values, unknowns }))[0];
  } catch (error) {
    if (error instanceof ReleaseError) {
      return undefined;
    }
    throw error;
  }
}
