import { LineageGraph } from '../graph/LineageGraph';
import { lineageAround } from '../graph/lineageAround';
import type { Wording } from '../model/messages/wording';
import { batched } from './batched';
import type { Chunk, Exporter, ExportOptions } from './exporter';

export interface ExportFormat {
  name: string;
  label: Wording;
  extension: string;
  mediaType: string;
  load: () => Promise<Exporter>;
}

/** For the page's menu and `export --format` alike. */
export const EXPORT_FORMATS: readonly ExportFormat[] = [
  {
    name: 'json',
    label: { en: 'JSON, to reopen or compare', zh: 'JSON（可重新打开或对比）' },
    extension: 'json',
    mediaType: 'application/json',
    load: async () => (await import('./formats/toJson')).toJson,
  },
  {
    name: 'html',
    label: { en: 'Interactive HTML file', zh: '可交互的 HTML 文件' },
    extension: 'html',
    mediaType: 'text/html',
    load: async () => (await import('./formats/toHtml')).toHtml,
  },
  {
    name: 'csv',
    label: { en: 'Source-to-target mapping (CSV)', zh: '源到目标映射表（CSV）' },
    extension: 'csv',
    mediaType: 'text/csv',
    load: async () => (await import('./formats/toCsv')).toCsv,
  },
  {
    name: 'svg',
    label: { en: 'SVG picture', zh: 'SVG 图片' },
    extension: 'svg',
    mediaType: 'image/svg+xml',
    load: async () => (await import('./formats/toSvg')).toSvg,
  },
  {
    name: 'dot',
    label: { en: 'Graphviz DOT', zh: 'Graphviz DOT' },
    extension: 'dot',
    mediaType: 'text/vnd.graphviz',
    load: async () => (await import('./formats/toDot')).toDot,
  },
  {
    name: 'mermaid',
    label: { en: 'Mermaid flowchart', zh: 'Mermaid 流程图' },
    extension: 'mmd',
    mediaType: 'text/plain',
    load: async () => (await import('./formats/toMermaid')).toMermaid,
  },
  {
    name: 'tree',
    label: { en: 'Tree (JSON)', zh: '血缘树（JSON）' },
    extension: 'tree.json',
    mediaType: 'application/json',
    load: async () => (await import('./formats/toTree')).toTree,
  },
  {
    name: 'text',
    label: { en: 'Tree (text)', zh: '血缘树（文本）' },
    extension: 'txt',
    mediaType: 'text/plain',
    load: async () => (await import('./formats/toTree')).toTextTree,
  },
  {
    name: 'nodes-edges',
    label: { en: 'Nodes and edges, with positions', zh: '节点与连线（含坐标）' },
    extension: 'nodes.json',
    mediaType: 'application/json',
    load: async () => (await import('./formats/toNodesEdges')).toNodesEdges,
  },
  {
    name: 'openlineage',
    label: { en: 'OpenLineage events', zh: 'OpenLineage 事件' },
    extension: 'jsonl',
    mediaType: 'application/jsonl',
    load: async () => (await import('./formats/toOpenLineage')).toOpenLineage,
  },
  {
    name: 'sql',
    label: { en: 'SQL for MySQL and PostgreSQL', zh: 'SQL（MySQL 和 PostgreSQL）' },
    extension: 'sql',
    mediaType: 'application/sql',
    load: async () => (await import('./formats/toSql')).toSql,
  },
  {
    name: 'cypher',
    label: { en: 'Cypher for Neo4j', zh: 'Cypher（Neo4j）' },
    extension: 'cypher',
    mediaType: 'text/plain',
    load: async () => (await import('./formats/toCypher')).toCypher,
  },
  {
    name: 'neo4j',
    label: { en: 'Neo4j import CSV (zip)', zh: 'Neo4j 导入 CSV（zip）' },
    extension: 'zip',
    mediaType: 'application/zip',
    load: async () => (await import('./formats/toNeo4jZip')).toNeo4jZip,
  },
  {
    name: 'graphml',
    label: { en: 'GraphML for JanusGraph', zh: 'GraphML（JanusGraph）' },
    extension: 'graphml',
    mediaType: 'application/graphml+xml',
    load: async () => (await import('./formats/toGraphml')).toGraphml,
  },
];

/** In chunks, since a large project's export can be longer than a string may be. */
export async function* exportLineage(graph: LineageGraph, name: string, options: ExportOptions): AsyncGenerator<Chunk> {
  const format = EXPORT_FORMATS.find((each) => each.name === name);
  if (!format) throw new Error(`There is no export format "${name}".`);
  const { table, depth } = options;
  const direction = options.direction ?? (name === 'tree' || name === 'text' ? 'upstream' : undefined);
  const scope = table === undefined ? graph : new LineageGraph(lineageAround(graph, table, direction, { depth }));
  const exporter = await format.load();
  yield* batched(await exporter(scope, options));
}
