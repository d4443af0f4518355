/** Answers many questions about a chart's templates with few renders. */
import { setImmediate } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import { SILENT, TemplateReads } from './reads';
import { Refusal, Refusals } from './refusals';
import { Render, RenderedObject, Renderer, VOLATILE_LABEL } from './renderer';
import { among, EVERYTHING, keyOf, Reads, Settings, settingsBetween } from './settings';
import { cached, groupBy, unique } from '../../../util/collections';
import { Chart } from '../chart/chart';
import { Outline } from '../templates/outline';
import { Values, withValues } from '../values';

const MAX_BATCHES = 8;

/** What one template wrote. */
interface Output {
  readonly objects: readonly RenderedObject[];
  readonly others: readonly RenderedObject[];
}

interface Accepted {
  readonly settings: Settings;
  readonly render: Render;
  readonly hasSchema: boolean;
}

/** What do these templates write with these values? */
interface Question {
  readonly sources: readonly string[];
  readonly settings: Settings;
  readonly hasSchema: boolean;
  /** What the refusals that it has met depend on. Such settings count though its templates do not read them. */
  readonly context: Reads[];
  /** Those with which it was refused, and shares no render again. */
  readonly rivals: Set<Question>;
  readonly answer: (render: Render) => void;
  readonly fail: (error: unknown) => void;
}

/** The part of a question that no render has answered yet. */
interface Need {
  readonly question: Question;
  readonly settings: Settings;
  /** Those of them that its render must have. The others only switch its objects on, as other values may too. */
  readonly fixed: Settings;
  readonly reads: Reads;
  readonly isMetBy: (settings: Settings) => boolean;
}

/** Some needs, and settings that meet them all. */
interface Batch {
  readonly needs: readonly Need[];
  readonly settings: Settings;
}

/**
 * A template writes the same for all values that agree in what it reads. So an earlier render may hold the answer to a
 * question, and the questions that wait share a render unless one changes what another reads. Every render tests that
 * premise on every template.
 */
export class SharedRenders {
  private readonly reads: TemplateReads;
  private readonly refusals: Refusals;
  private readonly accepted: Accepted[] = [];
  /** By template, and then by the settings that it reads. */
  private readonly outputs = new Map<string, Map<string, Accepted[]>>();
  private waiting: Question[] = [];
  private isWorking = false;
  private misreadings = 0;

  constructor(
    private readonly renderer: Renderer,
    private readonly chart: Chart,
    outline: Outline,
    private readonly given: Values,
    /** The render of the given values. */
    base: Render,
  ) {
    this.reads = new TemplateReads(outline, chart.defaults, given);
    this.refusals = new Refusals(outline, this.reads);
    this.keep({ settings: new Map(), render: base, hasSchema: true });
  }

  /** As an install would. The answer has only the objects of those templates. */
  public render(values: Values, sources: readonly string[]): Promise<Render> {
    return this.ask(values, sources, true);
  }

  /** Without the chart's schema, which would refuse some markers. */
  public probe(values: Values, sources: readonly string[]): Promise<Render> {
    return this.ask(values, sources, false);
  }

  public readsOf(source: string): Reads {
    return this.reads.of(source).reads;
  }

  /** What a template reads for more than the truth of a condition. */
  public bodyOf(source: string): Reads {
    return this.reads.of(source).body;
  }

  /** The templates that plainly write no object with these values. */
  public silentAmong(sources: readonly string[], values: Values): string[] {
    const settings = settingsBetween(this.given, values, this.chart.defaults);
    return sources.filter((source) => this.reads.of(source).signature(settings) === SILENT);
  }

  /** All that a template has written so far, each with the values that it read. */
  public seen(source: string): Array<{ readonly values: Values; readonly objects: readonly RenderedObject[] }> {
    return this.accepted.map(({ settings, render }) => ({
      values: withValues(this.given, among(settings, this.readsOf(source))),
      objects: outputOf(render, source).objects,
    }));
  }

  /** Does the work again if a template turned out to read more than its text says, since answers depended on that. */
  public async untilConsistent<T>(work: () => Promise<T>): Promise<T> {
    const before = this.misreadings;
    const result = await work();
    return this.misreadings === before ? result : this.untilConsistent(work);
  }

