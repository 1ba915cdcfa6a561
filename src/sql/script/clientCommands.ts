import { matchAt } from './textAt';

/** A command that a client runs itself. It is read from raw text, since its quotes need not pair. */
export type ClientCommand = { end: number } & (
  | { kind: 'include'; path: string; args: string[] }
  | { kind: 'delimiter'; mark: string }
  /** psql's `\copy`, which is COPY without the backslash or a semicolon. */
  | { kind: 'copy' }
  | { kind: 'other' }
);

const INCLUDE =
  /(?:\\(?:ir?|include(?:_relative)?|\.)|:r|!(?:run|source|load)|\.read|source|start(?=[ \t]+\S*(?:\.sql|[/&$])))[ \t]+(?<rest>[^;\r\n]+)|@@?[ \t]*(?<sqlplus>[\w.$&'"/\\?-][^;\r\n=]*)(?![^;\r\n])/iy;
const DELIMITER = /(?:delimiter|\\d(?=[ \t]+[^\w\s"]))[ \t]*(\S+)/iy;
const COPY = /\\copy\b.*/iy;

const SQLPLUS_SETTINGS =
  'SERVEROUT(?:PUT)?|ECHO|FEED(?:BACK)?|HEAD(?:ING)?|LINES(?:IZE)?|PAGES(?:IZE)?|TERM(?:OUT)?|TIM(?:ING|E)|' +
  'VER(?:IFY)?|DEF(?:INE)?|TRIM(?:SPOOL|S|OUT)?|SQLBLANKLINES|ESCAPE|SCAN|LONG|WRAP|COLSEP|AUTO(?:TRACE|PRINT)|' +
  'ARRAYSIZE|NUMWIDTH|NEWPAGE|TAB|MARKUP|APPINFO|CONCAT|SQLPROMPT|UNDERLINE';

const OTHER = new RegExp(
  [
    // psql, mysql, sqlcmd, and the dot commands of DuckDB and BTEQ
    /\\.*|:(?:setvar|connect|on|out|error|exit|quit|reset|list\w*|xml|shutdown)\b.*|\.[a-z]+\b.*/,
    // Hive, beeline and impala-shell. Their arguments hold globs, which look like comments.
    /(?:!|dfs[ \t]+-|(?:add|delete|list)[ \t]+(?:jar|file|archive)s?[ \t]+(?!from\b)|(?:shell|system|tee|pager)[ \t])[^;\r\n]*/,
    /set[ \t]+(?!search_path|schema|current_schema)[a-z_]\w*[.:][\w.:-]+[ \t]*=[^;\r\n]*(?=;|[\r\n]+\s*set\b)/,
    // SQL*Plus, where a hyphen continues a line
    new RegExp(`set[ \\t]+(?:${SQLPLUS_SETTINGS})[ \\t]+(?!=|zone\\b)[^;\\r\\n]*`),
    /(?:rem(?:ark)?|pro(?:mpt)?|spo(?:ol)?|whenever|(?:un)?def(?:ine)?|acc(?:ept)?|var(?:iable)?|col(?:umn)?|conn(?:ect)?|disc(?:onnect)?|host|[tb]title|timing|break(?= on)|compute(?= sum)|show(?=[ \t]+err))(?![^\s;])(?:.*-\r?\n(?<![-\n]-\r?\n))*.*/,
    /(?:exit|quit)\b(?![ \t]+when\b)[^;\r\n]*/,
    // Comments of other languages, code fences and notebooks' magics
    /(?:#(?!\w+[ \t]*\()|\/\/|```).*|%%?(?:\w+\.)?\w*sql\b/,
    // The marks of a merge conflict. Both sides are read.
    /(?:<{7}|={7}|>{7}|\|{7}).*/,
    // Flink's statement sets only group INSERTs. Their END is passed over like a transaction's.
    /begin\s+statement\s+set\b|(?:execute\s+|explain\s+)?statement\s+set\s+begin\b|execute(?=\s+insert\b)/,
  ]
    .map((command) => command.source)
    .join('|'),
  'iy',
);

export function clientCommandAt(text: string, offset: number): ClientCommand | undefined {
  const include = matchAt(INCLUDE, text, offset);
  if (include) {
    const written = (include.groups?.rest ?? include.groups?.sqlplus ?? '').replace(/\s--.*/, '');
    const words = written.match(/(?:"[^"]*"|'[^']*'|\S)+/g) ?? [];
    const [path = '', ...args] = words.map((word) => word.replace(/['"]/g, ''));
    const isSqlplus = /^(?:@|start)/i.test(include[0]);
    const end = offset + include[0].length;
    if (!isSqlplus) return { kind: 'include', path: [path, ...args].join(' '), args: [], end };
    return { kind: 'include', path: /\.\w+$/.test(path) ? path : `${path}.sql`, args, end };
  }
  const delimiter = matchAt(DELIMITER, text, offset);
  if (delimiter) return { kind: 'delimiter', mark: delimiter[1] as string, end: offset + delimiter[0].length };
  const copy = matchAt(COPY, text, offset);
  if (copy) return { kind: 'copy', end: offset + copy[0].length };
  const other = matchAt(OTHER, text, offset);
  return other && { kind: 'other', end: offset + other[0].length };
}
