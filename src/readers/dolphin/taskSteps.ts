import { dialectOfProduct } from '../../model/jdbcUrl';
import { joinMapped, type MappedText, replaceMapped, standIn } from '../../model/mappedText';
import type { Step } from '../../model/program';
import type { Reading } from '../../model/reading';
import { namesSecret } from '../../model/secrets';
import { tableNamed } from '../flow/datasets';
import { embeddedQuery, embeddedSteps } from '../flow/embeddedSql';
import type { JobContext } from '../flow/JobContext';
import { evaluate, literal, scriptCall } from '../scriptCall';
import { readShell } from '../shell/readShell';
import type { JsonNode } from '../syntax/JsonNode';
import { parseJson } from '../syntax/parseJson';
import type { WorkflowTask } from './workflowsIn';

/** Tasks of these types move no data that a table would show. */
const NO_DATA = /^(?:SUB_PROCESS|SUB_WORKFLOW|DYNAMIC|HTTP|GRPC|DATA_QUALITY)$/;

type Lowering = (task: WorkflowTask, context: JobContext) => Step[] | undefined | Promise<Step[] | undefined>;

const shell: Lowering = ({ settings }, context) => commands(settings.get('rawScript').mapped, context);

/** By a task's type. Undefined means that it runs a program that cannot be read. */
const LOWERINGS = new Map<string, Lowering>(
  Object.entries({
    SQL: ({ settings }, context) =>
      sql(settings.get('type').text, settings, ['preStatements', 'sql', 'postStatements'], context),
    SHELL: shell,
    REMOTESHELL: shell,
    PYTHON: async ({ settings }, context) => {
      const { readPython } = await import('../python/readPython');
      return taken(readPython(withParameters(settings.get('rawScript').mapped, context)), context);
    },
    PROCEDURE: (task, context) => embeddedSteps(callOf(task, context), { dialect: 'mysql' }, context),
    HIVECLI: (task, context) =>
      task.settings.get('hiveCliTaskExecutionType').text === 'FILE'
        ? include(task, context, 'hive')
        : sql('hive', task.settings, ['hiveSqlScript'], context),
    SPARK: (task, context) => program(task, context, 'spark'),
    FLINK: (task, context) => program(task, context, 'flink'),
    FLINK_STREAM: (task, context) => program(task, context, 'flink'),
    DATAX: datax,
    SEATUNNEL: async (task, context) => {
      const { mapped } = task.settings.get('rawScript');
      if (!/\bsink\b/.test(mapped.text)) return include(task, context);
      const { readSeatunnel } = await import('../seatunnel/readSeatunnel');
      return taken(await readSeatunnel(mapped, { ...context.options, variables: context.variables }), context);
    },
    SQOOP: (task, context) =>
      task.settings.get('jobType').text === 'CUSTOM'
        ? commands(task.settings.get('customShell').mapped, context)
        : sqoop(task, context),
  } satisfies Record<string, Lowering>),
);

/** What one task does. The context holds its parameters. */
export async function taskSteps(task: WorkflowTask, context: JobContext): Promise<Step[]> {
  const { type, settings, name, span } = task;
  const steps = await LOWERINGS.get(type)?.(task, context);
  if (!steps && !NO_DATA.test(type)) {
    context.report('program-not-read', span, { name, type: `${type} ${settings.get('programType').text}`.trim() });
  }
  return steps ?? [];
}

function taken(reading: Reading, context: JobContext): Step[] {
  context.absorb(reading);
  return reading.steps;
}

function commands(script: MappedText, context: JobContext): Step[] {
  return taken(readShell(withParameters(script, context)), context);
}

/** The statements under some keys, each of which holds one script or a list of them. */
async function sql(product: string, settings: JsonNode, keys: string[], context: JobContext): Promise<Step[]> {
  const scripts: Step[][] = [];
  for (const { mapped } of keys.flatMap((key) => settings.get(key).list)) {
    scripts.push(await embeddedSteps(mapped, { dialect: dialectOfProduct(product) }, context));
  }
  return scripts.flat();
}

/** A Spark or Flink task, which runs SQL, a Python file or a jar. */
function program(task: WorkflowTask, context: JobContext, dialect: 'spark' | 'flink'): ReturnType<Lowering> {
  const { settings, span } = task;
  const language = settings.get('programType').text;
  const madeUp = (text: string) => standIn(text, [span[0], span[0]]);
  if (language === 'PYTHON')
    return commands(
      joinMapped([madeUp(`python '${resourceOf(settings)}' `), settings.get('mainArgs').mapped]),
      context,
    );
  if (language !== 'SQL') return undefined;
  if (settings.get('sqlExecutionType').text === 'FILE') return include(task, context, dialect);
  return embeddedSteps(
    joinMapped([settings.get('initScript').mapped, madeUp('\n;\n'), settings.get('rawScript').mapped]),
    { dialect },
    context,
  );
}

