/** Runs a chart's templates without values: it takes every branch, and keeps what decides each. */
import { callFunction, itemsOf, truthOf, usesSince } from './functions';
import {
  Branch,
  constantOf,
  Dict,
  either,
  Guard,
  guardOf,
  just,
  literal,
  memberOf,
  NIL,
  opaque,
  Option,
  Piece,
  print,
  Symbolic,
  text,
  usesOf,
  ValueNode,
} from './symbolic';
import { Block, parseSyntax, Pipeline, Statement, Syntax, Term } from './syntax';
import { ANY_KEY } from '../../../readers/charts/drift/shaping-values';
import { cached, isPlainObject, sortedBy } from '../../../util/collections';
import { Chart, isManifest, TemplateFile } from '../chart/chart';
import { referencesIn } from '../templates/expression';
import { Values } from '../values';

interface Variable {
  value: Symbolic;
  /** Those that it was declared under. */
  readonly guards: readonly Guard[];
}

interface Frame {
  readonly file: TemplateFile;
  readonly variables: Map<string, Variable>;
  readonly guards: readonly Guard[];
  /** The helpers that are running. */
  readonly callers: readonly unknown[];
}

/** The text that each template of a chart may write. `known` gives `tpl` the text of the values that it runs. */
export function interpret(chart: Chart, known: Values): Map<TemplateFile, Piece[]> {
  // helm runs the deepest templates first, and then goes backwards through the alphabet.
  const depth = ({ source }: TemplateFile): string => `${source.split('/').length}`.padStart(3);
  const files = sortedBy(chart.templates, (file) => `${depth(file)}${file.source}`).reverse();
  const interpreter = new Interpreter(files, new ValueNode([], known));
  const manifests = files.filter(isManifest);
  return new Map(manifests.map((file) => [file, interpreter.runFile(file)]));
}

class Interpreter {
  private readonly helpers = new Map<string, readonly Statement[]>();
  private readonly syntaxes = new Map<string, Syntax>();
  /** By subchart. A template can replace `.Values` for those that run after it. */
  private readonly valuesByScope = new Map<string, Symbolic>();

  constructor(
    private readonly files: readonly TemplateFile[],
    private readonly values: ValueNode,
  ) {
    for (const { source, text: template } of files) {
      const { body, helpers } = this.syntaxOf(template);
      [...helpers, [source, body] as const].forEach(([name, statements]) => this.helpers.set(name, statements));
    }
  }

  public runFile(file: TemplateFile): Piece[] {
    const switches = file.guards.map((guard) => referencesIn(guard).map(({ keys }) => this.nodeAt(keys)));
    // A subchart is on unless its condition is set, and false.
    const guards = switches.map((nodes) => ({
      uses: nodes.map((node) => node.use(node.known === undefined ? 'type' : 'truth')),
      facts: nodes.length === 1 && typeof nodes[0].known === 'boolean' ? [{ of: nodes[0], equals: true }] : [],
    }));
    const root = this.rootOf(file, file.scope, guards);
    const pieces = this.runHelper(this.syntaxOf(file.text).body, root, { file, guards, callers: [] });
    this.valuesByScope.set(file.scope.join(), memberOf(root, 'Values'));
    return guards.reduceRight<Piece[]>((inner, guard) => [choice([{ guard, pieces: inner }])], pieces);
  }

  private rootOf(file: TemplateFile, scope: readonly string[], guards: readonly Guard[]): Symbolic {
    const node = this.nodeAt(scope);
    node.global = scope.length > 0 ? this.values.child('global') : undefined;
    const inner = this.files.filter((other) => other.scope.slice(0, -1).join() === scope.join() && other.scope.length);
    const subcharts = new Map(inner.map((other) => [other.scope[scope.length], other]));
    const basePath = file.source.replace(/(.*\/templates)\/.*/, '$1');
    return dictOf(guards, [
      ['Values', this.valuesByScope.get(scope.join()) ?? just(node)],
      ['Template', dictOf(guards, Object.entries({ BasePath: literal(basePath), Name: literal(file.source) }))],
      [
        'Subcharts',
        dictOf(
          guards,
          [...subcharts].map(([key, other]) => [key, this.rootOf(other, other.scope, guards)]),
        ),
      ],
      ['Files', just({ kind: 'file' })],
      ...['Release', 'Chart', 'Capabilities'].map((name) => [name, opaque()] as const),
    ]);
  }

  private nodeAt(keys: readonly string[]): ValueNode {
    return keys.reduce((node, key) => node.child(key), this.values);
  }

