import openApi from '../../../schemas/openapi.json';
import { impact } from '../../graph/impact';
import type { LineageGraph } from '../../graph/LineageGraph';
import type { Direction } from '../../graph/place';
import { failureReport } from '../../graph/runs/failureReport';
import { RunHistory } from '../../graph/runs/RunHistory';
import { DEFAULT_DEPTH, type OverviewKind, runOverview } from '../../graph/runs/runOverview';
import { cached } from '../../model/cached';
import { UsageError } from '../command';
import { findPlace } from '../findPlace';
import { HttpError, type Route } from '../server/route';
import { refusalText } from './refusalText';

const DEFAULT_LIMIT = 100;
const STATUSES = ['succeeded', 'failed', 'unfinished'];

const histories = new WeakMap<LineageGraph, RunHistory>();

function historyOf(graph: LineageGraph): RunHistory {
  return cached(histories, graph, () => new RunHistory(graph));
}

/** `ask` checks the parameters, so that a bad request is refused without waiting for an analysis. */
function question(path: string, ask: (query: URLSearchParams) => (graph: LineageGraph) => object): Route {
  return {
    method: 'GET',
    path,
    async answer({ query }, project) {
      const answerFrom = ask(query);
      return Response.json(answerFrom(await project.graph()));
    },
  };
}

function overviewRoute(kind: OverviewKind): Route {
  return question(`/api/${kind}-overview`, (query) => {
    const [eventId, maxDepth] = [required(query, 'eventId'), count(query, 'maxDepth') ?? DEFAULT_DEPTH];
    return (graph) => {
      const overview = runOverview(historyOf(graph), kind, eventId, maxDepth);
      if (typeof overview === 'string') throw new HttpError(404, refusalText(overview, eventId, historyOf(graph)));
      return overview;
    };
  });
}

function staticRoute(path: string, direction: Direction): Route {
  return question(path, (query) => {
    const subject = [required(query, 'table'), query.get('column')].filter(Boolean).join('.');
    const depth = count(query, 'maxDepth');
    return (graph) => {
      try {
        return impact(graph, findPlace(graph, subject), direction, { depth, indirect: true });
      } catch (error) {
        throw error instanceof UsageError ? new HttpError(404, error.message) : error;
      }
    };
  });
}

const runsRoute = question('/api/runs', (query) => {
  const [limit, offset] = [count(query, 'limit') ?? DEFAULT_LIMIT, count(query, 'offset') ?? 0];
  const status = query.get('status');
  if (status !== null && !STATUSES.includes(status)) {
    throw new HttpError(400, `status can be ${STATUSES.join(', ')}, not "${status}".`);
  }
  return (graph) => {
    const runs = historyOf(graph).runs.filter((run) => status === null || run.status === status);
    return { total: runs.length, runs: runs.reverse().slice(offset, offset + limit) };
  };
});

/** The read-only API that `schemas/openapi.json` describes. */
export const QUERY_ROUTES: Route[] = [
  overviewRoute('impact'),
  overviewRoute('lineage'),
  staticRoute('/api/impact', 'downstream'),
  staticRoute('/api/lineage', 'upstream'),
  runsRoute,
  question('/api/failures', () => (graph) => failureReport(historyOf(graph))),
  { method: 'GET', path: '/api/openapi.json', answer: () => Response.json(openApi) },
];

function required(query: URLSearchParams, name: string): string {
  const [value, another] = query.getAll(name);
  if (!value || another !== undefined) throw new HttpError(400, `Give one ${name}.`);
  return value;
}

function count(query: URLSearchParams, name: string): number | undefined {
  const value = query.get(name);
  if (value === null) return undefined;
  if (/^\d{1,9}$/.test(value)) return Number(value);
  throw new HttpError(400, `${name} takes a whole number from 0 to 999999999, not "${value}".`);
}
