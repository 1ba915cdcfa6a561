import { cached } from '../../model/cached';
import type { Automaton, BaseGrammar } from '../grammars/automaton';
import { isRole, type Role } from '../lower/roles';
import type { RuleSource } from './Grammar';
import { compileRule, type RuleText, splitRules, wordsIn } from './ruleNotation';

/** Dialects share most of their layers. */
const parsedLayers = new Map<string, ReturnType<typeof parseLayer>>();

function parseLayer(layer: string): { texts: RuleText[]; words: string[] } {
  const texts = splitRules(layer);
  return { texts, words: [...new Set(texts.flatMap(wordsIn))] };
}

/** A base grammar with a dialect's additions laid over it. Each rule is compiled when it is first reached. */
export class RuleBook implements RuleSource<Role> {
  readonly words: string[];
  private readonly additions = new Map<string, RuleText[]>();
  private readonly compiled = new Map<string, Automaton>();
  private readonly roles: Map<string, Role>;

  constructor(
    private readonly base: BaseGrammar,
    layers: string[],
    roles: Record<string, Role>,
  ) {
    const parsed = layers.map((layer) => cached(parsedLayers, layer, () => parseLayer(layer)));
    for (const text of parsed.flatMap(({ texts }) => texts)) {
      const kept = text.mode === ':' ? [] : (this.additions.get(text.name) ?? []);
      this.additions.set(text.name, [...kept, text]);
    }
    this.words = base.words.concat(...parsed.map(({ words }) => words));
    this.roles = new Map(Object.entries(roles));
  }

  roleOf(name: string): Role | undefined {
    return isRole(name) ? name : this.roles.get(name);
  }

  automatonOf(name: string): Automaton {
    let automaton = this.compiled.get(name);
    if (automaton) return automaton;
    automaton = this.base.rules[name];
    for (const text of this.additions.get(name) ?? []) {
      automaton = compileRule(text, automaton, (role, captured) => this.defineCapture(role, captured));
    }
    if (!automaton) throw new Error(`The grammar has no rule ${name}`);
    this.compiled.set(name, automaton);
    return automaton;
  }

  private defineCapture(role: string, automaton: Automaton): string {
    if (!isRole(role)) throw new Error(`${role} is not a role`);
    const name = `${role}#${this.compiled.size}`;
    this.compiled.set(name, automaton);
    this.roles.set(name, role);
    return name;
  }
}
