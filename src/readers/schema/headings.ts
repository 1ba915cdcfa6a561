/** What catalog views and people call each field, best first, in lower case and without spaces or punctuation. */
const NAMES = {
  catalog: 'tablecatalog tablecat',
  schema: 'tableschema tableschem schemaname owner database databasename dbname schema 库名 数据库',
  table: 'tablename tblname tabname table 表名',
  column: 'columnname colname fieldname column 字段名 列名',
  position: 'ordinalposition columnid position integeridx colno 序号',
  type: 'columntype fulldatatype datatype typename type 字段类型 数据类型 类型',
  comment: 'columncomment comment comments remarks description 字段注释 注释',
};
const FIELDS = Object.entries(NAMES).map(([field, names]) => [field as Field, names.split(' ')] as const);

/** Lists of keys and indexes name tables and columns too, but only some of each table's. */
const PARTIAL_LISTS = ['constraintname', 'indexname', 'privilegetype'];

export type Field = keyof typeof NAMES;
export type Layout = Partial<Record<Field, number>>;

/** Where each field is among some headings, if they are those of a list of columns. */
export function layoutOf(headings: string[]): Layout | undefined {
  const plain = headings.map((heading) => heading.toLowerCase().replace(/^.*\.|[^\p{L}\d]/gu, ''));
  const layout: Layout = {};
  for (const [field, names] of FIELDS) {
    const name = names.find((candidate) => plain.includes(candidate));
    if (name) layout[field] = plain.indexOf(name);
  }
  // ClickHouse's system.columns
  if (layout.column === undefined && plain.includes('position') && plain.includes('name'))
    layout.column = plain.indexOf('name');
  const listsColumns = layout.table !== undefined && layout.column !== undefined;
  return listsColumns && !PARTIAL_LISTS.some((name) => plain.includes(name)) ? layout : undefined;
}
