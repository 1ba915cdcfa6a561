import type { Argument, Parameter } from '../../model/program';
import { wordSet } from '../../model/wordSet';
import type { Token } from '../scan/token';
import type { Body } from './Body';
import { clauseOf } from './expression';
import { cutAt, splitAtCommas } from './tokenLists';

const MODES = wordSet('IN OUT INOUT OUTPUT VARIADIC');
/** Types of two words, which show that a PostgreSQL parameter has no name. */
const LONG_TYPE = /^(CHARACTER VARYING|DOUBLE PRECISION|TIME(STAMP)? WITH(OUT)?|BIT VARYING|\w+ [([])$/;

/** A call's arguments or a string's binds: `x`, `name => x`, `@name = @x OUTPUT`, `OUT x`, `x AS name`. */
export function argumentsOf(body: Body, list: Token[] = []): Argument[] {
  return splitAtCommas(list).map((written) => {
    const tokens = written.filter(
      ({ word }, index) => !(MODES.has(word) && written.length > 1 && isAtEdge(written, index)),
    );
    const [first, second] = tokens;
    const isNamed = second?.word === '=>' || second?.word === ':=' || (second?.word === '=' && body.language.batches);
    if (first && isNamed) return { name: body.valueOf(first).toLowerCase(), value: clauseOf(body, tokens.slice(2)) };
    const [value, [alias] = []] = cutAt(tokens, 'AS');
    return { name: alias && `@${body.valueOf(alias).toLowerCase()}`, value: clauseOf(body, value) };
  });
}

function isAtEdge(tokens: Token[], index: number): boolean {
  return index === 0 || index === tokens.length - 1 || (index === 1 && tokens[0]?.word === 'IN');
}

export function parametersOf(body: Body, list: Token[] = []): Parameter[] {
  return splitAtCommas(list).map((written, index) => {
    const isMode = ({ word }: Token) => MODES.has(word) || word === 'READONLY';
    const modes = written.filter(isMode).map(({ word }) => word);
    const [declared, fallback] = cutAt(
      written.filter((token) => !isMode(token)),
      'DEFAULT',
      ':=',
      '=',
    );
    const isNameless = declared.length < 2 || LONG_TYPE.test(`${declared[0]?.word} ${declared[1]?.word}`);
    const param: Parameter = {
      name: isNameless && body.language.sections ? `$${index + 1}` : body.variableOf(declared.slice(0, 1)),
    };
    if (modes.some((mode) => mode.includes('OUT'))) {
      // T-SQL's OUTPUT parameters take a value too.
      param.mode = body.language.batches || modes.some((mode) => mode.startsWith('IN')) ? 'inout' : 'out';
    }
    if (modes.includes('VARIADIC')) param.rest = 'list';
    if (modes.includes('READONLY')) param.table = true;
    if (fallback) param.default = clauseOf(body, fallback);
    return param;
  });
}