  private ask(values: Values, sources: readonly string[], hasSchema: boolean): Promise<Render> {
    const settings = settingsBetween(this.given, values, this.chart.defaults);
    return new Promise((answer, fail) => {
      this.waiting.push({
        sources: unique(sources),
        settings,
        hasSchema,
        context: [],
        rivals: new Set(),
        answer,
        fail,
      });
      if (!this.isWorking) {
        void this.work();
      }
    });
  }

  /** One render at a time, so that what shares a render depends on neither the machine nor luck. */
  private async work(): Promise<void> {
    this.isWorking = true;
    try {
      while (this.waiting.length > 0) {
        // Those who have their answers ask their next questions first.
        await setImmediate();
        const needs = this.waiting.flatMap((question) => this.needOf(question) ?? []);
        const isAnyAnswered = needs.length < this.waiting.length;
        this.waiting = needs.map(({ question }) => question);
        if (!isAnyAnswered) {
          await this.renderFor(this.batchOf(needs));
        }
      }
    } catch (error) {
      this.waiting.splice(0).forEach(({ fail }) => fail(error));
    }
    this.isWorking = false;
  }

  /** Answers the question if that takes no render. */
  private needOf(question: Question): Need | undefined {
    const { sources, hasSchema, context } = question;
    const readers = [...sources.map((source) => this.readsOf(source)), ...context];
    const settings = among(question.settings, (path) => readers.some((reads) => reads(path)));
    // Values that are to be installed must not pass a check thanks to another question's.
    const checked = hasSchema ? this.refusals.checkedWith(settings) : undefined;
    const isChecked: Reads = (path) => checked?.(path) ?? false;
    const own = new Map([...settings, ...among(question.settings, isChecked)]);
    const refusal = this.refusals.of(own, hasSchema);
    if (refusal && among(question.settings, refusal.reads).size > among(own, refusal.reads).size) {
      context.push(refusal.reads);
      return this.needOf(question);
    }
    if (refusal) {
      question.answer({ stderr: refusal.stderr, blames: refusal.reads });
      return undefined;
    }
    const known = sources.map((source) => this.outputFor(question, source, checked));
    if (known.every((output) => output !== undefined)) {
      const byId = (objects: RenderedObject[]): Render['objects'] => new Map(objects.map((each) => [each.id, each]));
      const [objects, others] = [known.flatMap((each) => each.objects), known.flatMap((each) => each.others)];
      question.answer({ objects: byId(objects), others: byId(others), stderr: '' });
      return undefined;
    }
    const inputs = sources.filter((_, index) => !known[index]).map((source) => this.reads.of(source));
    const signatures = inputs.map(({ signature }) => signature(settings));
    const checkedKey = keyOf(own, isChecked);
    return {
      question,
      settings: own,
      fixed: among(own, (path) => isChecked(path) || inputs.some(({ body }) => body(path))),
      reads: (path) => isChecked(path) || inputs.some(({ reads }) => reads(path)),
      isMetBy: (other) =>
        inputs.every(({ signature }, index) => signature(other) === signatures[index]) &&
        keyOf(other, isChecked) === checkedKey,
    };
  }

  private outputFor({ settings }: Question, source: string, checked?: Reads): Output | undefined {
    const alike = this.outputsOf(source).get(this.reads.of(source).signature(settings));
    const found = alike?.find(
      (each) => !checked || (each.hasSchema && keyOf(each.settings, checked) === keyOf(settings, checked)),
    );
    return found && outputOf(found.render, source);
  }

  /** The largest of the batches that the needs fall into. The others wait, and grow as more questions come. */
  private batchOf(needs: readonly Need[]): Batch {
    const batches: Batch[] = [];
    for (let left = needs; left.length > 0 && batches.length < MAX_BATCHES;) {
      const batch = this.batchAround(left[0], needs);
      batches.push(batch);
      left = left.filter((need) => !batch.needs.includes(need));
    }
    return batches.reduce((best, batch) => (batch.needs.length > best.needs.length ? batch : best));
  }

  /** Twice over, since a need that joins may open the way for another. */
  private batchAround(first: Need, needs: readonly Need[]): Batch {
    const grown = (batch: Batch, need: Need): Batch =>
      (!batch.needs.includes(need) &&
        (this.joined(batch, need, need.fixed) ?? this.joined(batch, need, need.settings))) ||
      batch;
    const alike = needs.filter(({ question }) => question.hasSchema === first.question.hasSchema);
    return [...alike, ...alike].reduce(grown, { needs: [first], settings: first.settings });
  }

