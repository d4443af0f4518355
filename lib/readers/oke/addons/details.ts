/** Oracle publishes no requests or strategy of its add-ons, so only those that the configuration gives are known. */
import { OkeAddonPod } from './entry';
import { isPlainObject, maxBy } from '../../../util/collections';
import { UNKNOWN } from '../../../util/unknown';
import { Change } from '../../charts/description/description-format';
import { valueAtPath } from '../../charts/values/masked-values';
import { joinPath, splitPath } from '../../charts/values/values-path';

/** As in `cluster-autoscaler.ContainerResources` and `coreDnsContainerResources`. */
const RESOURCES_KEY = /^(.+?)\.?ContainerResources$/;
const ROLLING_UPDATE = 'rollingUpdate';

/** Whether the key holds JSON that affects one of the pods. OKE takes that as text or in Base64. */
export function holdsJson(key: string, pods: readonly OkeAddonPod[]): boolean {
  const paths = pods.flatMap(({ values: { replicas, ...placing }, resourcesPath = [] }) => [
    ...Object.values(placing).flatMap((field) => field?.path ?? []),
    ...[resourcesPath].flat(),
  ]);
  return RESOURCES_KEY.test(key) || key === ROLLING_UPDATE || paths.some((path) => splitPath(path)[0] === key);
}

/** The data in such a text. Undefined if it holds none. */
export function decodedJson(text: string): unknown {
  return parsed(text) ?? parsed(Buffer.from(text, 'base64').toString());
}

/** The pods, each with the keys of the configuration that size its containers or set its strategy. */
export function withDetails(pods: readonly OkeAddonPod[], configuration: unknown): OkeAddonPod[] {
  const keys = Object.keys(isPlainObject(configuration) ? configuration : {});
  const ownerOf = (key: string): OkeAddonPod | undefined => {
    const named = pods.filter(({ name }) => key.startsWith(name));
    return named.length > 0 ? maxBy(named, ({ name }) => name.length) : pods.length === 1 ? pods[0] : undefined;
  };
  return pods.map((pod) => {
    const { resourcesPath } = pod;
    const containers = resourcesPath
      ? [resourcesPath].filter((path) => valueAtPath(configuration, path) !== undefined)
      : keys.filter((key) => RESOURCES_KEY.test(key) && ownerOf(key) === pod).map((key) => joinPath([key]));
    const rolls = pod.kind === 'Deployment' && keys.includes(ROLLING_UPDATE);
    const changes: Change[] = [
      ...containers.map((path) => ({ field: joinPath(['containers', path, 'resources']), path })),
      ...(rolls ? [{ field: 'strategy.rollingUpdate', path: ROLLING_UPDATE }] : []),
    ];
    const fields = {
      labels: { [UNKNOWN]: UNKNOWN },
      priorityClassName: UNKNOWN,
      strategy: rolls ? { rollingUpdate: UNKNOWN } : UNKNOWN,
      containers: Object.fromEntries(containers.map((path) => [path, {}])),
    };
    return changes.length > 0 ? { ...pod, details: { fields, changes } } : pod;
  });
}

function parsed(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
