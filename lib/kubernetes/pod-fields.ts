/** The fields of a pod spec that the library reads. The check of manifests and the chart descriptions list them from here. */

interface PodField {
  readonly type: 'list' | 'map' | 'labels' | 'boolean' | 'string';
  /** It decides where the pod runs, so a manifest that misspells or misplaces it is refused. */
  readonly placesPod: boolean;
  /** A chart description holds its default, and the value that sets it. */
  readonly inCharts: boolean;
}

const POD_FIELDS = {
  tolerations: { type: 'list', placesPod: true, inCharts: true },
  nodeSelector: { type: 'labels', placesPod: true, inCharts: true },
  affinity: { type: 'map', placesPod: true, inCharts: true },
  topologySpreadConstraints: { type: 'list', placesPod: true, inCharts: true },
  hostNetwork: { type: 'boolean', placesPod: true, inCharts: true },
  dnsPolicy: { type: 'string', placesPod: false, inCharts: true },
  nodeName: { type: 'string', placesPod: true, inCharts: false },
  os: { type: 'map', placesPod: false, inCharts: false },
  restartPolicy: { type: 'string', placesPod: false, inCharts: false },
  priorityClassName: { type: 'string', placesPod: false, inCharts: false },
  volumes: { type: 'list', placesPod: false, inCharts: false },
  runtimeClassName: { type: 'string', placesPod: false, inCharts: false },
} as const satisfies Record<string, PodField>;

type Table = typeof POD_FIELDS;

export type PodFieldName = keyof Table;
export type PodFieldType = PodField['type'];
export type ChartFieldName = { [K in PodFieldName]: Table[K]['inCharts'] extends true ? K : never }[PodFieldName];

interface Types {
  readonly list: readonly unknown[];
  readonly map: unknown;
  readonly labels: Readonly<Record<string, string>>;
  readonly boolean: boolean;
  readonly string: string;
}

/** The fields of a pod spec that a chart description holds, in Kubernetes' spelling. */
export type PlacementSpec = { readonly [K in ChartFieldName]?: Types[Table[K]['type']] };

const NAMES = Object.keys(POD_FIELDS) as PodFieldName[];

export const PLACING_FIELDS: readonly string[] = NAMES.filter((name) => POD_FIELDS[name].placesPod);

const CHART_FIELDS = NAMES.filter((name) => POD_FIELDS[name].inCharts) as readonly ChartFieldName[];

/** A map with a member for each field that a chart description holds. */
export function byChartField<T>(valueOf: (name: ChartFieldName, type: PodFieldType) => T): Record<ChartFieldName, T> {
  const entries = CHART_FIELDS.map((name) => [name, valueOf(name, POD_FIELDS[name].type)]);
  return Object.fromEntries(entries);
}
