import { findHeadings } from '../syntax/findHeadings';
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

export function isRunLogFile(fileName: string, text: string): boolean {
  return /\.(?:csv|tsv)$/.test(fileName) && findHeadings(text, logColumns) !== undefined;
}
