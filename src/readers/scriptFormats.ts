import { verbatim } from '../model/mappedText';
import type { Format } from './format';

/** Scripts and workflows hold other formats' text, so these are tried before those. */
export const SCRIPT_FORMATS: Format[] = [
  {
    name: 'shell',
    recognises: (fileName, text) =>
      /^\s*#!.*\b(?:ba|k|z|da)?sh\b/.test(text.slice(0, 200)) || /\.(?:ba|k|z)?sh$/.test(fileName),
    load: async () => {
      const { readShell } = await import('./shell/readShell');
      return async (text) => readShell(verbatim(text));
    },
  },
  {
    name: 'python',
    recognises: (fileName, text) =>
      fileName.endsWith('.py') || /^\s*#(?:!.*python| Databricks notebook source)/.test(text.slice(0, 200)),
    load: async () => {
      const { readPythonFile } = await import('./python/readNotebook');
      return async (text) => readPythonFile(text);
    },
  },
  {
    name: 'notebook',
    recognises: (fileName, text) =>
      /\.(?:ipynb|zpln)$/.test(fileName) ||
      (isJson(text) && /"(?:nbformat|paragraphs)"\s*:/.test(text) && /"cells"|"text"\s*:\s*"%/.test(text)),
    load: async () => {
      const { readNotebook } = await import('./python/readNotebook');
      return async (text) => readNotebook(text);
    },
  },
  {
    name: 'dolphinscheduler',
    recognises: (_, text) => isDolphin(text),
    load: async () => (await import('./dolphin/readDolphin')).readDolphin,
    project: {
      applies: (files) => files.some(({ text }) => isDolphin(text) && /SUB_(?:PROCESS|WORKFLOW)/.test(text)),
      load: async () => {
        const { gatherDolphin } = await import('./dolphin/gatherDolphin');
        return async (files) => gatherDolphin(files.filter(({ text }) => isDolphin(text)));
      },
    },
  },
];

function isDolphin(text: string): boolean {
  return isJson(text) && /"(?:taskDefinitionList|processDefinitionJson)"\s*:/.test(text);
}

/** Perhaps after one line of comment, which the parser then reads or reports. */
function isJson(text: string): boolean {
  return /^\s*(?:(?:\/\/|#|```).*\s+)?[[{]/.test(text.slice(0, 200));
}
