import type { Span } from '../../model/lineage';
import type { Finding } from '../../model/reading';
import type { RunRecord, RunStatus } from '../../model/runs';
import { tableNamed } from './datasetAt';
import type { LogColumns, LogField } from './logColumns';
import { orderShownBy, parseTime } from './parseTime';

export interface LogRow {
  cells: string[];
  columns: LogColumns;
  span: Span;
}

const STATUSES: [RunStatus, RegExp][] = [
  [
    'succeeded',
    /^(?:(?:forced)?succe(?:ss|eded|ssful)|ok|done|completed?|finished|pass(?:ed)?|(?:运行|执行|强制)?成功|已?完成)$/,
  ],
  [
    'failed',
    /^(?:fail(?:ed|ure)?|error(?:ed)?|abort(?:ed)?|kill(?:ed)?|stop(?:ped)?|cancell?ed|timed?out|(?:运行|执行)?(?:失败|异常|错误|出错|超时)|已?(?:停止|终止|取消))$/,
  ],
  [
    'unfinished',
    /^(?:running|start|queued|pending|wait|submitted|scheduled|dispatch|delay|pause|ready|needfault|inprogress|upfor|retry|deferred|skipped|upstreamfailed|(?:正在)?(?:运行|执行)中?$|等待|排队|暂停|提交|跳过|未运行|延时|派发|需要容错)/,
  ],
];

/** The codes in DolphinScheduler's table of task instances. The others are stages on the way. */
const DOLPHIN_CODES = new Map<string, RunStatus>([
  ['5', 'failed'],
  ['6', 'failed'],
  ['7', 'succeeded'],
  ['9', 'failed'],
  ['13', 'succeeded'],
]);

/** Makes a record of each row of a scheduler's log. */
export function logRecords(rows: LogRow[], findings: Finding[]): RunRecord[] {
  const times = rows.map(timesOf);
  const order = times.flat().map(orderShownBy).find(Boolean);
  const reported = new Set<string>();
  const reportOnce = (key: string, finding: Finding) => {
    if (!reported.has(key)) findings.push(finding);
    reported.add(key);
    return [];
  };

  return rows.flatMap((row, index): RunRecord[] => {
    const cell = (field: LogField) => cellOf(row, field) || undefined;
    const [offset] = row.span;
    const table = cell('table');
    const name = cell('job') ?? table ?? cell('workflow');
    const written = cell('status');
    if (!name || !written) return reportOnce(`${offset}`, { code: 'incomplete-run-row', offset });
    const status = statusOf(written, row.columns.dolphin !== undefined);
    if (!status) return reportOnce(written, { code: 'unknown-run-status', params: { status: written }, offset });

    const [end = '', start = ''] = times[index] ?? [];
    const [time, started] = [parseTime(end || start, order), parseTime(start, order)];
    if (time === 'ambiguous')
      return reportOnce('', { code: 'ambiguous-run-time', params: { time: end || start }, offset });
    if (time === undefined) {
      const isWaiting = status === 'unfinished' && !end && !start;
      return isWaiting ? [] : reportOnce(`${offset}`, { code: 'incomplete-run-row', offset });
    }
    const workflow = cell('workflow');
    const series = workflow && workflow !== name ? `${workflow}/${name}` : name;
    return [
      {
        source: 'log',
        span: row.span,
        // A scheduler's id may be shared by the tasks of one workflow run, so it cannot stand alone.
        run: `${series}:${cell('id') ?? new Date(time).toISOString()}`,
        job: { series, name },
        status,
        time,
        started: end && typeof started === 'number' ? started : undefined,
        owner: cell('owner'),
        error: status === 'failed' ? cell('error') : undefined,
        reads: [],
        writes: table ? [{ dataset: tableNamed(table) }] : [],
      },
    ];
  });
}

function cellOf({ cells, columns }: LogRow, field: LogField): string {
  const cell = cells[columns[field] ?? -1]?.trim() ?? '';
  return /^(?:null|\\N|n\/a|-)$/i.test(cell) ? '' : cell;
}

/** The end and the start. A time of day takes its date from the date column. */
function timesOf(row: LogRow): [string, string] {
  const date = cellOf(row, 'date');
  const dated = (time: string) => (/^\d\d?:\d\d/.test(time) ? `${date} ${time}` : time);
  const [end, start] = [dated(cellOf(row, 'ended')), dated(cellOf(row, 'started'))];
  return [end || (start ? '' : date), start];
}

function statusOf(written: string, isDolphin: boolean): RunStatus | undefined {
  if (isDolphin && /^\d+$/.test(written)) return DOLPHIN_CODES.get(written) ?? 'unfinished';
  const plain = written
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[^\p{L}]/gu, '');
  return STATUSES.find(([, words]) => words.test(plain))?.[0];
}
