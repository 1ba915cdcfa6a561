import type * as z from 'zod';
import type { Span } from '../../model/lineage';
import type { Finding, Reading, ReadOptions } from '../../model/reading';
import type { RunRecord } from '../../model/runs';
import { jsonRecords } from '../syntax/jsonRecords';
import { type LogColumns, logColumns } from './logColumns';
import { type LogRow, logRecords } from './logRecords';
import { fromOpenLineage, openLineageEvent } from './openLineage';
import { fromSplineEvent, fromSplinePlan } from './spline';
import { splineEvent, splinePlan } from './splineSchemas';

/** How far down an API's answer may hold its records, as in `{ data: { totalList: [ … ] } }`. */
const DEEPEST_WRAPPING = 3;

/** Reads OpenLineage events, Spline plans and events, and DolphinScheduler task instances, in any mix. */
export async function readRunEvents(text: string, { extension }: ReadOptions): Promise<Reading> {
  const records: RunRecord[] = [];
  const findings: Finding[] = [];
  const rows: LogRow[] = [];
  const columnsByKeys = new Map<string, LogColumns | undefined>();
  let hasUnreadableTime = false;

  function add<T>(format: string, schema: z.ZodType<T>, convert: (valid: T, span: Span) => RunRecord) {
    return (value: object, span: Span): RunRecord | undefined => {
      const { data, error } = schema.safeParse(value);
      if (error) {
        const field = error.issues[0]?.path.join('.') ?? '';
        findings.push({ code: 'invalid-run-record', params: { format, field }, offset: span[0] });
        return undefined;
      }
      records.push(convert(data, span));
      return records.at(-1);
    };
  }
  const addOpenLineage = add('OpenLineage', openLineageEvent, fromOpenLineage);
  const addPlan = add('Spline', splinePlan, fromSplinePlan);
  const addEvent = add('Spline', splineEvent, fromSplineEvent);

  /** False if there is no record in it. */
  function read(value: unknown, span: Span, depth: number): boolean {
    if (typeof value !== 'object' || value === null || depth > DEEPEST_WRAPPING) return false;
    if ('eventTime' in value || 'eventType' in value) {
      const record = addOpenLineage(value, span);
      if (record?.run && record.time === undefined && !hasUnreadableTime && 'eventTime' in value) {
        findings.push({ code: 'unreadable-run-time', params: { time: `${value.eventTime}` }, offset: span[0] });
        hasUnreadableTime = true;
      }
    } else if ('operations' in value) addPlan(value, span);
    else if ('planId' in value) addEvent(value, span);
    else if (Array.isArray(value) || !readRow(value, span)) {
      return Object.values(value).filter((part) => read(part, span, depth + 1)).length > 0;
    }
    return true;
  }

  function readRow(value: object, span: Span): boolean {
    const keys = Object.keys(value);
    const shape = keys.join();
    if (!columnsByKeys.has(shape)) columnsByKeys.set(shape, logColumns(keys));
    const columns = columnsByKeys.get(shape);
    const cells = Object.values(value).map((cell) => (typeof cell === 'object' ? '' : `${cell}`));
    if (columns) rows.push({ cells, columns, span });
    return columns !== undefined;
  }

  for (const { span, value } of jsonRecords(text)) {
    // An application's log has other lines between its events.
    const isOtherLogLine = extension === 'log' && text[span[0]] !== '{';
    if (value === undefined) {
      if (!isOtherLogLine) findings.push({ code: 'malformed-run-record', offset: span[0] });
    } else if (!read(value, span, 0)) findings.push({ code: 'unknown-run-record', offset: span[0] });
  }
  return { steps: [], findings, runRecords: records.concat(logRecords(rows, findings)) };
}
