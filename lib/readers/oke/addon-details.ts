/** Oracle publishes no requests or strategy of its add-ons, so only those that the configuration gives are known. */
import { isPlainObject, maxBy } from '../../util/collections';
import { UNKNOWN } from '../../util/unknown';
import { PlaceablePod } from '../charts/addon-pod';
import { Change } from '../charts/description-format';
import { joinPath } from '../charts/values-path';

/** As in `cluster-autoscaler.ContainerResources` and `coreDnsContainerResources`. */
const RESOURCES_KEY = /^(.+?)\.?ContainerResources$/;
const ROLLING_UPDATE = 'rollingUpdate';

/** The masked configuration, with the JSON read that OKE also takes as text or in Base64. */
export function decoded(configuration: unknown): unknown {
  if (!isPlainObject(configuration)) {
    return configuration;
  }
  const entries = Object.entries(configuration).map(([key, value]) => {
    const isJson = typeof value === 'string' && (RESOURCES_KEY.test(key) || key === ROLLING_UPDATE);
    return [key, isJson ? (parsed(value) ?? parsed(Buffer.from(value, 'base64').toString()) ?? value) : value];
  });
  return Object.fromEntries(entries);
}

/** The pods, each with the keys of the configuration that size its containers or set its strategy. */
export function withDetails(pods: readonly PlaceablePod[], configuration: unknown): PlaceablePod[] {
  const keys = Object.keys(isPlainObject(configuration) ? configuration : {});
  const ownerOf = (key: string): PlaceablePod | undefined => {
    const named = pods.filter(({ name }) => key.startsWith(name));
    return named.length > 0 ? maxBy(named, ({ name }) => name.length) : pods.length === 1 ? pods[0] : undefined;
  };
  return pods.map((pod) => {
    const containers = keys.filter((key) => RESOURCES_KEY.test(key) && ownerOf(key) === pod);
    const rolls = pod.kind === 'Deployment' && keys.includes(ROLLING_UPDATE);
    const changes: Change[] = [
      ...containers.map((key) => ({ field: joinPath(['containers', key, 'resources']), path: joinPath([key]) })),
      ...(rolls ? [{ field: 'strategy.rollingUpdate', path: ROLLING_UPDATE }] : []),
    ];
    const fields = {
      labels: { [UNKNOWN]: UNKNOWN },
      priorityClassName: UNKNOWN,
      strategy: rolls ? { rollingUpdate: UNKNOWN } : UNKNOWN,
      containers: Object.fromEntries(containers.map((key) => [key, {}])),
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
