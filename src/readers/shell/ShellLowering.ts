import type {
  AndOr,
  Assignment,
  Command,
  CompoundList,
  ParsedScript,
  PipelineNode,
  Redirection,
  TestExpression,
  While,
} from 'unbash';
import { type MappedText, standIn } from '../../model/mappedText';
import type { Branch, Step } from '../../model/program';
import type { Clause, Expr } from '../../model/query';
import { assign, clause, evaluate, literal, sequence, variable } from '../scriptCall';
import { type Range, WordLowering } from './WordLowering';

type Node = PipelineNode | AndOr | CompoundList;

const DECLARERS = new Set(['export', 'readonly', 'local', 'declare', 'typeset']);

/**
 * Lowers a shell script's syntax tree to steps. A command is an expression that takes its standard input and gives
 * its standard output, so a pipeline is a nest of calls.
 */
export class ShellLowering {
  private readonly words: WordLowering;
  /** How many subshells are around the node being lowered. What one assigns ends with it. */
  private subshells = 0;

  constructor(private readonly source: MappedText) {
    // Backticks that hold escapes are parsed from a text of their own.
    this.words = new WordLowering(source, (script, span) =>
      (script.source === undefined ? this : new ShellLowering(standIn(script.source, span))).list(script),
    );
  }

  list({ commands }: Pick<ParsedScript, 'commands'>): Step[] {
    return sequence(commands.map(({ command }) => ({ steps: this.steps(command), skips: endsInContinue(command) })));
  }

  private steps(node: Node): Step[] {
    const { words } = this;
    switch (node.type) {
      case 'CompoundList':
        return this.list(node);
      case 'BraceGroup':
        return this.list(node.body);
      case 'Subshell': {
        this.subshells++;
        const body = this.list(node.body);
        this.subshells--;
        return [{ kind: 'block', body }];
      }
      case 'Command':
        return this.command(node);
      case 'Pipeline':
        if (node.commands.length === 1) return node.commands.flatMap((command) => this.steps(command));
        return [
          this.printed(
            node.commands.reduce<Expr>((input, next) => this.output(next, input), this.input(node)),
            node,
          ),
        ];
      case 'Redirected':
        return [this.printed(this.output(node, this.input(node)), node)];
      case 'AndOr':
        return this.chain(node);
      case 'If': {
        const tested = [node, ...node.elif];
        const arms: Branch['arms'] = tested.map((arm) => ({
          condition: this.condition(arm.clause),
          body: this.list(arm.then),
        }));
        if (node.else) arms.push({ body: this.list(node.else) });
        return [...tested.flatMap((arm) => this.list(arm.clause)), { kind: 'branch', arms }];
      }
      case 'Case': {
        const arms = node.items.map(({ pattern, body }) => {
          if (pattern[0]?.text === '*') return { body: this.list(body) };
          const test = words.call(
            'matches',
            [node.word, ...pattern].map((word) => words.text(word)),
            node.word,
          );
          const text = `${node.word.text} in ${pattern.map((word) => word.text).join('|')}`;
          return { condition: clause(test, words.span(node.word), text), body: this.list(body) };
        });
        return [{ kind: 'branch', arms }];
      }
      case 'For':
      case 'Select': {
        const items = node.wordlist?.flatMap((word) => words.fields(word)) ?? [variable('@', words.span(node))];
        const of = words.call('each', [literal(node.name.value), ...items], node.name);
        return [{ kind: 'loop', each: { name: node.name.value, of }, body: this.list(node.body) }];
      }
      case 'ArithmeticFor':
        return [{ kind: 'loop', body: this.list(node.body) }];
      case 'ArithmeticCommand':
        return this.counted(node.body, node);
      case 'While':
        return [this.whileLoop(node)];
      case 'Function':
        // Functions and variables have separate names in the shell, as in `hive=/opt/bin/hive; hive() { … }`.
        return [
          {
            kind: 'routine',
            as: 'function',
            scope: 'dynamic',
            name: `${node.name.value}()`,
            params: [{ name: '@', rest: 'list' }],
            body: this.steps(node.body),
            span: words.span(node),
          },
        ];
      default:
        return [];
    }
  }

  /** Each command of `a && b && c` sees what those before it set. Only the first one's outcome is ever decided. */
  private chain({ commands: [first, ...rest], operators }: AndOr): Step[] {
    if (!first) return [];
    const steps = this.steps(first);
    let body: Step[] = [];
    for (const [index, command] of rest.entries()) {
      if (index === 0 || operators[index] !== '&&' || operators[index - 1] !== '&&') {
        const condition = this.condition(index === 0 ? first : (rest[index - 1] ?? first), operators[index] === '||');
        if (index > 0) condition.expr = this.words.call('unknown', [], command);
        body = [];
        steps.push({ kind: 'branch', arms: [{ condition, body }] });
      }
      for (const step of this.steps(command)) body.push(step);
    }
    return steps;
  }

