/** Reads what a Helm release or a cloud's add-on installs, as its resource is written. */
import { Advice } from './advice';
import { documentOf, valuesOf } from './helm-release';
import { Arguments, blockAt, blocksAt, textAt } from './language/arguments';
import { textOf } from './language/functions';
import { Instance } from './language/instances';
import { isSymbolic, masked } from './language/symbols';
import { Resource, Surroundings } from './resource';
import { EKS_ADDON, HELM_RELEASE, OKE_ADDON } from './resource-types';
import { Architecture } from '../../kubernetes/architecture';
import { StatedFinding } from '../../model/finding';
import { ACKNOWLEDGE, unverifiable } from '../../model/remarks';
import { PodModel, WorkloadFacts } from '../../model/workload';
import { withoutSecrets } from '../../util/url';
import { namespaceIn } from '../charts/pod-values';
import { ReleaseError } from '../charts/release-details';
import { unseenChart } from '../charts/unseen-chart';
import { addonFacts, describedAddon, unknownVersionsText } from '../eks/addons/catalogue';
import { objectsOfValues } from '../eks/vpc-cni/settings';
import { okeConfigurationOf, readOkeAddon } from '../oke/addons/reader';
import { joinFacts, unseenPods } from '../workload-facts';

const POST_RENDERED = unverifiable(
  'It has a post-renderer, which may change its pods after the check has seen them.',
  `place the pods through the values and drop \`postrender\`, or ${ACKNOWLEDGE}.`,
);

export function postRenderFindings(release: Arguments): StatedFinding[] {
  return blocksAt(release, 'postrender').length > 0 ? [POST_RENDERED] : [];
}

/** The masked values or configuration of any of the three. It throws `ReleaseError`. */
export function configurationOf(type: string, args: Arguments): unknown {
  if (type === HELM_RELEASE) {
    return valuesOf(args);
  }
  return type === EKS_ADDON ? documentOf(args.configuration_values, 'configuration_values') : okeConfigurationOf(args);
}

/** Where a release's pods run. */
export function namespaceOf(release: Arguments, values: unknown): string {
  return namespaceIn(values) ?? masked(textAt(release, 'namespace') ?? 'default');
}

/** The pods of every instance. `read` throws `ReleaseError`. */
export function factsOfInstances(
  { address, instances }: Pick<Resource, 'address' | 'instances'>,
  read: (args: Arguments) => WorkloadFacts,
): WorkloadFacts {
  const all = instances.map(({ args, index, isUncounted }: Instance): WorkloadFacts => {
    try {
      const facts = read(args);
      const marked = (pod: PodModel): PodModel => (isUncounted ? perhaps(pod) : pod);
      return { ...facts, pods: facts.pods.map((pod) => marked({ ...pod, release: address + index })) };
    } catch (error) {
      if (!(error instanceof ReleaseError)) {
        throw error;
      }
      return unseenPods(
        unverifiable(
          'Its values cannot be read, so it is not checked.',
          'correct what the line above names, and it is checked.',
          [error.message],
        ),
      );
    }
  });
  return joinFacts(all);
}

/** A pod that exists only if a token says so. */
export function perhaps(pod: PodModel): PodModel {
  const others = (pod.unknowns ?? []).filter(({ kind }) => kind !== 'enabled');
  return { ...pod, unknowns: [...others, { kind: 'enabled' }] };
}

/** A resource of which nothing but its arguments is known. */
export function readInstall(resource: Resource, { readRelease }: Surroundings, advice: Advice): WorkloadFacts {
  const read = { [HELM_RELEASE]: unseenRelease, [EKS_ADDON]: readEksAddon, [OKE_ADDON]: okeAddon }[resource.type];
  const described = resource.type === HELM_RELEASE ? readRelease : undefined;
  return factsOfInstances(resource, (args) => described?.(args) ?? read!(args, advice));
}

function unseenRelease(release: Arguments, advice: Advice): WorkloadFacts {
  const { chart, name, values } = release;
  const objects = /(^|\/)aws-vpc-cni$/.test(textOf(chart)) ? objectsOfValues(valuesOf(release)) : undefined;
  const headline = `The pods of ${nameText(chart, 'the chart', 'its chart')} are not known, so they are not checked.`;
  return {
    ...unseenChart(textOf(chart), [name, values]),
    objects,
    findings: [unverifiable(headline, advice.unseenRelease)],
  };
}

function readEksAddon(addon: Arguments, advice: Advice): WorkloadFacts {
  const known = describedAddon(textOf(addon.addon_name), textAt(addon, 'addon_version'));
  if (!known) {
    return unseenAddon(addon, advice.unseenAddon('an EksAddon'), unknownVersionsText(textOf(addon.addon_name)));
  }
  const [values, architectures] = [configurationOf(EKS_ADDON, addon), Object.values(Architecture)];
  const namespace = masked(textAt(blockAt(addon, 'namespace_config'), 'namespace'));
  // The provider waits for an add-on to turn ACTIVE, which takes its Deployments.
  return addonFacts(known, { values, architectures, namespace }, true);
}

function okeAddon(addon: Arguments, advice: Advice): WorkloadFacts {
  return readOkeAddon(addon) ?? unseenAddon(addon, advice.unseenAddon('an OkeAddon'));
}

function unseenAddon({ addon_name: name }: Arguments, fix: string, versions = ''): WorkloadFacts {
  return unseenPods(
    unverifiable(
      `The pods of ${nameText(name, 'the add-on', 'its add-on')} are not known${versions}, so they are not checked.`,
      fix,
    ),
  );
}

function nameText(name: unknown, before: string, ifUnknown: string): string {
  return isSymbolic(textOf(name)) ? ifUnknown : `${before} ${withoutSecrets(textOf(name))}`;
}
