import { Block, blocksOf } from './pages';

export const TUTORIAL = 'docs/tutorial.md';

export interface Edit {
  readonly line: number;
  readonly file: string;
  /** The file's text after the edit. */
  readonly text: string;
}

export interface Commands {
  readonly line: number;
  readonly script: string;
  /** What the page shows that they print. */
  readonly output?: string;
}

/** What the reader is told to do. An edit is read from the sentence above its block, as the reader must read it. */
export function tutorialSteps(): Array<Edit | Commands> {
  const files = new Map<string, string>();
  return blocksOf(TUTORIAL).flatMap((block, index, all): Array<Edit | Commands> => {
    const { language, text, line } = block;
    if (language === 'sh') {
      return [{ line, script: text, output: all[index + 1]?.language === 'text' ? all[index + 1].text : undefined }];
    }
    if (language === 'text' && all[index - 1].language === 'sh') {
      return [];
    }
    const edit = editOf(block, files);
    files.set(edit.file, edit.text);
    return [edit];
  });
}

function editOf({ lead, text, line }: Block, files: ReadonlyMap<string, string>): Edit {
  const [, verb, file] = /([Cc]reate|Add this to the end of|Change this line of) `([^`]+)`[^.]*:$/.exec(lead) ?? [];
  const before = files.get(file);
  if (verb?.toLowerCase() === 'create' && before === undefined) {
    return { line, file, text };
  }
  if (verb?.startsWith('Add') && before !== undefined) {
    return { line, file, text: before + text };
  }
  const [, removed, added] = /^-(.*)\n\+(.*)\n$/.exec(text) ?? [];
  const parts = before?.split(`\n${removed}\n`);
  if (verb?.startsWith('Change') && parts?.length === 2) {
    return { line, file, text: parts.join(`\n${added}\n`) };
  }
  throw new Error(`${TUTORIAL}:${line}: a reader cannot tell where this block goes.`);
}