  private syntaxOf(template: string): Syntax {
    return cached(this.syntaxes, template, () => parseSyntax(template));
  }

  /** A helper that calls itself is followed once, and then assumed to read all of its argument. */
  private runHelper(body: readonly Statement[], dot: Symbolic, outer: Omit<Frame, 'variables'>): Piece[] {
    if (outer.callers.includes(body)) {
      return [print(opaque(usesOf(dot, 'whole').filter(({ of }) => of.keys.length > outer.file.scope.length)))];
    }
    const variables = new Map(['.', '$'].map((name) => [name, { value: dot, guards: outer.guards }]));
    return this.run(body, { ...outer, variables, callers: [...outer.callers, body] });
  }

  private run(statements: readonly Statement[], frame: Frame): Piece[] {
    return statements.flatMap((statement): Piece | Piece[] => {
      if (typeof statement === 'string') {
        return statement === '' ? [] : statement;
      }
      if (statement.kind !== 'action') {
        const inner = { ...frame, variables: new Map(frame.variables) };
        return statement.kind === 'range' ? this.runRange(statement, inner) : this.runCondition(statement, inner);
      }
      const value = this.evaluate(statement.pipeline.term, frame);
      bind(statement.pipeline, [value], frame);
      return statement.pipeline.variables.length > 0 ? [] : print(value);
    });
  }

  private runCondition({ kind, pipeline, body, otherwise }: Block, frame: Frame): Piece[] {
    const value = this.evaluate(pipeline.term, frame);
    bind(pipeline, [value], frame);
    const dot = kind === 'with' ? value : undefined;
    const truth = truthOf(value);
    if (truth !== undefined) {
      return this.run(truth ? body : otherwise, entered(frame, undefined, truth ? dot : undefined));
    }
    const [yes, no] = [guardOf(value, true), guardOf(value, false)];
    return [
      choice([
        { guard: yes, pieces: this.run(body, entered(frame, yes, dot)) },
        { guard: no, pieces: this.run(otherwise, entered(frame, no)) },
      ]),
    ];
  }

  private runRange({ pipeline, body, otherwise }: Block, frame: Frame): Piece[] {
    const value = this.evaluate(pipeline.term, frame);
    const guard = { ...guardOf(value, true), uses: usesOf(value, 'keys') };
    const pieces = membersOf(value, opaque(guard.uses)).flatMap((member) => {
      const inner = entered(frame, guard, member[1]);
      bind(pipeline, member.slice(-pipeline.variables.length), inner);
      return this.run(body, inner);
    });
    const none = guardOf(value, false);
    return [
      choice([
        { guard, pieces },
        { guard: none, pieces: this.run(otherwise, entered(frame, none)) },
      ]),
    ];
  }

  private evaluate(term: Term, frame: Frame): Symbolic {
    switch (term.kind) {
      case 'literal':
        return literal(term.value);
      case 'variable':
        return frame.variables.get(term.name)?.value ?? NIL;
      case 'field':
        return term.key === 'AsMap' ? this.evaluate(term.of, frame) : memberOf(this.evaluate(term.of, frame), term.key);
      case 'call':
        // Charts hash their whole configuration into an annotation, and no field that the check reads is a hash.
        if (/^sha\d+sum$/.test(term.name)) {
          return opaque();
        }
        return this.call(
          term.name,
          term.args.map((arg) => this.evaluate(arg, frame)),
          frame,
        );
    }
  }

  private call(name: string, args: readonly Symbolic[], frame: Frame): Symbolic {
    const [first = NIL, second = NIL] = args;
    if (name === 'include' || name === 'template') {
      const bodies = this.helpersNamed(first);
      return either(
        bodies.map((body) => text(...this.runHelper(body, second, frame))),
        usesOf(first, 'whole'),
      );
    }
    if (name === 'tpl') {
      return this.expanded(first, second, frame, new Set());
    }
    if (name.startsWith('.') && first.options.some(({ kind }) => kind === 'file')) {
      const content = frame.file.files?.get(`${constantOf(second)}`)?.toString();
      return content === undefined ? either([first], usesOf(second, 'whole')) : literal(content);
    }
    return callFunction(name, args, frame.guards);
  }