/** A job in DataX's own JSON, or a form with a query and a table whose columns the query names. */
async function datax(task: WorkflowTask, context: JobContext): Promise<Step[]> {
  const { settings, name } = task;
  if (settings.get('customConfig').text === '1') {
    const { mapped } = settings.get('json');
    if (mapped.text.trim() === '') return include(task, context);
    const { readDatax } = await import('../datax/readDatax');
    return taken(await readDatax(mapped, { ...context.options, variables: context.variables }), context);
  }
  const { mapped, span } = settings.get('sql');
  const { query, before } = await embeddedQuery(
    mapped,
    { dialect: dialectOfProduct(settings.get('dsType').text) },
    context,
  );
  const target = tableNamed(context.text(settings.get('targetTable').text));
  const copy: Step[] =
    query && target.written
      ? [{ kind: 'insert', target, byName: true, query, span, job: { kind: 'datax', name } }]
      : [];
  const around = (key: string) => sql(settings.get('dtType').text, settings, [key], context);
  return [...(await around('preStatements')), ...before, ...copy, ...(await around('postStatements'))];
}

/** A script has variables of its own, so only the parameters that have a value are put in. */
function withParameters(script: MappedText, context: JobContext): MappedText {
  const values = new Map(Object.entries(context.variables));
  return replaceMapped(script, /\$\{([\w.]+)\}/g, ([, name = '']) =>
    namesSecret(name) ? undefined : values.get(name),
  );
}

/** The file that a task runs. 1.x names its main one by a number. */
function resourceOf(settings: JsonNode): string {
  const main = settings.get('mainJar');
  const listed = settings.get('resourceList').list;
  const candidates = [main, ...listed.filter((each) => each.get('id').text === main.get('id').text), ...listed];
  const paths = candidates.map((each) => each.any('resourceName', 'res', 'fullName').text);
  return paths.find(Boolean)?.replaceAll("'", '') ?? '';
}

function include({ settings, span }: WorkflowTask, context: JobContext, dialect?: string): Step[] {
  const path = resourceOf(settings);
  return path === '' ? [] : [{ kind: 'include', path, dialect, variables: context.variables, span }];
}

/** The method is `call p(${a})`, `{call p(?, ?)}`, or a bare name that takes the task's parameters in order. */
function callOf({ settings }: WorkflowTask, context: JobContext): MappedText {
  const method = settings.get('method');
  const names = settings.get('localParams').list.map((parameter) => `\${${parameter.get('prop').text}}`);
  const [, name = '', listed] =
    /^[\s{]*(?:\?\s*=\s*)?(?:call\s+|exec\s+)?([^\s(};]*)\s*(?:\((.*)\))?/is.exec(method.text) ?? [];
  const args = listed?.replace(/\?/g, () => names.shift() ?? 'NULL') ?? names.join(', ');
  const quoted = args.replace(
    /'?(\$\{[\w.]+\})'?/g,
    (_, parameter: string) => `'${context.text(parameter).replaceAll("'", "''")}'`,
  );
  return standIn(name === '' ? '' : `CALL ${name}(${quoted})`, method.span);
}

/** The command that DolphinScheduler makes of the form. */
function sqoop({ settings, span }: WorkflowTask, context: JobContext): Step[] {
  const [source, target] = ['sourceParams', 'targetParams'].map((key) => parseJson(settings.get(key).mapped).root);
  if (!source || !target) return [];
  const isExport = settings.get('modelType').text === 'export';
  const byQuery = source.get('srcQueryType').text === '1';
  const options = isExport
    ? {
        table: target.get('targetTable'),
        columns: target.get('targetColumns'),
        'export-dir': source.get('exportDir'),
        'hcatalog-database': source.get('hiveDatabase'),
        'hcatalog-table': source.get('hiveTable'),
      }
    : {
        ...(byQuery ? { query: source.get('srcQuerySql') } : { table: source.get('srcTable') }),
        ...(!byQuery && source.get('srcColumnType').text === '1' && { columns: source.get('srcColumns') }),
        'target-dir': target.get('targetPath'),
        'hive-database': target.get('hiveDatabase'),
        'hive-table': target.get('hiveTable'),
      };
  const given = Object.entries(options).flatMap(([option, { mapped }]) =>
    mapped.text === '' ? [] : [`--${option}`, context.fill(mapped)],
  );
  const words = ['sqoop', isExport ? 'export' : 'import', ...given];
  return [evaluate(scriptCall('sh:command', [{ kind: 'literal' }, literal(''), ...words.map(literal)], span))];
}
