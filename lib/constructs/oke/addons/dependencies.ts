import { TerraformResource } from 'cdktf';
import { findWorkload } from './find-workload';
import { provides } from '../../../readers/oke/addons/dependencies';
import { Dependency } from '../../../readers/oke/addons/entry';
import { OkeClusterBase } from '../cluster/oke-cluster-base';

/** What installs the thing that an add-on needs. */
interface DependencyProvider {
  /** Undefined if Terraform does not install it. */
  readonly resource?: TerraformResource;
  /** What its `after` and `dependsOn` name. */
  readonly waitsFor: readonly unknown[];
  /** It is a chart or the like, and not OKE's add-on. */
  readonly isStandalone: boolean;
}

/** Call it at synth: it may be declared after the add-on. */
export function providerOf(cluster: OkeClusterBase, needs: Dependency): DependencyProvider | undefined {
  const { _addons, _registry } = cluster;
  const managed = _addons.get(needs.addonName)?.holder;
  // Reading one of OKE's add-ons would come back here.
  const addons = new Set(_addons.all.map(({ holder }) => holder));
  const others = _registry.workloads.filter(({ construct }) => !addons.has(construct));
  const part = managed
    ? _registry.workloads.find(({ construct }) => construct === managed)
    : findWorkload(others, (pods) => provides(pods, needs));
  const { resources = [], after = [], dependsOn = [] } = part?.install ?? {};
  return (
    part && { resource: resources[0] ?? part.describes, waitsFor: [...after, ...dependsOn], isStandalone: !managed }
  );
}
