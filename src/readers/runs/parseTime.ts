export type DateOrder = 'day-first' | 'month-first';

const MONTHS = ['jan', 'feb', 'mar', 'apr', 'may', 'jun', 'jul', 'aug', 'sep', 'oct', 'nov', 'dec'];

const CLOCK = String.raw`(?:[T\s,]+(?<early>上午|下午)?\s*(?<hour>\d\d?)[:时](?<minute>\d\d?)分?(?::?(?<second>\d\d?)(?:[.,](?<fraction>\d+))?秒?)?\s*(?<late>[ap]m)?)?`;
const ZONE = String.raw`\s*(?:Z|UTC|GMT)?(?:(?<sign>[+-])(?<zoneHour>\d\d?):?(?<zoneMinute>\d\d)?)?(?:\[[\w/+:-]+\])?`;
const FORMS = [
  String.raw`(?<year>\d{4})[-/.年](?<month>\d\d?)[-/.月](?<day>\d\d?)日?${CLOCK}`,
  String.raw`(?<day>\d\d?)\.(?<month>\d\d?)\.(?<year>\d{4}|\d\d)${CLOCK}`,
  String.raw`(?<first>\d\d?)[-/](?<other>\d\d?)[-/](?<year>\d{4}|\d\d)${CLOCK}`,
  String.raw`(?:[a-z]+, )?(?<day>\d\d?)[- ](?<month>[a-z]{3,9})[- ](?<year>\d{4}|\d\d)${CLOCK}`,
  String.raw`(?:[a-z]+, )?(?<month>[a-z]{3,9})\.? (?<day>\d\d?),? (?<year>\d{4})${CLOCK}`,
  String.raw`(?<year>20\d\d)(?<month>\d\d)(?<day>\d\d)(?:[T ]?(?<hour>\d\d):?(?<minute>\d\d):?(?<second>\d\d)?)?`,
].map((form) => new RegExp(`^${form}${ZONE}$`, 'i'));

const DAY = 86_400_000;
/** Spreadsheets count days from here. */
const SERIAL_EPOCH = Date.UTC(1899, 11, 30);

/** Milliseconds since 1970. A time without a zone is taken as UTC, so that it reads the same on every machine. */
export function parseTime(written: string, order?: DateOrder): number | 'ambiguous' | undefined {
  const text = written.trim();
  const parts = partsOf(text);
  if (!parts) return fromNumber(text);

  let { day, month } = parts;
  if (parts.first !== undefined) {
    const known = orderShownBy(text) ?? order;
    if (!known && Number(parts.first) !== Number(parts.other)) return 'ambiguous';
    [day, month] = known === 'day-first' ? [parts.first, parts.other] : [parts.other, parts.first];
  }
  const number = (part?: string) => Number(part ?? 0);
  const monthIndex = /\d/.test(month ?? '') ? number(month) - 1 : MONTHS.indexOf(`${month}`.slice(0, 3).toLowerCase());
  const half = (parts.early ?? parts.late)?.toLowerCase();
  const hour = half ? (number(parts.hour) % 12) + (half === 'pm' || half === '下午' ? 12 : 0) : number(parts.hour);
  const year = number(parts.year) + (parts.year?.length === 2 ? 2000 : 0);
  const midnight = Date.UTC(year, monthIndex, number(day));
  if (new Date(midnight).getUTCMonth() !== monthIndex || hour > 24 || number(parts.minute) > 59) return undefined;

  const zone = (parts.sign === '-' ? -1 : 1) * (number(parts.zoneHour) * 60 + number(parts.zoneMinute));
  const seconds = (hour * 60 + number(parts.minute) - zone) * 60 + number(parts.second);
  return midnight + seconds * 1000 + number(parts.fraction?.padEnd(3, '0').slice(0, 3));
}

/** `25/03/2025` can only be read one way, and so tells how to read the other dates in its file. */
export function orderShownBy(written: string): DateOrder | undefined {
  const [, first, other] = /^\s*(\d\d?)[-/](\d\d?)[-/]/.exec(written) ?? [];
  if (Number(first) > 12) return 'day-first';
  return Number(other) > 12 ? 'month-first' : undefined;
}

function partsOf(text: string): Record<string, string | undefined> | undefined {
  for (const form of FORMS) {
    const parts = form.exec(text)?.groups;
    if (parts) return parts;
  }
  return undefined;
}

function fromNumber(text: string): number | undefined {
  const value = Number(text.replace(',', '.'));
  if (/^\d{12,13}$/.test(text)) return value;
  if (/^\d{9,10}(?:\.\d+)?$/.test(text)) return Math.round(value * 1000);
  if (/^[3-6]\d{4}(?:[.,]\d+)?$/.test(text)) return SERIAL_EPOCH + Math.round((value * DAY) / 1000) * 1000;
  return undefined;
}
