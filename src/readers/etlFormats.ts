import { verbatim } from '../model/mappedText';
import type { Format } from './format';

/** How much of a file may come before the line that shows what it is, such as a licence. */
const HEAD = 4096;

/** Exports are often saved without an extension, so these formats go by their text alone. */
export const ETL_FORMATS: Format[] = [
  {
    name: 'datax',
    recognises: (_, text) => isJsonObject(text) && ['job', 'reader', 'writer'].every((key) => hasObject(text, key)),
    load: async () => {
      const { readDatax } = await import('./datax/readDatax');
      return (text, options) => readDatax(verbatim(text), options);
    },
  },
  {
    name: 'seatunnel',
    recognises: (fileName, text) =>
      isJsonObject(text)
        ? ['"plugin_name"', '"source"', '"sink"'].every((key) => text.includes(key))
        : !/\.(sql|hql|sh|bash|py|md|mdx|rst|html?|java|scala|ya?ml)$/.test(fileName) &&
          /^[ \t]*source\s*[=:]?\s*\{/m.test(text) &&
          /^[ \t]*sink\s*[=:]?\s*\{/m.test(text),
    load: async () => {
      const { readSeatunnel } = await import('./seatunnel/readSeatunnel');
      return (text, options) => readSeatunnel(verbatim(text), options);
    },
  },
  {
    name: 'kettle',
    recognises: (_, text) => isKettle(text),
    load: async () => (await import('./kettle/readKettle')).readKettle,
    project: {
      applies: (files) => files.some(({ text }) => isKettle(text)),
      load: async () => {
        const { gatherKettle } = await import('./kettle/gatherKettle');
        return async (files) => gatherKettle(files, ({ text }) => isKettle(text));
      },
    },
  },
  {
    name: 'informatica',
    recognises: (_, text) => isInformatica(text),
    load: async () => (await import('./informatica/readInformatica')).readInformatica,
    project: {
      applies: (files) => files.some(({ text }) => isInformatica(text)),
      load: async () => {
        const { gatherInformatica } = await import('./informatica/gatherInformatica');
        return async (files) =>
          gatherInformatica(
            files.filter(({ text }) => isInformatica(text)),
            files,
          );
      },
    },
  },
  {
    name: 'datastage',
    recognises: (_, text) => isDatastage(text),
    load: async () => (await import('./datastage/readDatastage')).readDatastage,
    project: {
      applies: (files) => files.some(({ text }) => isDatastage(text)),
      load: async () => {
        const { gatherDatastage } = await import('./datastage/gatherDatastage');
        return async (files) => gatherDatastage(files.filter(({ text }) => isDatastage(text)));
      },
    },
  },
];

function isJsonObject(text: string): boolean {
  return /^\s*\{/.test(text.slice(0, HEAD).replace(/^\s*(?:\/\/.*\s*|\/\*[\s\S]*?\*\/\s*)*/, ''));
}

function hasObject(json: string, key: string): boolean {
  return new RegExp(`["']${key}["']\\s*:\\s*[{[]`).test(json);
}

function rootElementOf(text: string): string | undefined {
  if (!/^\s*</.test(text)) return undefined;
  return /<(\w+)/.exec(text.slice(0, HEAD).replace(/<!--[\s\S]*?-->/g, ''))?.[1];
}

function isKettle(text: string): boolean {
  const root = rootElementOf(text);
  return (root === 'transformation' && text.includes('<info>')) || (root === 'job' && text.includes('<entries'));
}

function isInformatica(text: string): boolean {
  return rootElementOf(text) === 'POWERMART';
}

function isDatastage(text: string): boolean {
  return /^\s*BEGIN (?:HEADER|DSJOB)\s/.test(text) || rootElementOf(text) === 'DSExport';
}
