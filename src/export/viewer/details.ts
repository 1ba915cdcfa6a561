import { type ImpactRow, impact } from '../../graph/impact';
import type { LineageGraph } from '../../graph/LineageGraph';
import { DIRECTIONS, type Place, placeName } from '../../graph/place';
import { fileNameOf } from '../../model/paths';
import { element, linkTo } from './elements';
import { filterFor, MOST_SHOWN } from './tracedPicture';
import { words } from './words';

/** What a place is, and each hop from it with its expression and SQL. */
export function details(graph: LineageGraph, subject: Place): HTMLElement[] {
  const dataset = graph.dataset(subject.dataset);
  const about = subject.column === null ? dataset : dataset?.columns.find(({ name }) => name === subject.column);
  const facts = [about?.comment, about?.note, about?.owner, ...(about?.tags ?? []), ...(about?.inheritedTags ?? [])];
  const sides = DIRECTIONS.flatMap((direction) => {
    const { rows } = impact(graph, subject, direction, filterFor(direction));
    const heading = element('h2', `${words[direction]} (${rows.length})`);
    heading.className = direction;
    const hops = rows.slice(0, MOST_SHOWN).map((row) => hop(graph, row));
    return [heading, ...hops, element('small', rows.length > MOST_SHOWN && words.more)];
  });
  return [element('h1', placeName(subject)), element('small', facts.filter(Boolean).join(' · ')), ...sides];
}

function hop(graph: LineageGraph, row: ImpactRow): HTMLElement {
  const expression = row.subtype !== 'IDENTITY' && row.expression && element('pre', row.expression);
  const jobs = row.jobs.map(({ id, file, line, kind }) =>
    element(
      'details',
      element('summary', `${fileNameOf(file)}:${line}`),
      element('small', file),
      element('pre', graph.job(id)?.sql ?? kind),
    ),
  );
  return element('div', linkTo(row), expression, ...jobs);
}
