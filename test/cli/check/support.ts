import * as path from 'node:path';
import { dispatch } from '../../../lib/cli/dispatch';
import { DEDICATED, folderOf, manifest } from '../../readers/manifests/support';

export function node(name: string, labels = {}, taints: object[] = []) {
  const all = { 'kubernetes.io/arch': 'amd64', 'kubernetes.io/os': 'linux', ...labels };
  const status = { allocatable: { cpu: '4', memory: '16Gi', pods: '110' } };
  return { apiVersion: 'v1', kind: 'Node', metadata: { name, labels: all }, spec: { taints }, status };
}

/** An untainted node, and one that is dedicated to databases. */
export const NODES = [node('a', { pool: 'general' }), node('b', { pool: 'db' }, [DEDICATED])];

export const deployment = (name: string, nodeSelector?: object, more = {}) =>
  manifest('Deployment', name, { nodeSelector }, more);

export const WEB = deployment('web');
export const STRANDED = deployment('postgres', { pool: 'db' });

export function flux(name: string, spec: object) {
  const sourceRef = { kind: 'GitRepository', name: 'flux-system' };
  const metadata = { name, namespace: 'flux-system' };
  return {
    apiVersion: 'kustomize.toolkit.fluxcd.io/v1',
    kind: 'Kustomization',
    metadata,
    spec: { sourceRef, ...spec },
  };
}

export function application(name: string, source: object) {
  const spec = { source: { repoURL: 'https://example.com/shop.git', ...source }, destination: { namespace: name } };
  return { apiVersion: 'argoproj.io/v1alpha1', kind: 'Application', metadata: { name }, spec };
}

export function helmRelease(chart: string, version: string, values = {}, metadata = {}) {
  const spec = { chart: { spec: { chart, version, sourceRef: { kind: 'HelmRepository', name: 'charts' } } }, values };
  return { apiVersion: 'helm.toolkit.fluxcd.io/v2', kind: 'HelmRelease', metadata: { name: chart, ...metadata }, spec };
}

export type Files = Parameters<typeof folderOf>[0];

/** The command, run on a new folder that also has the nodes. `@` in an argument stands for that folder, which is the input unless paths come first. */
export function checker(env: NodeJS.ProcessEnv) {
  return async (files: Files, ...args: string[]) => {
    const folder = folderOf({ 'nodes.yaml': NODES, ...files });
    const output = { printed: '', said: '' };
    const words = (args[0]?.startsWith('@') ? args : ['@', ...args]).map((word) => word.replace(/^@/, folder));
    const local = (text: string) => text.replaceAll(folder + path.sep, '');
    const code = await dispatch(['check', '--format', 'json', ...words], {
      env,
      print: (text) => (output.printed += local(text)),
      say: (text) => (output.said += local(text)),
    });
    const report = output.printed.startsWith('{') ? JSON.parse(output.printed) : undefined;
    return {
      code,
      folder,
      ...output,
      report,
      findings: report?.findings.map((each) => [each.severity, each.code, each.origin].filter(Boolean).join(' ')),
      pods: report?.phases[0].pods.map(({ namespace, name }) => [namespace, name].filter(Boolean).join('/')).sort(),
      outcomes: Object.fromEntries(report?.inputs?.map((each) => [each.path, each.outcome]) ?? []),
    };
  };
}
