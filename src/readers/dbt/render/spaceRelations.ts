import { joinMapped, type MappedText, piecesOf, standIn } from '../../../model/mappedText';
import type { DbtHost } from './DbtHost';
import { relationOf } from './relation';

/** dbt quotes a relation as a rule, so that `join{{ ref('a') }}b` is three words. Ours need spaces for that. */
export function spaceRelations(rendered: MappedText, host: DbtHost): MappedText {
  const { text, pieces } = rendered;
  const touches = pieces.some(({ at }) => at > 0 && /^\w[a-z]$/i.test(text.slice(at - 1, at + 1)));
  if (!touches) return rendered;
  const relations = new Set(Array.from(host.effects.mentioned, (table) => relationOf(table, host.quote).text));
  return joinMapped(
    piecesOf(rendered).map(({ text: part, at, origin }) => {
      const runsOn = /[\d_.]/.test(text.charAt(at + part.length));
      return standIn(relations.has(part) ? ` ${part}${runsOn ? '' : ' '}` : part, origin);
    }),
  );
}
