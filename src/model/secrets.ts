export const BLANK = '***';

const SECRET_WORD =
  'passw(?:or)?d|passphrase|pwd|secret|token|credentials?|(?:access|api|account|private|aws|master)[._-]?key';
/** A setting's name that ends in a secret word: `password`, `fs.s3a.secret.key`, `aws_access_key_id`. */
const SECRET_NAME = `(?:${SECRET_WORD})(?:[._-]?(?:key|id))?`;
const QUOTED = String.raw`'[^'\\\n]*(?:(?:''|\\.)[^'\\\n]*){0,1000}'|"[^"\\\n]*(?:\\.[^"\\\n]*){0,1000}"`;

/** What a text must hold for a pattern to be worth trying. A project about tokens has that word on every line. */
const CLUES = {
  named: String.raw`${SECRET_NAME}(?!\w)`,
  note: 'passw|pwd|密码',
  jaas: 'jaas',
  identified: 'identified',
  crypt: '_(?:en|de)crypt',
  signature: 'sig(?:nature)?=',
  url: '://',
  login: String.raw`jdbc:|\b(?:sqlplus|sqlldr|conn(?:ect)?)[ \t]`,
  client: String.raw`\b(?:mysql|mariadb|beeline|sqlcmd|bcp)`,
  bearer: 'bearer ',
  function: String.raw`\b(?:mysql|s3|remote\w*|postgresql)\(`,
};
type Clue = keyof typeof CLUES;

/** Nearly all text has no clue at all. */
const ANY_CLUE = new RegExp(Object.values(CLUES).join('|'), 'i');
const EACH_CLUE = Object.entries(CLUES).map(([name, source]) => ({ name, pattern: new RegExp(source, 'i') }));

const given = (clue: Clue, source: string) => ({ clue, pattern: new RegExp(source, 'gi') });

/** In each pattern the first group stays, and the second is the secret. */
const PATTERNS = [
  // 'sasl.jaas.config' = '… password="x";', which holds quotes of its own
  given('jaas', String.raw`(jaas\.config['"]?\s*[=:]\s*)(${QUOTED})`),
  // password=''x'', in a connection string that is itself a string
  given('named', String.raw`(${SECRET_NAME}\s*=\s*'')([^'\s,;)][^'\n]{0,200})(?='')`),
  // 'password' = 'x', "password": "x", password => 'x', PASSWORD 'x', PASSWORD('x'), option("password", "x")
  given(
    'named',
    String.raw`(${SECRET_NAME}(?:['"\x60]?\s*(?:=>|:=|==?|:)\s*(?:(?:md5|sha\d*|crypt)\(\s*)?|\s+(?='))[NE]?|\bpassword\s*\(\s*|\(\s*['"][\w.]{0,60}${SECRET_NAME}['"]\s*,\s*)(?!''[^'\s,;)])(${QUOTED})`,
  ),
  given(
    'identified',
    String.raw`(\bidentified\s+(?:with\s+\w+\s+)?(?:by|as)\s+(?:password\s+|values\s+)?)(${QUOTED}|[^\s;]+)`,
  ),
  // jdbc:…?password=x, Pwd=x; in a connection string, PGPASSWORD=x. `SET pwd=s.pwd` is not one.
  given('named', String.raw`((?:[?&;'"]|--|-D|\bexport\s+|\bPG|\bMYSQL_)[\w.-]{0,60}${SECRET_NAME}=)([^\s&;'"]+)`),
  given(
    'named',
    String.raw`((?:(?:^|\n)[ \t]*[\w.]{0,60}${SECRET_NAME}|\b(?:host|port|user|dbname)=\S{1,200}\s+password)=)(?!\w+\.\w+\b)([^\s;'"]+)`,
  ),
  // Server=db; Password = x; but not `; password = s.password` or `; password := x` in a procedure
  given(
    'named',
    String.raw`(\b(?:server|source|id|uid|user|database|catalog)[ \t]*=[^;'"\n]{0,200};[ \t]*${SECRET_NAME}[ \t]*=[ \t]*)([^;'"\s][^;'"\n]*)`,
  ),
  // A note in a comment: -- password: x
  given(
    'note',
    String.raw`((?:--|#|/\*)[^\n]{0,80}?(?:\b(?:passw(?:or)?d|pwd)|密码)[ \t]*[:：=][ \t]*)((?:(?!\*/)[!-~])+)`,
  ),
  given('named', String.raw`([\s,(])('[^'\n]{1,200}')(?=\s+as\s+[\x60"[]?\w{0,60}${SECRET_NAME}\b)`),
  // The key in aes_decrypt(card, 'x')
  given(
    'crypt',
    String.raw`(\b(?:aes|des|pgp_sym)_(?:en|de)crypt\w{0,10}\((?:[^(),]|\([^()]{0,200}\)){1,200},\s*)(${QUOTED})`,
  ),
  given('signature', String.raw`([?&](?:sig|(?:x-\w+-)?signature)=)([^\s&'"]+)`),
  given('named', String.raw`(\bname\s*=\s*"[^"]{0,60}${SECRET_NAME}"\s+value\s*=\s*)(${QUOTED})`),
  given('named', String.raw`(--[\w-]{0,30}${SECRET_NAME}[ \t]+)(?!-)(${QUOTED}|\S+)`),
  given('named', String.raw`(<[\w.-]{0,30}${SECRET_NAME}>)([^<]+)`),
  // scheme://user:x@host, but not abfss://container@account
  given('url', String.raw`(://[^\s:/@'"]{0,200}:)([^\s@'"]{1,200}(?:@[^\s@'"/]{1,100}){0,3})(?=@)`),
  given(
    'login',
    String.raw`(\b(?:jdbc:oracle:\w+:|(?:sqlplus|sqlldr|conn(?:ect)?)[ \t]+(?:-\w+[ \t]+){0,5}(?:userid=)?)[\w$]+/)([^\s@;]+)`,
  ),
  given(
    'client',
    String.raw`(\b(?:mysql|mysqldump|mariadb)\b[^\n]{0,300}?\s-p(?!\d{4,5}\s)|\b(?:beeline|sqlcmd|bcp)\b[^\n]{0,300}?\s-p[ \t]*)(${QUOTED}|\S+)`,
  ),
  given('bearer', String.raw`(\bbearer )([\w.~+/=-]{8,})`),
  // ClickHouse passes them by position: mysql('host', 'db', 'table', 'user', 'x'), s3('url', 'key', 'x', 'CSV')
  given(
    'function',
    String.raw`(\b(?:(?:mysql|postgresql)\(\s*(?:'[^']*'\s*,\s*){4}|remote\w*\(\s*(?:(?:'[^']*'|[\w.]+)\s*,\s*){3,4}(?='[^']*'\s*\))|s3\(\s*'[^']*'\s*,\s*'\w{16,}'\s*,\s*))(${QUOTED})`,
  ),
];