  /** If values make a part of the name, all that it could be. */
  private helpersNamed(name: Symbolic): Array<readonly Statement[]> {
    const patternOf = (value: Symbolic): string => `(?:${value.options.map(optionPattern).join('|')})`;
    const optionPattern = (option: Option): string => {
      const constant = constantOf(just(option));
      if (constant !== undefined) {
        return `${constant}`.replace(/\W/g, '\\$&');
      }
      const partOf = (piece: Piece): string =>
        typeof piece === 'string' ? patternOf(literal(piece)) : piece.kind === 'print' ? patternOf(piece.value) : '.*';
      return option.kind === 'text' ? option.pieces.map(partOf).join('') : '.*';
    };
    const exact = this.helpers.get(`${constantOf(name)}`);
    const pattern = exact ? undefined : new RegExp(`^${patternOf(name)}$`);
    return exact ? [exact] : [...this.helpers].filter(([other]) => pattern!.test(other)).map(([, body]) => body);
  }

  /** What `tpl` makes of a value: the value itself, and what the templates in its known text write. */
  private expanded(value: Symbolic, dot: Symbolic, frame: Frame, seen: Set<Option>): Symbolic {
    const ofKnown = (known: unknown): Symbolic => {
      if (typeof known === 'string') {
        return known.includes('{{') ? text(...this.runHelper(this.syntaxOf(known).body, dot, frame)) : NIL;
      }
      const members = Object.entries(isPlainObject(known) || Array.isArray(known) ? known : {})
        .map(([key, member]) => [key, ofKnown(member)] as const)
        .filter(([, member]) => member.options.length > 0);
      return members.length === 0 || Array.isArray(known)
        ? either(members.map(([, member]) => member))
        : dictOf(frame.guards, members);
    };
    const inner = (member: Symbolic): Symbolic => this.expanded(member, dot, frame, seen);
    const ofPiece = (piece: Piece): Piece => {
      if (typeof piece === 'string') {
        return piece;
      }
      return piece.kind === 'print'
        ? { ...piece, value: inner(piece.value) }
        : choice(piece.branches.map(({ guard, pieces }) => ({ guard, pieces: pieces.map(ofPiece) })));
    };
    const results = value.options.map((option): Symbolic => {
      const constant = constantOf(just(option));
      if (typeof constant === 'string' && constant.includes('{{')) {
        return ofKnown(constant);
      }
      if (option.kind === 'file') {
        const texts = [...(frame.file.files ?? [])].filter(
          ([name]) => !/^(charts|templates)\/|^values\.|\.md$/.test(name),
        );
        return either([opaque(), ...texts.map(([, bytes]) => ofKnown(bytes.toString()))]);
      }
      if (option.kind === 'dict' && !seen.has(option)) {
        seen.add(option);
        const own = option instanceof ValueNode ? [ofKnown(option.known)] : option.merged.map(inner);
        return either([just(option), ...own]);
      }
      return option.kind === 'text' ? text(...option.pieces.map(ofPiece)) : just(option);
    });
    return either(results, value.uses);
  }
}

function choice(branches: readonly Branch[]): Piece {
  return { kind: 'choice', branches };
}

function dictOf(guards: readonly Guard[], entries: ReadonlyArray<readonly [string, Symbolic]>): Symbolic {
  const dict = new Dict(guards);
  entries.forEach(([key, value]) => dict.entries.set(key, value));
  return just(dict);
}

function entered(frame: Frame, guard?: Guard, dot?: Symbolic): Frame {
  const guards = guard ? [...frame.guards, guard] : frame.guards;
  const variables = new Map(frame.variables);
  return { ...frame, guards, variables: dot ? variables.set('.', { value: dot, guards }) : variables };
}

function bind({ variables, assigns }: Pipeline, values: readonly Symbolic[], frame: Frame): void {
  variables.forEach((name, index) => {
    const variable = assigns ? frame.variables.get(name) : undefined;
    if (variable) {
      const isCertain = variable.guards.length === frame.guards.length;
      const uses = usesSince(variable.guards, frame.guards);
      variable.value = isCertain ? values[index] : either([variable.value, values[index]], uses);
    } else {
      frame.variables.set(name, { value: values[index], guards: frame.guards });
    }
  });
}

/** The keys and members that `range` goes through. A map that the template has spelt out has its own keys. */
function membersOf(value: Symbolic, anyKey: Symbolic): Array<readonly [Symbolic, Symbolic]> {
  const [only] = value.options;
  const isSpeltOut = value.options.length === 1 && only.kind === 'dict' && !(only instanceof ValueNode);
  return isSpeltOut && only.merged.length === 0 && !only.mayBeList && !only.entries.has(ANY_KEY)
    ? [...only.entries].map(([key, member]) => [literal(key), member])
    : itemsOf(value).map((item) => [anyKey, item]);
}