  private command(node: Command): Step[] {
    const name = node.name?.value;
    const assignments = (parts: Command['suffix'], local = false) =>
      parts.flatMap((part) => (part.type === 'Assignment' ? [this.assignment(part, local)] : []));
    if (name === undefined) return assignments(node.prefix, this.subshells > 0);
    if (DECLARERS.has(name)) return assignments(node.suffix, name !== 'export' && name !== 'readonly');
    if (name === 'let') return this.counted(node.args[0]?.text ?? '', node);
    if (name === 'exit' || name === 'return') return [{ kind: 'return', halts: true }];
    const run = this.printed(this.output(node, this.input(node)), node);
    const environment = assignments(node.prefix, true);
    return environment.length === 0 ? [run] : [{ kind: 'block', body: [...environment, run] }];
  }

  private assignment(at: Assignment, local: boolean): Step {
    const { name, value, index, append } = at;
    const { words } = this;
    const span = words.span(at);
    let expr =
      value.type === 'Word'
        ? words.text(value)
        : words.call(
            'array',
            value.elements.flatMap((word) => words.fields(word)),
            value,
          );
    if (index) expr = words.call('withItem', [variable(name, span), words.text(index), expr], at);
    else if (append) expr = words.call('append', [variable(name, span), expr], at);
    const isSetting = value.type === 'Word' && !value.text.includes('$');
    return assign(name, isSetting ? words.call('setting', [expr], at) : expr, span, local);
  }

  /** Arithmetic is not followed, so `((i++))` leaves `i` unknown. */
  private counted(arithmetic: string, at: Range): Step[] {
    const name = /^["\s]*(\w+)\s*(?:\+\+|--|[-+*/]?=(?!=))/.exec(arithmetic)?.[1];
    return name ? [assign(name, this.words.call('unknown', [], at), this.words.span(at))] : [];
  }

  /** `while read name` takes each line of its input. Any other loop runs once. */
  private whileLoop(node: While): Step {
    const first = node.clause.commands[0]?.command;
    const test = first?.type === 'AndOr' ? first.commands[0] : first;
    const body = [...this.list(node.clause), ...this.list(node.body)];
    if (test?.type !== 'Command' || test.name?.value !== 'read') return { kind: 'loop', body };
    return { kind: 'loop', each: { name: '<line', of: this.words.call('lines', [this.input(node)], node) }, body };
  }

  /** What a command writes to its standard output, after its redirections. */
  private output(node: PipelineNode, piped: Expr): Expr {
    const { words } = this;
    const redirects = node.type === 'Command' || node.type === 'Redirected' ? node.redirects : [];
    const input = redirects.map((redirect) => this.redirectedInput(redirect)).findLast(Boolean) ?? piped;
    const sink = redirects.findLast(
      ({ operator, descriptor }) =>
        />[>|]?$/.test(operator) && (descriptor?.type !== 'FileDescriptor' || descriptor.value === 1),
    );
    const target = sink?.type === 'Redirect' && sink.target ? words.text(sink.target) : undefined;

    let output: Expr;
    if (node.type === 'Command' && node.name) {
      const args = [node.name, ...node.args].flatMap((word) => (word.type === 'Word' ? words.fields(word) : []));
      output = words.call('command', [input, (sink?.operator === '>' && target) || literal(''), ...args], node);
    } else {
      output = words.call('group', [input], node, this.steps(node.type === 'Redirected' ? node.command : node));
    }
    return sink && target ? words.call('write', [output, literal(sink.operator), target], node) : output;
  }

  private redirectedInput(redirect: Redirection): Expr | undefined {
    if (redirect.type === 'HereDoc') return this.words.heredoc(redirect);
    if (!redirect.target) return undefined;
    if (redirect.type === 'HereString') return this.words.text(redirect.target);
    return redirect.operator === '<'
      ? this.words.call('file', [this.words.text(redirect.target)], redirect)
      : undefined;
  }

  private input(at: Range): Expr {
    return this.words.call('input', [], at);
  }

  private printed(output: Expr, at: Range): Step {
    return evaluate(this.words.call('print', [output], at));
  }

  private condition(node: Node, negated = false): Clause {
    const { words } = this;
    const test = node.type === 'CompoundList' && node.commands.length === 1 ? node.commands[0]?.command : node;
    let operands: Expr[] | undefined;
    if (test?.type === 'TestCommand') operands = this.testOperands(test.expression);
    else if (test?.type === 'Command' && (test.name?.value === '[' || test.name?.value === 'test')) {
      operands = test.args.flatMap((word) => (word.type === 'Word' && word.text !== ']' ? [words.text(word)] : []));
    }
    const expr = words.call('test', [...(negated ? [literal('!')] : []), ...(operands ?? [])], node);
    // Any other command may hold a password, or a whole query.
    const isTest = operands !== undefined && node.end - node.pos < 200;
    const command = test?.type === 'Command' ? test.name?.text : undefined;
    const text = isTest
      ? this.source.text.slice(node.pos, node.end).replace(/[\s;]+$/, '')
      : `${command ?? ''} …`.trim();
    return clause(expr, words.span(node), negated ? `! ${text}` : text);
  }

  private testOperands(test: TestExpression): Expr[] {
    const { words } = this;
    if (test.type === 'TestUnary') return [literal(test.operator), words.text(test.operand)];
    return test.type === 'TestBinary' ? [words.text(test.left), literal(test.operator), words.text(test.right)] : [];
  }
}

function endsInContinue(node: Node): boolean {
  const last = node.type === 'If' ? node.then.commands.at(-1)?.command : node.type === 'AndOr' && node.commands.at(-1);
  return !!last && last.type === 'Command' && last.name?.value === 'continue';
}