const COLUMNS_AND_VALUES = /\(([^()]*)\)\s*values?\b/i;
const SECRET_COLUMN = new RegExp(String.raw`${SECRET_NAME}\W*$`, 'i');
const STRING_OR_PUNCTUATION = new RegExp(`${QUOTED}|[(),]`, 'g');
const SECRET_VARIABLE = new RegExp(`(?:${SECRET_NAME})$|^DBT_ENV_SECRET`, 'i');

/** Whether a variable's name says that its value must not be shown. */
export function namesSecret(name: string): boolean {
  return SECRET_VARIABLE.test(name);
}

/** Blanks the passwords and tokens in SQL, URLs, JSON, XML and shell commands. */
export function blankSecrets(text: string): string {
  if (!ANY_CLUE.test(text)) return text;
  const clues = new Set(EACH_CLUE.filter(({ pattern }) => pattern.test(text)).map(({ name }) => name));
  let blanked = clues.has('named') ? blankInsertedValues(text) : text;
  for (const { clue, pattern } of PATTERNS) if (clues.has(clue)) blanked = blanked.replace(pattern, blankSecondGroup);
  return blanked;
}

/** In `INSERT INTO account (name, password) VALUES ('a', 'x')`, only its position shows a value to be a secret. */
function blankInsertedValues(text: string): string {
  const list = COLUMNS_AND_VALUES.exec(text);
  const isSecret = list?.[1]?.split(',').map((column) => SECRET_COLUMN.test(column));
  if (!list || !isSecret?.includes(true)) return text;
  const start = list.index + list[0].length;
  let [depth, position] = [0, 0];
  const values = text.slice(start).replace(STRING_OR_PUNCTUATION, (token) => {
    if (token === '(' && depth++ === 0) position = 0;
    else if (token === ')') depth--;
    else if (token === ',' && depth === 1) position++;
    return token.length > 1 && depth > 0 && isSecret[position] ? blankSecondGroup('', '', token) : token;
  });
  return text.slice(0, start) + values;
}

function blankSecondGroup(_: string, kept: string, secret: string): string {
  const quote = /^['"]/.exec(secret)?.[0] ?? '';
  return kept + quote + BLANK + quote;
}
