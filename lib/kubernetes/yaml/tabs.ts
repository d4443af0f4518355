import type { Parser } from 'yaml';

/** The lexemes that announce a document, and a plain or a block scalar. */
const [DOCUMENT, SCALAR] = ['\x02', '\x1f'];

/**
 * Returns a test for each lexeme in turn, which finds a tab that Go's parser refuses and the standard allows: one at the
 * start of a line that holds no value. Go takes it only inside brackets, or indented as part of a scalar that has begun.
 */
export function strayTabFinder(text: string): (lexeme: string, parser: Parser) => boolean {
  let [previous, followsScalar, startsLine] = ['', false, true];
  return (lexeme, { offset, stack }) => {
    const isScalar = previous === SCALAR;
    previous = lexeme;
    if (isScalar || !/^[ \t\n]*$/.test(lexeme)) {
      followsScalar = isScalar;
      startsLine = lexeme === DOCUMENT ? startsLine : lexeme.endsWith('\n');
      return isScalar && /^[ \n]*\t/.test(lexeme) && findsOwnIndentation(stack);
    }
    startsLine ||= lexeme === '\n';
    if (!startsLine || !lexeme.includes('\t') || stack.some(({ type }) => type === 'flow-collection')) {
      return false;
    }
    const column = offset + lexeme.indexOf('\t') - (text.lastIndexOf('\n', offset) + 1);
    const parent = stack.filter(({ type }) => type === 'block-map' || type === 'block-seq').pop();
    return !followsScalar || (parent !== undefined && 'indent' in parent && column <= parent.indent);
  };
}

/** Whether a block scalar is being read whose header does not say how far it is indented. */
function findsOwnIndentation(stack: Parser['stack']): boolean {
  const top = stack[stack.length - 1];
  return top?.type === 'block-scalar' && 'source' in top.props[0] && !/\d/.test(top.props[0].source);
}
