/** Reads the table of docs/changes.md, and the props that it must cover. */
import * as fs from 'node:fs';
import * as path from 'node:path';
import * as ts from 'typescript';
import { Edit } from './edit';

const ROOT = path.resolve(__dirname, '../../..');

/** The heading of the edits that mean the same thing. */
const ANY = 'Any';

/** One of the edits that a row of the table lists. */
export interface Entry {
  readonly heading: string;
  /** Without backticks. */
  readonly name: string;
  readonly outcome: string;
  readonly note: string;
}

export function readTable(): Entry[] {
  const [, table] = /^\| Construct \|.*\n.*\n((?:\|.*\n)+)/m.exec(
    fs.readFileSync(path.join(ROOT, 'docs/changes.md'), 'utf8'),
  )!;
  let heading = '';
  return table
    .trim()
    .split('\n')
    .flatMap((row) => {
      const [construct, names, outcome, note] = row
        .replace(/[`*]/g, '')
        .split('|')
        .slice(1)
        .map((cell) => cell.trim());
      heading = construct || heading;
      return names.split(', ').map((name) => ({ heading, name, outcome, note }));
    });
}

/** An entry for a struct, such as `coreDnsOptions`, stands for those of its fields that have none of their own. */
export function entryOf({ subject, name, kind }: Edit, table: readonly Entry[]): Entry | undefined {
  const names = kind ? [kind] : [name, name.split('.')[0]];
  return (kind ? [ANY] : subject.headings)
    .flatMap((heading) => names.map((each) => table.find((entry) => entry.heading === heading && entry.name === each)))
    .find(Boolean);
}

/** The props of each interface of the constructs, inherited ones included, with the names of their types. */
export function readStructs(): (struct: string) => Array<{ name: string; type: string }> {
  const files = fs.readdirSync(path.join(ROOT, 'lib/constructs'), { recursive: true, encoding: 'utf8' });
  const declarations = files
    .filter((file) => file.endsWith('.ts'))
    .map((file) => fs.readFileSync(path.join(ROOT, 'lib/constructs', file), 'utf8'))
    .filter((text) => /^export interface \w+(Props|Options|Permissions)\b/m.test(text))
    .flatMap((text) =>
      ts.createSourceFile('', text, ts.ScriptTarget.Latest, true).statements.filter(ts.isInterfaceDeclaration),
    );

  return function propsOf(struct): Array<{ name: string; type: string }> {
    const declaration = declarations.find(({ name }) => name.text === struct);
    if (!declaration) {
      throw new Error(`No interface ${struct} was found.`);
    }
    return [
      ...declaration.members
        .filter(ts.isPropertySignature)
        .map(({ name, type }) => ({ name: name.getText(), type: type!.getText() })),
      ...(declaration.heritageClauses?.[0].types ?? []).flatMap((base) => propsOf(base.getText())),
    ];
  };
}
