import { itemsOf, type Unknown, type Value } from '../../../sql/jinja/value';
import type { Gap, Knowledge } from './Gaps';

const PATTERNS = new Map(Object.entries({ startswith: 'TEXT.*', endswith: '.*TEXT', contains: '.*TEXT.*' }));
const MOST_PATTERNS = 8;

/**
 * The columns of a table that only the resolver will know, sorted into the kinds that a template tells apart: each
 * name that it compares a column with, each part of a name that it looks for, and all the rest. A loop over one column
 * of each kind takes every branch that the real loop would.
 */
export class UnknownColumns {
  /** By their lower case. */
  private readonly names = new Map<string, string>();
  private readonly patterns = new Set<string>();

  constructor(private readonly table: string) {}

  get size(): number {
    return this.names.size + this.patterns.size;
  }

  list(except: string[], open: (gap: Gap, knows: Knowledge) => Unknown): Value[] {
    const excluded = new Set(except.map((name) => name.toLowerCase()));
    const named = Array.from(this.names).flatMap(([key, name]) => (excluded.has(key) ? [] : name));
    const patterns = Array.from(this.patterns);
    const kinds = [...patterns, '.*'].map((own, index) => {
      const earlier = patterns.slice(0, index).map((other) => `(?!${other}$)`);
      const pattern = patterns.length > 0 ? `^${earlier.join('')}${own}$` : undefined;
      const gap: Gap = { kind: 'columns', name: this.table, except: except.concat(named), pattern };
      return open(gap, (question, other) => this.answer(own, question, other));
    });
    return [...named, ...kinds];
  }

  private answer(own: string, question: string, other: Value): Value {
    if (question === 'is true' || question === 'is string') return true;
    const compared = typeof other === 'string' ? [other] : itemsOf(other);
    const texts = compared.filter((text) => typeof text === 'string').filter((text) => !text.includes('${'));
    const form = PATTERNS.get(question);
    if (form) {
      const sought = texts.map((text) => form.replace('TEXT', () => text.toLowerCase().replace(/\W/g, '\\$&')));
      for (const pattern of sought) if (this.patterns.size < MOST_PATTERNS) this.patterns.add(pattern);
      return sought.includes(own);
    }
    if (!['==', '!=', 'in'].includes(question)) return undefined;
    for (const name of texts)
      if (name !== '' && !this.names.has(name.toLowerCase())) this.names.set(name.toLowerCase(), name);
    return texts.length === compared.length ? question === '!=' : undefined;
  }
}
