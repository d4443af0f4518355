/** The vocabulary in which edits/ is written. */
import { REFUSED } from './actions';
import { Changes } from './program';

/** A construct of the program whose props are edited. */
export interface Subject {
  readonly id: string;
  /** The struct of its props. */
  readonly struct: string;
  /** Where docs/changes.md lists its edits. The first heading that has the edit counts. */
  readonly headings: readonly string[];
  /** Where its props are, if they are inside another construct's. */
  readonly within?: { readonly prop: string; readonly id: string };
}

export interface Edit {
  readonly subject: Subject;
  /** The prop, and after a space what sets this edit apart from others of that prop. */
  readonly name: string;
  readonly changes: Changes;
  /** As `actionOf` words them. Those outside the subject end in `elsewhere`. */
  readonly actions: readonly string[];
  /** For a refused edit, the actions with the `-replace` options that its error offers. */
  readonly onPurpose?: readonly string[];
  /** For an edit that means the same thing, its kind in docs/changes.md. */
  readonly kind?: string;
}

class Along {
  constructor(
    public readonly value: unknown,
    public readonly props: Record<string, unknown>,
    public readonly others: Changes,
  ) {}
}

/** A value that synth accepts only along with other props of the subject, or with changes to other constructs. */
export function along(value: unknown, props: Record<string, unknown>, others: Changes = {}): Along {
  return new Along(value, props, others);
}

/** One edit for each subject and each entry of `values`, all of which plan the same actions. */
export function edits(subjects: Subject | Subject[], actions: string[], values: Record<string, unknown>): Edit[] {
  return [subjects].flat().flatMap((subject) =>
    Object.entries(values).map(([name, given]) => {
      const { value, props, others } = given instanceof Along ? given : along(given, {});
      const prefix = subject.within ? `${subject.within.prop}.` : '';
      const own = Object.entries({ [propOf(name)]: value, ...props }).map(([prop, each]) => [prefix + prop, each]);
      return {
        subject,
        name,
        actions,
        changes: { ...others, [subject.id]: { ...others[subject.id], ...Object.fromEntries(own) } },
      };
    }),
  );
}

/** Edits that are refused, and that plan their actions only with the `-replace` options that the error offers. */
export function onlyOnPurpose(all: readonly Edit[]): Edit[] {
  return all.map((edit) => ({ ...edit, actions: [REFUSED], onPurpose: edit.actions }));
}

/** Edits of one kind that mean the same thing, and so plan nothing. */
export function sameMeaning(kind: string, ...all: Array<[Subject, Record<string, unknown>]>): Edit[] {
  return all.flatMap(([subject, values]) => edits(subject, [], values)).map((edit) => ({ ...edit, kind }));
}

export function propOf(name: string): string {
  return name.split(' ')[0];
}

export function pathOf({ id, within }: Subject): string {
  return within ? `prod/${id}/${within.id}` : `prod/${id}`;
}
