import { EXPORT_FORMATS } from '../export/formats';
import type { Call } from './Call';
import type { ExitStatus, Option } from './command';

export interface Command {
  name: string;
  usage: string;
  summary: string;
  options: Record<string, Option>;
  examples: string[];
  load: () => Promise<(call: Call) => Promise<ExitStatus>>;
}

export const COMMON_OPTIONS: Record<string, Option> = {
  dialect: { value: 'NAME', help: "The SQL dialect. By default, each file's own is detected." },
  var: { value: 'NAME=VALUE', multiple: true, help: 'A value for ${NAME} and the like. It can be repeated.' },
  schema: { value: 'FILE', help: 'Columns of tables that no file defines, as JSON or CSV.' },
  settings: { value: 'FILE', help: "The settings file. By default, it is upriver.json in the project's folder." },
  quiet: { short: 'q', help: 'Print no progress and no problems.' },
  help: { short: 'h', help: 'Show this help.' },
  version: { short: 'v', help: 'Show the version.' },
};

const output: Option = { value: 'FILE', short: 'o', help: 'Write to a file, and not to standard output.' };
const depth: Option = { value: 'N', help: 'Stop after N hops.' };

/** The first is the one that runs when none is named. */
export const COMMANDS: readonly [Command, ...Command[]] = [
  {
    name: 'serve',
    usage: '[paths…]',
    summary: 'Open the explorer with these paths loaded, and update it as they change.',
    options: {
      port: { value: 'N', help: 'The port on 127.0.0.1. By default, 4747 or the next free one.' },
      'no-open': { help: 'Do not open a browser.' },
    },
    examples: ['warehouse/', 'sql/ jobs/ --port 8080 --no-open'],
    load: async () => (await import('./commands/serve')).serve,
  },
  {
    name: 'export',
    usage: 'export <paths…>',
    summary: 'Write the lineage of the project, or of one table.',
    options: {
      format: {
        value: 'FORMAT',
        short: 'f',
        help: `One of ${EXPORT_FORMATS.map(({ name }) => name).join(', ')}. By default, the one that the extension of --output implies, or json.`,
      },
      table: { value: 'TABLE', short: 't', help: "Only this table's lineage." },
      upstream: { help: 'With --table: only what feeds it.' },
      downstream: { help: 'With --table: only what it feeds.' },
      depth,
      columns: { help: 'Draw columns, in svg, dot and mermaid.' },
      namespace: { value: 'NAME', help: 'The namespace of jobs and datasets, in openlineage.' },
      output,
    },
    examples: [
      'export warehouse/ -o lineage.json',
      'export warehouse/ --format html --table ads.revenue -o revenue.html',
      'export warehouse/ --format dot | dot -Tpdf > lineage.pdf',
    ],
    load: async () => (await import('./commands/exportCommand')).exportCommand,
  },
  {
    name: 'impact',
    usage: 'impact <table[.column]> <paths…>',
    summary: 'List what a change to a table or column affects, or where it comes from.',
    options: {
      upstream: { help: 'List where it comes from.' },
      depth,
      direct: { help: 'Follow values alone, and not filters, joins, conditions or windows.' },
      event: {
        value: 'ID',
        help: "In place of a table: the runs that this run's write reached. --depth is then 5 jobs.",
      },
      failed: { help: 'In place of a table: what the failed runs affect, and the jobs to rerun.' },
      notify: { value: 'URL', help: 'With --failed: post the report to a webhook, if any run has failed.' },
      template: { value: 'FILE', help: 'With --notify: the JSON to post, with fields such as {{text}}.' },
      format: { value: 'FORMAT', short: 'f', help: 'text (the default), json, csv or markdown.' },
      output,
    },
    examples: [
      'impact ods.orders.amount warehouse/',
      'impact ads.revenue warehouse/ --upstream --depth 2',
      'impact --failed warehouse/ runs/',
    ],
    load: async () => (await import('./commands/impactCommand')).impactCommand,
  },
  {
    name: 'diff',
    usage: 'diff <old> <new>',
    summary: 'Compare two folders, exported documents or git revisions (REV or REV:path).',
    options: {
      format: { value: 'FORMAT', short: 'f', help: 'text (the default), json or markdown.' },
      'fail-on': { value: 'WHAT', help: 'What gives status 1: change (the default), breaking or never.' },
      output,
    },
    examples: ['diff last-week.json warehouse/', 'diff main warehouse/ --format markdown', 'diff v1:sql v2:sql'],
    load: async () => (await import('./commands/diffCommand')).diffCommand,
  },
  {
    name: 'check',
    usage: 'check <paths…>',
    summary: 'Fail where a statement cannot be read, or a scheduled task can run too early.',
    options: {
      cycles: { help: 'Fail on cycles between tables too.' },
      strict: { help: 'Fail on warnings too.' },
    },
    examples: ['check warehouse/', 'check warehouse/ --cycles --dialect hive'],
    load: async () => (await import('./commands/check')).check,
  },
];
