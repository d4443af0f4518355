import { ExistingWorkloads } from 'cdktf-schedulable';
import { folderOf, manifest, twoPools } from './support';
import { codesOf } from '../../support/synth';

test.each([
  ['manifests', {}, []],
  ['jsonnet too', { 'shop/main.jsonnet': "import 'shop.libsonnet'" }, ['warning unverifiable']],
])('an Application whose folder holds %s', (_, more, codes) => {
  const spec = { source: { repoURL: 'https://example.com/shop.git', path: 'shop' } };
  const application = { apiVersion: 'argoproj.io/v1alpha1', kind: 'Application', metadata: { name: 'shop' }, spec };
  const folder = folderOf({ 'app.yaml': [application], 'shop/web.yaml': [manifest('Deployment', 'web')], ...more });
  const { stack, cluster } = twoPools();
  new ExistingWorkloads(stack, 'Shop', { cluster, manifests: [folder] });
  expect(codesOf(cluster)).toEqual(codes);
});
