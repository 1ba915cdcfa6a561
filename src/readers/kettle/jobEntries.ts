import { groupBy } from '../../model/groupBy';
import type { Step, Task } from '../../model/program';
import { lowerCased } from '../flow/clauses';
import { isNamed } from '../flow/datasets';
import { embeddedShell } from '../flow/embeddedShell';
import { embeddedScript, onConnection } from '../flow/embeddedSql';
import { Flow } from '../flow/Flow';
import { scheduledTasks } from '../flow/scheduledTasks';
import type { XmlElement } from '../syntax/XmlElement';
import type { Handover } from './Handover';
import type { KettleFile } from './KettleFile';
import { enabledHops } from './Transformation';

/** The entries of a job that touch data, in the order in which they run. Those that START never reaches are left out. */
export function jobEntries(file: KettleFile): Promise<Task[]> {
  const hops = enabledHops(file.root.get('hops'));
  const entering = groupBy(hops, ({ to }) => to);
  // An entry's result rows stay until a later one replaces them.
  const results = new Map<string, Handover[]>();
  const read = async (xml: XmlElement) => {
    const name = xml.get('name').text;
    const earlier = entering.get(name)?.flatMap(({ from }) => results.get(from) ?? []);
    const given = earlier && xml.get('start').text !== 'Y' ? [...new Set(earlier)] : file.handovers;
    const own = xml.get('type').text === 'TRANS' ? file.resultOf(xml, given) : undefined;
    results.set(name, own ? [own] : given);
    return { body: await stepsOf(xml, file, given) };
  };
  const entries = file.root.all('entries', 'entry').map((xml) => ({
    name: xml.get('name').text,
    span: xml.span,
    starts: xml.get('start').text === 'Y',
    read: () => read(xml),
  }));
  return scheduledTasks(entries, hops);
}

async function stepsOf(entry: XmlElement, file: KettleFile, given: Handover[]): Promise<Step[]> {
  const { span } = entry;
  const type = entry.get('type').text;
  const connection = file.connectionOf(entry);
  switch (type) {
    case 'TRANS':
    case 'JOB':
      return file.include(file.pathRunBy(entry, type === 'JOB' ? 'kjb' : 'ktr'), entry, given);
    case 'SHELL':
      return entry.get('insertScript').text === 'Y'
        ? embeddedShell([entry.get('script').mapped], file.context)
        : file.include(file.pathOf(entry.get('filename').text), entry);
    case 'SQL': {
      if (entry.get('sqlfromfile').text !== 'T')
        return embeddedScript(entry.get('sql').mapped, connection, file.context);
      const includes = file.include(file.pathOf(entry.get('sqlfilename').text), entry);
      return onConnection(
        includes.map((include) => ({ ...include, dialect: connection.dialect })),
        connection,
      );
    }
    case 'SET_VARIABLES':
      for (const one of entry.all('fields', 'field'))
        file.context.set(one.get('variable_name').text, one.get('variable_value').text);
      return [];
    case 'TRUNCATE_TABLES': {
      const targets = entry
        .all('fields', 'field')
        .map((one) => file.table(entry, one.get('schemaname'), one.get('name')));
      return [{ kind: 'truncate', targets: targets.filter(isNamed), span }];
    }
    case 'MYSQL_BULK_LOAD':
    case 'MSSQL_BULK_LOAD':
    case 'MYSQL_BULK_FILE': {
      const table = file.table(entry, entry.get('schemaname'), entry.get('tablename'));
      const data = file.file(entry.get('filename').text);
      const listed = (tag: string) =>
        lowerCased(
          entry
            .get(tag)
            .text.split(',')
            .map((name) => name.trim())
            .filter(Boolean),
        );
      const [from, to] = type === 'MYSQL_BULK_FILE' ? [table, data] : [data, table];
      const columns = listed('listattribut');
      const flow = new Flow('kettle');
      flow.load(to, flow.read(from, span, listed('listcolumn')), { span }, columns.length > 0 ? { columns } : {});
      return flow.steps;
    }
    default:
      return [];
  }
}
