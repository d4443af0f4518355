import { readArchive } from './archive';
import { joinPath, valueAt, withValueAt } from '../../../readers/charts/values/values-path';
import { isPlainObject, sortedBy } from '../../../util/collections';
import { decodeText } from '../../../util/encoding';
import { Expression } from '../templates/expression';
import { merged, parseYaml, Values } from '../values';

/** A chart with its subcharts, as far as it can be known without rendering. */
export interface Chart {
  readonly name: string;
  readonly version: string;
  readonly appVersion?: string;
  /** With those of every subchart, switched on or not. */
  readonly defaults: Values;
  readonly templates: readonly TemplateFile[];
}

export interface TemplateFile {
  /** As helm writes it after `# Source:`. */
  readonly source: string;
  readonly text: string;
  /** The keys that lead to its `.Values`. */
  readonly scope: readonly string[];
  /** What switches on the subcharts that it is in. */
  readonly guards: readonly Expression[];
  /** Those of its chart, for `.Files`. */
  readonly files?: Files;
}

interface Dependency {
  readonly name: string;
  readonly alias?: string;
  readonly condition?: string;
  readonly tags?: readonly string[];
}

type Files = ReadonlyMap<string, Buffer>;
type Position = Omit<TemplateFile, 'text' | 'files'>;

export function loadChart(archive: Buffer): Chart {
  const files = readArchive(archive);
  const { name, version, appVersion = '' } = yamlFile(files, 'Chart.yaml');
  return {
    name: `${name}`,
    version: `${version}`,
    appVersion: `${appVersion}`,
    ...contents(files, { source: `${name}`, scope: [], guards: [] }),
  };
}

/** The keys from the root of the values, for keys that a template writes after `.Values`. */
export function inScope(scope: readonly string[], keys: readonly string[]): string[] {
  return keys[0] === 'global' ? [...keys] : [...scope, ...keys];
}

/**
 * Some charts keep their defaults under a private key, such as `_defaults`, and merge the user's values over them. The
 * user's paths are then the same without that key.
 */
export function withPublicDefaults(chart: Chart): Chart {
  const hoisted = (defaults: Values, { scope, text }: TemplateFile): Values => {
    const own = scope.length > 0 ? valueAt(defaults, joinPath(scope)) : defaults;
    const isMerged = ([key, value]: [string, unknown]): boolean =>
      key.startsWith('_') &&
      isPlainObject(value) &&
      text.includes(`.Values.${key}`) &&
      /merge.*\.Values(?![.\w])/i.test(text);
    const [key, inner] = Object.entries(isPlainObject(own) ? own : {}).find(isMerged) ?? [];
    if (key === undefined) {
      return defaults;
    }
    const { [key]: _private, ...rest } = own as Values;
    const opened = merged(inner as Values, rest);
    return scope.length > 0 ? withValueAt(defaults, joinPath(scope), opened) : opened;
  };
  return { ...chart, defaults: chart.templates.reduce(hoisted, chart.defaults) };
}

function contents(files: Files, position: Position): Pick<Chart, 'defaults' | 'templates'> {
  let defaults = yamlFile(files, 'values.yaml');
  const templates: TemplateFile[] = sortedBy(files, ([name]) => name)
    .filter(([name]) => name.startsWith('templates/'))
    .map(([name, bytes]) => ({ ...position, files, source: `${position.source}/${name}`, text: decodeText(bytes) }));
  const declared: Dependency[] =
    ['Chart.yaml', 'requirements.yaml'].map((name) => yamlFile(files, name).dependencies).find(Array.isArray) ?? [];

  for (const subchart of subcharts(files)) {
    const name = `${yamlFile(subchart, 'Chart.yaml').name}`;
    const uses = declared.filter((dependency) => dependency.name === name);
    for (const dependency of uses.length > 0 ? uses : [{ name }]) {
      const key = dependency.alias || name;
      const inner = contents(subchart, {
        source: `${position.source}/charts/${key}`,
        scope: [...position.scope, key],
        guards: [...position.guards, ...guardsOf(dependency, position.scope)],
      });
      const { global, ...own } = inner.defaults;
      defaults = merged({ [key]: own, ...(isPlainObject(global) ? { global } : {}) }, defaults);
      templates.push(...inner.templates);
    }
  }
  return { defaults, templates };
}

function guardsOf({ condition, tags }: Dependency, scope: readonly string[]): Expression[] {
  const conditions = (condition ?? '').split(',').filter((path) => path.trim() !== '');
  const args = [
    ...conditions.map((path) => ({ keys: inScope(scope, path.trim().split('.')) })),
    ...(Array.isArray(tags) ? tags : []).map((tag) => ({ keys: ['tags', tag] })),
  ];
  return args.length > 0 ? [{ call: 'or', args }] : [];
}

function subcharts(files: Files): Files[] {
  return [...files.keys()].sort().flatMap((name) => {
    if (/^charts\/[^/]+\.tgz$/.test(name)) {
      return [readArchive(files.get(name)!)];
    }
    const folder = /^(charts\/[^/]+\/)Chart\.yaml$/.exec(name)?.[1];
    const inside = [...files].filter(([other]) => folder && other.startsWith(folder));
    return folder ? [new Map(inside.map(([other, bytes]) => [other.slice(folder.length), bytes]))] : [];
  });
}

function yamlFile(files: Files, name: string): Values {
  const text = decodeText(files.get(name) ?? Buffer.alloc(0));
  return parseYaml(text, { asText: name !== 'values.yaml' });
}

/** Whether helm reads its output as manifests. */
export function isManifest({ source }: TemplateFile): boolean {
  return !/\/(_[^/]*|NOTES\.txt)$/.test(source);
}
