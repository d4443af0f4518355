/** Reads a HelmChart of k3s and RKE2. */
import * as path from 'node:path';
import { ReleaseContext } from './context';
import { Fields } from './fields';
import { Layers } from './layers';
import { Installation } from './release';
import { withoutSecrets } from '../../util/url';
import { identityOfArchive } from '../charts/chart-identity';
import { KubernetesObject } from '../manifests/objects';

/** Its HelmChartConfig goes over its own values, and `set` over both. It throws `ManifestError`. */
export function k3sRelease(object: KubernetesObject, context: ReleaseContext): Installation {
  const { name, namespace } = object;
  const spec = new Fields(object).at('spec');
  const config = context.find('HelmChartConfig', name, namespace);
  const layers = new Layers();
  for (const each of config ? [spec, new Fields(config).at('spec')] : [spec]) {
    layers.addText(each.at('valuesContent'));
    layers.addMap(each.at('values'));
    for (const secret of each.at('valuesSecrets').items()) {
      for (const key of secret.at('keys').texts()) {
        layers.addKey({ kind: 'Secret', name: secret.at('name').name() ?? '', namespace, key }, context);
      }
    }
  }
  for (const key of Object.keys(spec.at('set').map() as object)) {
    const value = spec.at('set', key).text() ?? '';
    const isTyped = typeof spec.at('set', key).value === 'number' || /^(true|false|null)$/i.test(value);
    layers.setWhole(key, value, !isTyped);
  }
  return {
    ...chartOf(spec),
    releaseName: name,
    namespace: spec.at('targetNamespace').name() ?? namespace ?? 'default',
    values: layers.values,
    unknowns: layers.unknowns,
  };
}

function chartOf(spec: Fields): Pick<Installation, 'chart' | 'version' | 'remote' | 'notFound'> {
  const [chart, repository, version] = ['chart', 'repo', 'version'].map((key) => spec.at(key).text());
  if (!chart || spec.at('chartContent').isSet || chart.includes('%{')) {
    return { notFound: { problem: 'its chart is in no repository', fix: 'add its rendered manifests to the inputs' } };
  }
  const archive = identityOfArchive(withoutSecrets(chart));
  return {
    chart: archive.name ?? path.posix.basename(withoutSecrets(chart)),
    version: archive.version ?? version,
    remote: { chart, repository, version, isPlainHttp: spec.at('plainHTTP').value === true },
  };
}
