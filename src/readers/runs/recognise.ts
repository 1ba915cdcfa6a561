import { logColumns } from './logColumns';

const EVENT_FILE = /^[^.]+$|\.(?:json|jsonl|ndjson|log|txt)$/;
const EVENT_KEY = /"(?:outputSource|planId)"\s*:\s*"/;
const OPENLINEAGE_KEYS = [/"eventTime"\s*:\s*"/, /"namespace"\s*:\s*"/];
const TASK_INSTANCE_KEYS = [
  /"state"\s*:/,
  /"(?:(?:process|workflow)_?instance_?id|task_?type)"\s*:/i,
  /"(?:start|end)_?time"\s*:/i,
];
const EXAMINED_CHARACTERS = 1_000_000;

export function isRunEventFile(fileName: string, text: string): boolean {
  if (!EVENT_FILE.test(fileName)) return false;
  const head = text.slice(0, EXAMINED_CHARACTERS);
  const hasAll = (keys: RegExp[]) => keys.every((key) => key.test(head));
  return EVENT_KEY.test(head) || hasAll(OPENLINEAGE_KEYS) || hasAll(TASK_INSTANCE_KEYS);
}

const DELIMITERS = [',', ';', '\t', '|', '，'];
const LINES_ABOVE_HEADINGS = 20;

/** Finds the headings of a run log, which may stand below a title. */
export function headingsOfLog(text: string): { offset: number; delimiter: string } | undefined {
  const lines = [...text.slice(0, 10_000).matchAll(/.+/g)].slice(0, LINES_ABOVE_HEADINGS);
  for (const { 0: line, index } of lines) {
    const delimiter = DELIMITERS.find((mark) => line.includes(mark) && logColumns(line.split(mark)));
    if (delimiter) return { offset: index, delimiter };
  }
  return undefined;
}

export function isRunLogFile(fileName: string, text: string): boolean {
  return /\.(?:csv|tsv)$/.test(fileName) && headingsOfLog(text) !== undefined;
}
