import { type ATNState, type Parser, type Transition, TransitionType } from 'antlr4ng';
import type { Automaton, BaseGrammar, Edge } from '../../src/sql/grammars/automaton';
import type { StockGrammar } from './stockGrammars';
import { tokenLabels } from './tokenLabels';

const EOF = -1;

/** Copies out of a stock parser's ATN the rules that `root` leads to, short of those in `leftOut`. */
export function extractGrammar(stock: StockGrammar, root: string, leftOut = /^$/): BaseGrammar {
  const parser = stock.parser('');
  const labels = tokenLabels(stock).set(EOF, ['<end>']);
  const rules: Record<string, Automaton> = {};
  const words = new Set<string>();
  const wanted = new Set([root]);
  for (const name of wanted) {
    const ruleIndex = parser.ruleNames.indexOf(name);
    rules[name] = leftOut.test(name) ? { states: [[], []] } : extractRule(parser, ruleIndex, labels);
    for (const edge of rules[name].states.flat()) {
      if (edge.call) wanted.add(edge.call);
      for (const label of edge.match ?? []) if (!/^<[a-z]+>$/.test(label)) words.add(label);
    }
  }
  return { rules, words: [...words] };
}

function extractRule(parser: Parser, ruleIndex: number, labels: Map<number, string[]>): Automaton {
  const stop = parser.atn.ruleToStopState[ruleIndex];
  const found: ATNState[] = [parser.atn.ruleToStartState[ruleIndex], stop];

  const numberOf = (target: ATNState) => {
    let state = target;
    while (state !== stop && isMereLink(state)) state = state.transitions[0].target;
    return found.includes(state) ? found.indexOf(state) : found.push(state) - 1;
  };

  const edgesOf = (transition: Transition): Edge[] => {
    const { ruleIndex: callee, followState, precedence, predIndex } = transition as Transition & Record<string, never>;
    switch (transition.serializationType) {
      case TransitionType.RULE:
        return [{ to: numberOf(followState), call: parser.ruleNames[callee], ...(precedence ? { precedence } : {}) }];
      case TransitionType.PRECEDENCE:
        return [{ to: numberOf(transition.target), binds: precedence }];
      case TransitionType.PREDICATE:
        // These switch on the alternatives that serve an editor's completion, which a fresh parser has off.
        return parser.sempred(null, ruleIndex, predIndex) ? [{ to: numberOf(transition.target) }] : [];
      case TransitionType.WILDCARD:
        return [{ to: numberOf(transition.target), match: ['<end>'], negated: true }];
      default: {
        if (transition.isEpsilon) return [{ to: numberOf(transition.target) }];
        const taken = [...labels].filter(([type]) => transition.matches(type, 1, parser.atn.maxTokenType));
        return [{ to: numberOf(transition.target), match: [...new Set(taken.flatMap(([, names]) => names))] }];
      }
    }
  };

  const automaton: Automaton = { states: [] };
  for (const state of found) {
    if ('precedenceRuleDecision' in state && state.precedenceRuleDecision) automaton.loop = automaton.states.length;
    automaton.states.push(state === stop ? [] : state.transitions.flatMap(edgesOf));
  }
  return automaton;
}

function isMereLink({ transitions }: ATNState): boolean {
  const type = transitions[0]?.serializationType;
  return transitions.length === 1 && (type === TransitionType.EPSILON || type === TransitionType.ACTION);
}
