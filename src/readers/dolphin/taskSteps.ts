import { dialectOfProduct } from '../../model/jdbcUrl';
import { joinMapped, type MappedText, replaceMapped, standIn } from '../../model/mappedText';
import type { Step } from '../../model/program';
import type { Reading } from '../../model/reading';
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

/** What one task does. The context holds its parameters. */
export async function taskSteps(task: WorkflowTask, context: JobContext): Promise<Step[]> {
  const { type, settings, name, span } = task;
  const script = settings.get('rawScript').mapped;
  const variables = { dialect: context.options.dialect, variables: context.variables };
  const taken = (reading: Reading) => {
    context.absorb(reading);
    return reading.steps;
  };
  const sql = async (product: string, ...nodes: JsonNode[]) => {
    const steps: Step[] = [];
    for (const { mapped } of nodes.flatMap(({ list }) => list)) {
      for (const step of await embeddedSteps(mapped, { dialect: dialectOfProduct(product) }, context)) steps.push(step);
    }
    return steps;
  };
  /** A command line, which the shell's built-ins know how to run. */
  const line = (...parts: (JsonNode | string)[]) => {
    const texts = parts.map((part) => (typeof part === 'string' ? standIn(part, [span[0], span[0]]) : part.mapped));
    return taken(readShell(withParameters(joinMapped(texts), context)));
  };
  const language = settings.get('programType').text;
  const [before, after] = [settings.get('preStatements'), settings.get('postStatements')];
  const resource = resourceOf(settings);

  if (type === 'SQL') return sql(settings.get('type').text, before, settings.get('sql'), after);
  if (type === 'SHELL' || type === 'REMOTESHELL') return line(settings.get('rawScript'));
  if (type === 'PYTHON')
    return taken((await import('../python/readPython')).readPython(withParameters(script, context)));
  if (type === 'PROCEDURE') return embeddedSteps(callOf(task, context), { dialect: 'mysql' }, context);
  if (type === 'HIVECLI') {
    const inFile = settings.get('hiveCliTaskExecutionType').text === 'FILE';
    return inFile ? include(resource, 'hive', task, context) : sql('hive', settings.get('hiveSqlScript'));
  }
  if (type === 'SPARK' && language === 'SQL') {
    const inFile = settings.get('sqlExecutionType').text === 'FILE';
    return inFile ? include(resource, 'spark', task, context) : sql('spark', settings.get('rawScript'));
  }
  if (type.startsWith('FLINK') && language === 'SQL') {
    const whole = joinMapped([settings.get('initScript').mapped, standIn(';\n', [span[0], span[0]]), script]);
    return embeddedSteps(whole, { dialect: 'flink' }, context);
  }
  if (language === 'PYTHON' && resource !== '') return line(`python '${resource}' `, settings.get('mainArgs'));
  if (type === 'DATAX' || type === 'CHUNJUN') {
    const json = settings.get('json').mapped;
    if (settings.get('customConfig').text === '1') {
      return json.text.trim() === ''
        ? include(resource, undefined, task, context)
        : taken(await (await import('../datax/readDatax')).readDatax(json, variables));
    }
    const { query, before: preparing } = await embeddedQuery(
      settings.get('sql').mapped,
      { dialect: dialectOfProduct(settings.get('dsType').text) },
      context,
    );
    const target = tableNamed(context.text(settings.get('targetTable').text));
    // The writer's columns are those that the query names.
    const copy: Step[] =
      query && target.written
        ? [
            {
              kind: 'insert',
              target,
              byName: true,
              query,
              span: settings.get('sql').span,
              job: { kind: 'datax', name },
            },
          ]
        : [];
    const product = settings.get('dtType').text;
    return [...(await sql(product, before)), ...preparing, ...copy, ...(await sql(product, after))];
  }
  if (type === 'SEATUNNEL' || type === 'WATERDROP') {
    if (!/\bsink\b/.test(script.text)) return include(resource, undefined, task, context);
    return taken(await (await import('../seatunnel/readSeatunnel')).readSeatunnel(script, variables));
  }
  if (type === 'SQOOP')
    return settings.get('jobType').text === 'CUSTOM' ? line(settings.get('customShell')) : sqoop(task, context);
  if (!NO_DATA.test(type)) context.report('program-not-read', span, { name, type: [type, language].join(' ').trim() });
  return [];
}

/** A script has variables of its own, so only the parameters that have a value are put in. */
function withParameters(script: MappedText, context: JobContext): MappedText {
  const values = new Map(Object.entries(context.variables));
  return replaceMapped(script, /\$\{([\w.]+)\}/g, ([, name = '']) => values.get(name));
}

/** The file that a task runs. 1.x names its main one by a number. */
function resourceOf(settings: JsonNode): string {
  const main = settings.get('mainJar');
  const listed = settings.get('resourceList').list;
  const candidates = [main, ...listed.filter((each) => each.get('id').text === main.get('id').text), ...listed];
  const paths = candidates.map((each) => each.any('resourceName', 'res', 'fullName').text);
  return paths.find(Boolean)?.replaceAll("'", '') ?? '';
}

function include(path: string, dialect: string | undefined, { span }: WorkflowTask, context: JobContext): Step[] {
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
