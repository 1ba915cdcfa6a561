import type { Place } from '../../graph/place';

/** What is selected. An edge runs `from` one place to `place`; paths join `place`'s table with `other`. */
export type Selection =
  | { kind: 'place'; place: Place }
  | { kind: 'edge'; place: Place; from: Place }
  | { kind: 'paths'; place: Place; other: string }
  | { kind: 'job'; job: string; place?: undefined };

/** All that the address says. */
export interface Route {
  view: string;
  selection?: Selection;
}

export const HOME_VIEW = 'lineage';

export function parseRoute(hash: string): Route {
  const params = new URLSearchParams(hash.replace(/^#/, ''));
  return { view: params.get('view') ?? HOME_VIEW, selection: selectionIn(params) };
}

function selectionIn(params: URLSearchParams): Selection | undefined {
  const [table, from, other, job] = ['table', 'from', 'paths', 'job'].map((name) => params.get(name));
  if (!table) return job ? { kind: 'job', job } : undefined;
  const place = { dataset: table, column: params.get('column') || null };
  if (from) return { kind: 'edge', place, from: { dataset: from, column: params.get('fromColumn') || null } };
  return other ? { kind: 'paths', place, other } : { kind: 'place', place };
}

export function formatRoute({ view, selection }: Route): string {
  const params = {
    table: selection?.place?.dataset,
    column: selection?.place?.column,
    ...(selection?.kind === 'edge' && { from: selection.from.dataset, fromColumn: selection.from.column }),
    ...(selection?.kind === 'paths' && { paths: selection.other }),
    ...(selection?.kind === 'job' && { job: selection.job }),
    view: view === HOME_VIEW ? undefined : view,
  };
  const pairs = Object.entries(params).flatMap(([name, value]) =>
    value ? `${name}=${encodeURIComponent(value)}` : [],
  );
  return pairs.length > 0 ? `#${pairs.join('&')}` : '';
}
