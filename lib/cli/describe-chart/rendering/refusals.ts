/** The values that helm refuses, so that no render is spent on them and they spoil no other question's. */
import { isDeepStrictEqual } from 'node:util';
import { Gate, TemplateReads } from './reads';
import { EVERYTHING, keyOf, Reads, readsOfPaths, Settings } from './settings';
import { ValuesPath } from '../../../readers/charts/description/description-format';
import { joinPath } from '../../../readers/charts/values/values-path';
import { inScope, TemplateFile } from '../chart/chart';
import { Outline } from '../templates/outline';
import { Stop } from '../templates/templates';

export interface Refusal {
  readonly stderr: string;
  /** The values that it may depend on. */
  readonly reads: Reads;
  readonly isRepeatedBy: (settings: Settings) => boolean;
}

/** A `fail` or a `required` of the chart. */
interface Check extends Stop, Gate {}

export class Refusals {
  private readonly met: Array<Refusal & { readonly settings: Settings; readonly isOfSchema: boolean }> = [];
  private readonly accepted: Settings[] = [];
  private checks: readonly Check[];

  constructor(
    private readonly outline: Outline,
    private readonly templates: TemplateReads,
  ) {
    this.checks = outline.stops.map((stop) => {
      const own = templates.gate(stop.condition, stop.scope);
      // Whether helm renders a subchart is for helm to say.
      const truth: Gate['truth'] = (settings) =>
        stop.scope.length > 0 && own.truth(settings) ? undefined : own.truth(settings);
      return { ...stop, reads: own.reads, truth };
    });
  }

  /** One that helm has made for the same reason, or a `fail` whose condition plainly holds. */
  public of(settings: Settings, hasSchema: boolean): Refusal | undefined {
    const met = this.met.find(({ isOfSchema, isRepeatedBy }) => (hasSchema || !isOfSchema) && isRepeatedBy(settings));
    const check = met ? undefined : this.touchedBy(settings).find(({ truth }) => truth(settings));
    const isRepeatedBy = (other: Settings): boolean => check?.truth(other) === true;
    return check
      ? { stderr: `execution error at (${check.source}:${check.line}:0)`, reads: check.reads, isRepeatedBy }
      : met;
  }

  /** The values that a check reads together with one of the settings, if only helm can tell that it passes. */
  public checkedWith(settings: Settings): Reads {
    const checks = this.touchedBy(settings).filter(({ truth }) => truth(settings) !== false);
    return (path) => checks.some(({ reads }) => reads(path));
  }

  /** Returns false if a check was misread, and would have refused them. It is then left to helm. */
  public accept(settings: Settings): boolean {
    const misread = this.checks.filter(({ truth }) => truth(settings));
    this.accepted.push(settings);
    this.checks = this.checks.map((check) => (misread.includes(check) ? { ...check, truth: () => undefined } : check));
    return misread.length === 0;
  }

  /** Blames the fewest values that tell these settings from all that helm has accepted. */
  public learn(settings: Settings, stderr: string, hasSchema: boolean): Refusal {
    const files = this.outline.files.filter(({ source }) => stderr.includes(source));
    const checks = this.checks.filter(({ source, line }) => stderr.includes(`(${source}:${line}:`));
    const suspects: Reads[][] = [
      checks.every(({ isTraced }) => isTraced) ? checks.map(({ reads }) => reads) : [],
      [readsOfPaths(valuesNamedIn(stderr, files))],
      // Two refusals in the same words have one cause, which is among what they have in common.
      this.met
        .filter((other) => other.stderr === stderr)
        .slice(-1)
        .map(
          (other) => (path) =>
            other.reads(path) && isDeepStrictEqual(other.settings.get(path), settings.get(path)) && settings.has(path),
        ),
      files.map(({ source }) => this.templates.of(source).reads),
    ];
    const explains = (each: Reads): boolean =>
      this.accepted.every((other) => keyOf(other, each) !== keyOf(settings, each));
    const reads =
      suspects
        .map(
          (some): Reads =>
            (path) =>
              some.some((each) => each(path)),
        )
        .find(explains) ?? EVERYTHING;
    const key = keyOf(settings, reads);
    const refusal = { stderr, reads, isRepeatedBy: (other: Settings) => keyOf(other, reads) === key };
    this.met.push({ ...refusal, settings, isOfSchema: hasSchema && files.length === 0 });
    return refusal;
  }

  private touchedBy(settings: Settings): Check[] {
    const paths = [...settings.keys()];
    return this.checks.filter(({ reads }) => paths.some(reads));
  }
}

/** Those in the action at which helm stopped, as in `at <eq .Values.mode "a">`. */
function valuesNamedIn(stderr: string, [file]: readonly TemplateFile[]): ValuesPath[] {
  const action = stderr.split(' at <').slice(1).pop()?.split('>: ')[0] ?? '';
  const names = [...action.matchAll(/\.Values\.(\w+(?:\.\w+)*)/g)];
  return file ? names.map(([, name]) => joinPath(inScope(file.scope, name.split('.')))) : [];
}
