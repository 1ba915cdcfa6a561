const BLANK = '***';

const SECRET_WORD =
  'passw(?:or)?d|passphrase|pwd|secret|token|credentials?|(?:access|api|account|private|aws|master)[._-]?key';
/** A setting's name that ends in a secret word: `password`, `fs.s3a.secret.key`, `aws_access_key_id`. */
const SECRET_NAME = `(?:${SECRET_WORD})(?:[._-]?(?:key|id))?`;
const QUOTED = String.raw`'[^'\\\n]*(?:(?:''|\\.)[^'\\\n]*){0,1000}'|"[^"\\\n]*(?:\\.[^"\\\n]*){0,1000}"`;

/** Nearly all text fails this test, and is spared the patterns. */
const MAY_HOLD_SECRET = new RegExp(
  String.raw`${SECRET_WORD}|identified|://|jdbc:|bearer |jaas|\b(?:mysql|mariadb|beeline|sqlplus|sqlldr|sqlcmd|bcp|conn)|\b(?:s3|remote\w*|postgresql)\(`,
  'i',
);

/** In each pattern the first group stays, and the second is the secret. */
const PATTERNS = [
  // 'sasl.jaas.config' = '… password="x";', which holds quotes of its own
  String.raw`(jaas\.config['"]?\s*[=:]\s*)(${QUOTED})`,
  // 'password' = 'x', "password": "x", password => 'x', PASSWORD 'x', PASSWORD('x'), option("password", "x")
  String.raw`(${SECRET_NAME}(?:['"\x60]?\s*(?:=>|:=|==?|:)\s*|\s+(?='))[NE]?|\bpassword\s*\(\s*|\(\s*['"][\w.]{0,60}${SECRET_NAME}['"]\s*,\s*)(${QUOTED})`,
  String.raw`(\bidentified\s+(?:with\s+\w+\s+)?(?:by|as)\s+(?:password\s+|values\s+)?)(${QUOTED}|[^\s;]+)`,
  // jdbc:…?password=x, Pwd=x; in a connection string, PGPASSWORD=x. `SET pwd=s.pwd` is not one.
  String.raw`((?:[?&;'"]|--|-D|\bexport\s+|\bPG|\bMYSQL_)[\w.-]{0,60}${SECRET_NAME}=)([^\s&;'"]+)`,
  String.raw`((?:(?:^|\n)[ \t]*[\w.]{0,60}${SECRET_NAME}|\b(?:host|port|user|dbname)=\S{1,200}\s+password)=)(?!\w+\.\w+\b)([^\s;'"]+)`,
  String.raw`([?&](?:sig|(?:x-\w+-)?signature)=)([^\s&'"]+)`,
  String.raw`(\bname\s*=\s*"[^"]{0,60}${SECRET_NAME}"\s+value\s*=\s*)(${QUOTED})`,
  String.raw`(--[\w-]{0,30}${SECRET_NAME}[ \t]+)(?!-)(${QUOTED}|\S+)`,
  String.raw`(<[\w.-]{0,30}${SECRET_NAME}>)([^<]+)`,
  // scheme://user:x@host, but not abfss://container@account
  String.raw`(://[^\s:/@'"]{0,200}:)([^\s@'"]{1,200})(?=@)`,
  String.raw`(\b(?:jdbc:oracle:\w+:|(?:sqlplus|sqlldr|conn(?:ect)?)[ \t]+(?:-\w+[ \t]+){0,5}(?:userid=)?)[\w$]+/)([^\s@;]+)`,
  String.raw`(\b(?:mysql|mysqldump|mariadb)\b[^\n]{0,300}?\s-p(?!\d{4,5}\s)|\b(?:beeline|sqlcmd|bcp)\b[^\n]{0,300}?\s-p[ \t]*)(${QUOTED}|\S+)`,
  String.raw`(\bbearer )([\w.~+/=-]{8,})`,
  // ClickHouse passes them by position: mysql('host', 'db', 'table', 'user', 'x'), s3('url', 'key', 'x', 'CSV')
  String.raw`(\b(?:(?:mysql|postgresql)\(\s*(?:'[^']*'\s*,\s*){4}|remote\w*\(\s*(?:(?:'[^']*'|[\w.]+)\s*,\s*){3,4}(?='[^']*'\s*\))|s3\(\s*'[^']*'\s*,\s*'\w{16,}'\s*,\s*))(${QUOTED})`,
].map((source) => new RegExp(source, 'gi'));

/** Blanks the passwords and tokens in SQL, URLs, JSON, XML and shell commands. */
export function blankSecrets(text: string): string {
  if (!MAY_HOLD_SECRET.test(text)) return text;
  return PATTERNS.reduce((blanked, pattern) => blanked.replace(pattern, blankSecondGroup), text);
}

function blankSecondGroup(_: string, kept: string, secret: string): string {
  const quote = /^['"]/.exec(secret)?.[0] ?? '';
  return kept + quote + BLANK + quote;
}
