import { brief } from '../../export/plainText';
import type { FailureReport } from '../../graph/runs/failureReport';
import { UsageError } from '../command';
import { failureText, failureTitle } from './runReports';

const TIMEOUT_SECONDS = 20;
/** Chat services refuse long messages. */
const LONGEST_TEXT = 3500;

function shortText(report: FailureReport): string {
  const text = [...failureText(report)].join('').trimEnd();
  if (text.length <= LONGEST_TEXT) return text;
  return `${text.slice(0, text.lastIndexOf('\n', LONGEST_TEXT))}\n… "upriver impact --failed" lists the rest.`;
}

/** Goes between the quotes of a JSON string. */
const quoted = (text: string) => JSON.stringify(text).slice(1, -1);

const FIELDS = new Map<string, (report: FailureReport) => string>([
  ['title', (report) => quoted(failureTitle(report))],
  ['text', (report) => quoted(shortText(report))],
  // In Slack a job named <!channel> would otherwise call everyone.
  [
    'slackText',
    (report) => quoted(shortText(report).replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;')),
  ],
  ['owners', (report) => quoted(report.owners.join(', '))],
  ['report', (report) => JSON.stringify(report)],
]);

/** Where to post a report, and in what form. Both are checked before any work is done. */
export class Webhook {
  private readonly url: URL;

  constructor(
    address: string,
    private readonly template = '{{report}}',
  ) {
    const url = URL.canParse(address) ? new URL(address) : undefined;
    if (!url || !/^https?:$/.test(url.protocol) || url.username || url.password) {
      throw new UsageError('--notify takes an http or https URL, with no user name or password in it.');
    }
    this.url = url;
    if (parsed(this.bodyFor({ failures: [], rerun: [], owners: [] })) === undefined) {
      throw new UsageError('The template is not JSON. Each field but {{report}} belongs between double quotes.');
    }
  }

  /** The rest of a webhook's address is its secret, so messages show no more than this. */
  get host(): string {
    return this.url.host;
  }

  async post(report: FailureReport): Promise<void> {
    const undelivered = (cause: string) => new UsageError(`The report was not delivered to ${this.host}: ${cause}`);
    const { response, answer } = await this.send(this.bodyFor(report)).catch((error: Error) => {
      const cause = (error.cause as NodeJS.ErrnoException | undefined)?.code ?? error.message;
      throw undelivered(
        error.name === 'TimeoutError' ? `it gave no answer in ${TIMEOUT_SECONDS} seconds.` : `${cause}.`,
      );
    });
    // DingTalk, WeCom and Feishu refuse a message with status 200 and a code in the body, and Slack's API with `ok`.
    const { errcode, code, ok } = (parsed(answer) ?? {}) as Record<string, unknown>;
    const isRefusal = ok === false || Boolean(Number(errcode)) || (Boolean(Number(code)) && Number(code) !== 200);
    if (!response.ok || isRefusal) throw undelivered(`it answered ${response.status} ${brief(answer, 200)}`);
  }

  /** A redirect is not followed, since that would turn the POST into a GET or send the report elsewhere. */
  private async send(body: string) {
    const response = await fetch(this.url, {
      method: 'POST',
      headers: { 'content-type': 'application/json; charset=utf-8' },
      body,
      redirect: 'manual',
      signal: AbortSignal.timeout(TIMEOUT_SECONDS * 1000),
    });
    return { response, answer: await response.text() };
  }

  private bodyFor(report: FailureReport): string {
    return this.template.replace(/\{\{\s*(\w+)\s*\}\}/g, (whole, name: string) => {
      const field = FIELDS.get(name);
      if (field) return field(report);
      throw new UsageError(`The template has ${whole}. Its fields can be ${[...FIELDS.keys()].join(', ')}.`);
    });
  }
}

function parsed(json: string): unknown {
  try {
    return JSON.parse(json);
  } catch {
    return undefined;
  }
}
