import { Helm, HelmResult } from './helm';
import { Reads } from './settings';
import { isCustom } from '../../../kubernetes/custom-resources';
import { podTemplateOf } from '../../../kubernetes/pod-template';
import { valueAt } from '../../../readers/charts/values/values-path';
import { cached } from '../../../util/collections';
import { OTHER_KINDS, Outline } from '../templates/outline';
import { parseYaml, Values } from '../values';

/** Their values differ from one render to the next. */
export const VOLATILE_LABEL = /checksum|hash|timestamp|random|rollme|(^|[-_./])(date|time)$/i;

/** A built-in object that makes pods, or a custom resource that may. */
export interface RenderedObject {
  /** The same in every render, even if a value renames the only object of its kind that its template writes. */
  readonly id: string;
  readonly kind: string;
  readonly name: string;
  readonly source: string;
  readonly manifest: Values;
}

export interface Render {
  /** By id. Undefined if helm refused the values. */
  readonly objects?: ReadonlyMap<string, RenderedObject>;
  /** The objects that make no pods but affect them, by id. */
  readonly others?: ReadonlyMap<string, RenderedObject>;
  readonly stderr: string;
  /** The values that a refusal may depend on. */
  readonly blames?: Reads;
}

export interface Release {
  readonly name: string;
  readonly namespace: string;
  readonly kubeVersion: string;
  readonly apiVersions: readonly string[];
}

/** Runs `helm template` on one chart, and counts the runs. */
export class Renderer {
  public count = 0;
  /** Most documents are the same in most renders. */
  private readonly parsed = new Map<string, Values>();

  constructor(
    private readonly helm: Helm,
    private readonly archive: string,
    public readonly release: Release,
    private readonly outline: Outline,
  ) {}

  /** With the chart's schema, as an install would, or without it. */
  public async render(values: Values, hasSchema = true): Promise<Render> {
    const { ok, stdout, stderr } = await this.template(values, hasSchema);
    return ok ? { stderr, ...objectsIn(stdout, this.outline, this.parsed) } : { stderr };
  }

  /** All that helm prints. */
  public template(values: Values, hasSchema: boolean): Promise<HelmResult> {
    const { name, namespace, kubeVersion, apiVersions } = this.release;
    const args = [
      'template',
      `--namespace=${namespace}`,
      `--kube-version=${kubeVersion}`,
      '--values=-',
      ...(hasSchema ? [] : ['--skip-schema-validation']),
      ...apiVersions.map((version) => `--api-versions=${version}`),
      '--',
      name,
      this.archive,
    ];
    this.count++;
    return this.helm.run(args, JSON.stringify(values));
  }
}

/** The documents in the output of `helm template`, each with its template. */
export function documentsIn(output: string): Array<{ readonly source: string; readonly text: string }> {
  let source = '';
  return output.split(/^---.*$/m).map((text) => {
    source = /^# Source: (.*)$/m.exec(text)?.[1] ?? source;
    return { source, text };
  });
}

/** The objects in the output of `helm template` that make pods or may, and those that affect them. */
export function objectsIn(
  output: string,
  outline: Pick<Outline, 'podSites' | 'writesOne'>,
  parsed = new Map<string, Values>(),
): Required<Pick<Render, 'objects' | 'others'>> {
  const [objects, others] = [new Map<string, RenderedObject>(), new Map<string, RenderedObject>()];
  const titles = new Set<string>();
  for (const { source, text } of documentsIn(output)) {
    const here = outline.podSites.filter((site) => site.source === source);
    const written = /^kind: *["']?(\w+)/m.exec(text)?.[1] ?? '';
    // Parsing megabytes of definitions and dashboards would take longer than the render.
    const isBulk = ['CustomResourceDefinition', 'ConfigMap', 'Secret'].includes(written);
    if (
      isBulk ||
      !(here.length > 0 || OTHER_KINDS.includes(written) || /containers|tolerations|instances|replicas/i.test(text))
    ) {
      continue;
    }
    const document = cached(parsed, text, () => parseYaml(text));
    for (const manifest of document.kind === 'List' && Array.isArray(document.items) ? document.items : [document]) {
      const kind = `${valueAt(manifest, 'kind')}`;
      const found = OTHER_KINDS.includes(kind)
        ? others
        : (podTemplateOf(manifest) || isCustom(valueAt(manifest, 'apiVersion'))) && objects;
      if (found) {
        const stem = stableName(
          manifest,
          here.some((site) => site.volatileName && (site.kind ?? kind) === kind),
        );
        const name = firstFree(stem, (each) => titles.has(`${kind}/${each}`));
        const place = `${source} ${kind}${outline.writesOne(source, kind) ? '' : `/${stem}`}`;
        const id = firstFree(place, (each) => found.has(each));
        titles.add(`${kind}/${name}`);
        found.set(id, { id, kind, name, source, manifest });
      }
    }
  }
  return { objects, others };
}

function firstFree(stem: string, isTaken: (name: string) => boolean): string {
  let name = stem;
  for (let copy = 2; isTaken(name); copy++) {
    name = `${stem}#${copy}`;
  }
  return name;
}

function stableName(manifest: Values, volatile: boolean): string {
  const name = valueAt(manifest, 'metadata.name');
  if (name === undefined) {
    return `${valueAt(manifest, 'metadata.generateName') ?? ''}*`;
  }
  return `${name}`.replace(volatile ? /(-\d+)+$|-[^-]*$/ : /-[0-9a-f]{8,}$/, '-*');
}
