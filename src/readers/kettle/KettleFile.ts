import { closestPath } from '../../model/closestPath';
import { type Connection, dialectOfProduct, parseJdbcUrl } from '../../model/jdbcUrl';
import { verbatim } from '../../model/mappedText';
import { fileNameOf } from '../../model/paths';
import type { Include } from '../../model/program';
import type { DatasetRef, TableName } from '../../model/query';
import { fileAt, tableOn } from '../flow/datasets';
import type { JobContext } from '../flow/JobContext';
import type { TextFile } from '../format';
import type { XmlElement } from '../syntax/XmlElement';
import type { KettleProject } from './gatherKettle';
import { asVariable, type Handover, handover } from './Handover';

const OWN_FOLDER = /\$\{Internal\.\w+\.(?:Filename|Current|Repository)\.Directory\}/g;

export interface Neighbours extends Pick<KettleProject, 'paths' | 'givers'> {
  /** Those of the whole project, which come before a file's own copies of them. */
  connections: XmlElement[];
}

/** What a transformation's steps, or a job's entries, have in common: variables and connections. */
export class KettleFile {
  readonly context: JobContext;
  private readonly connections: Map<string, XmlElement>;

  /** `handovers` are where its "Get rows from result" steps get theirs. */
  constructor(
    readonly root: XmlElement,
    private readonly path: string,
    outer: JobContext,
    readonly neighbours: Neighbours,
    readonly handovers: Handover[] = [],
  ) {
    const parameters = [...root.all('info', 'parameters', 'parameter'), ...root.all('parameters', 'parameter')];
    this.context = outer.withDefaults(parameters.map((p) => [p.get('name').text, p.get('default_value').text]));
    this.connections = new Map(
      [...root.all('connection'), ...neighbours.connections].map((c) => [c.get('name').text, c]),
    );
  }

  /** The connection that a step or an entry uses. */
  connectionOf(user: XmlElement): Connection {
    const connection = this.connections.get(this.context.text(user.get('connection').text));
    if (!connection) return {};
    const attributes = connection.all('attributes', 'attribute');
    const attribute = (code: string) => attributes.find((a) => a.get('code').text === code)?.get('attribute').text;
    const url = parseJdbcUrl(attribute('CUSTOM_URL') ?? '');
    const dialect = dialectOfProduct(connection.get('type').text) ?? url.dialect;
    // In Oracle, over JNDI or ODBC, and in embedded databases, this setting names a service, a source or a file.
    const namesDatabase = dialect && dialect !== 'oracle' && !/JNDI|ODBC/i.test(connection.get('access').text);
    const named = namesDatabase ? (url.database ?? connection.get('database').text.replace(/[?;].*/, '')) : '';
    return { dialect, database: this.context.text(attribute('PREFERRED_SCHEMA_NAME') || named) };
  }

  table(user: XmlElement, schema: XmlElement, table: XmlElement): TableName {
    return tableOn(this.context.text(table.text), this.connectionOf(user), this.context.text(schema.text));
  }

  file(path: string): DatasetRef {
    return fileAt(this.context.text(path.replace(OWN_FOLDER, '.')));
  }

  /** The transformation or job that a step or an entry runs, in a file or in a repository's folder. */
  pathRunBy(user: XmlElement, extension: string): string {
    const named = ['transname', 'trans_name', 'jobname', 'job_name'].map((tag) => user.get(tag).text).find(Boolean);
    const folder = user.get('directory').text || user.get('directory_path').text || '.';
    const path = this.pathOf(user.get('filename').text || (named ? `${folder}/${named}` : ''));
    return path === '' || /\.\w+$|\}$/.test(path) ? path : `${path}.${extension}`;
  }

  /** Runs another file, with the parameters that `user` passes. */
  include(path: string, user: XmlElement, handovers: Handover[] = []): Include[] {
    const variables = { ...this.contextPassedBy(user).passedOn, ...asVariable(handovers) };
    return path ? [{ kind: 'include', path, variables, span: user.span }] : [];
  }

  /** The file that a path written here means, if it is one that gives rows. */
  giverAt(written: string): TextFile | undefined {
    const { paths, givers } = this.neighbours;
    const path = closestPath(written, this.path, paths.get(fileNameOf(written).toLowerCase()) ?? []) ?? '';
    const text = givers.get(path);
    return text ? { path, text } : undefined;
  }

  /** The rows that the transformation run by `user` copies to its result, if it does. `given` are those it gets. */
  resultOf(user: XmlElement, given: Handover[]): Handover | undefined {
    const giver = this.giverAt(this.pathRunBy(user, 'ktr'));
    if (!giver?.text.includes('<type>RowsToResult</type>')) return undefined;
    return handover(giver, this.contextPassedBy(user), given);
  }

  /** The rows that reach one of this transformation's executor steps. */
  inputOf(executor: XmlElement): Handover[] {
    const own = { path: this.path, text: this.neighbours.givers.get(this.path) ?? '' };
    return [{ ...handover(own, this.context, this.handovers), step: executor.get('name').text }];
  }

  contextPassedBy(user: XmlElement): JobContext {
    const passed = this.context.withDefaults([]);
    for (const holder of [user.get('parameters'), user.get('mappings', 'parameters')]) {
      for (const parameter of holder.children) {
        const name = parameter.get('name').text || parameter.get('variable').text;
        const value = parameter.get('value').text || parameter.get('input').text;
        if (name && value) passed.set(name, value);
      }
    }
    return passed;
  }

  /** A script is found by the end of its path, so a variable at the start wants no value. */
  pathOf(written: string): string {
    const path = this.context.fillKnown(verbatim(written.replace(OWN_FOLDER, '.'))).text;
    return path.replaceAll('\\', '/').replace(/^file:\/*/, '/');
  }
}
