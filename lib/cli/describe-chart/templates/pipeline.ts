/** What a reader of Go templates makes of the parts of a pipeline. */
interface PipelineParts<T> {
  readonly word: (token: string) => T;
  /** What is piped into a command is its last word. */
  readonly command: (words: T[]) => T;
  /** For fields that follow a closing parenthesis. */
  readonly withFields: (value: T, keys: string[]) => T;
}

const TOKEN = /"(?:[^"\\]|\\.)*"|`[^`]*`|\)[\w.]*|[(|]|[^\s()|"`]+/g;

export function readPipeline<T>(text: string, parts: PipelineParts<T>): T {
  return readTokens(text.match(TOKEN) ?? [], parts);
}

/** Takes tokens off the list up to its end, or up to the parenthesis that closes the pipeline. */
function readTokens<T>(tokens: string[], parts: PipelineParts<T>): T {
  const { word, command, withFields } = parts;
  let piped: T[] = [];
  let words: T[] = [];
  for (;;) {
    const token = tokens.shift();
    if (token === undefined || token.startsWith(')')) {
      return withFields(command([...words, ...piped]), token?.split('.').slice(1) ?? []);
    }
    if (token === '|') {
      [piped, words] = [[command([...words, ...piped])], []];
    } else {
      words.push(token === '(' ? readTokens(tokens, parts) : word(token));
    }
  }
}