  private joined(batch: Batch, need: Need, wanted: Settings): Batch | undefined {
    const changes = [...wanted].filter(
      ([path, value]) => !batch.settings.has(path) || !isDeepStrictEqual(batch.settings.get(path), value),
    );
    const settings = changes.length > 0 ? new Map([...batch.settings, ...changes]) : batch.settings;
    const isSpoilt = ({ question, reads, isMetBy }: Need): boolean =>
      need.question.rivals.has(question) || (changes.some(([path]) => reads(path)) && !isMetBy(settings));
    const fits =
      need.isMetBy(settings) &&
      !batch.needs.some(isSpoilt) &&
      (changes.length === 0 || !this.refusals.of(settings, need.question.hasSchema));
    return fits ? { needs: [...batch.needs, need], settings } : undefined;
  }

  private async renderFor({ needs, settings }: Batch): Promise<void> {
    const { hasSchema } = needs[0].question;
    const render = await this.renderer.render(withValues(this.given, settings), hasSchema);
    if (render.objects) {
      this.keep({ settings, render, hasSchema });
    } else {
      part(needs, this.refusals.learn(settings, render.stderr, hasSchema));
    }
  }

  private keep(accepted: Accepted): void {
    this.accepted.push(accepted);
    this.misreadings += this.refusals.accept(accepted.settings) ? 0 : 1;
    for (const [source, outputs] of this.outputs) {
      if (!this.file(accepted, source, outputs)) {
        this.misread(source);
      }
    }
  }

  private outputsOf(source: string): Map<string, Accepted[]> {
    if (!this.outputs.has(source)) {
      const outputs = cached(this.outputs, source, () => new Map<string, Accepted[]>());
      if (!this.accepted.every((each) => this.file(each, source, outputs))) {
        this.misread(source);
      }
    }
    return this.outputs.get(source)!;
  }

  /** Returns false if the template wrote something else before, for the same values as far as it was assumed to read. */
  private file(accepted: Accepted, source: string, outputs: Map<string, Accepted[]>): boolean {
    const { reads, signature } = this.reads.of(source);
    const alike = cached(outputs, signature(accepted.settings), () => []);
    alike.push(accepted);
    return reads === EVERYTHING || isSame(outputOf(alike[0].render, source), outputOf(accepted.render, source));
  }

  private misread(source: string): void {
    this.misreadings++;
    this.reads.widen(source);
    this.outputs.delete(source);
  }
}

/** If helm would refuse none of them alone, halves those who have a part in the refusal. */
function part(needs: readonly Need[], refusal: Refusal): void {
  if (needs.some(({ settings }) => refusal.isRepeatedBy(settings))) {
    return;
  }
  const involved = needs.filter(({ settings }) => among(settings, refusal.reads).size > 0);
  const parties = [...groupBy(involved, ({ settings }) => keyOf(settings, refusal.reads)).values()];
  const half = Math.ceil(parties.length / 2);
  for (const { question: one } of parties.slice(0, half).flat()) {
    for (const { question: other } of parties.slice(half).flat()) {
      one.rivals.add(other);
      other.rivals.add(one);
    }
  }
}

function outputOf({ objects, others }: Render, source: string): Output {
  const of = (all: Render['objects']): RenderedObject[] => [...all!.values()].filter((each) => each.source === source);
  return { objects: of(objects), others: of(others) };
}

/** But for checksums and random text, and for what no description holds. */
function isSame(...outputs: [Output, Output]): boolean {
  const isIgnored = (key: string): boolean =>
    /^(name|annotations|env|args|command)$/.test(key) || VOLATILE_LABEL.test(key);
  const [a, b] = outputs.map(({ objects, others }) => [...objects, ...others]);
  const essence = ({ id, manifest }: RenderedObject): string =>
    JSON.stringify([id, manifest], (key, value) => (isIgnored(key) ? undefined : value));
  return (
    a.length === b.length &&
    a.every((each, index) => each.manifest === b[index].manifest || essence(each) === essence(b[index]))
  );
}
