import { namesSecret } from '../../../model/secrets';
import type { CallSite } from '../builtins';
import { type Datum, textOf } from '../datum';
import { EVERY_COMBINATION, MOST_OPTIONS, only, type Possible } from '../possible';

const isEmpty = (datum: Datum) => datum.kind === 'text' && datum.text.text === '';

/** `2024-01-31`, `${year}-01-01`, or something of which nothing is known. */
function isDateOrUnknown(datum: Datum): boolean {
  if (datum.kind !== 'text') return datum.kind === 'unknown' && !('link' in datum && datum.link);
  const { text } = datum.text;
  return text.length < 100 && /\$\{|\d{4}/.test(text) && /^[\d\s:/-]*$/.test(text.replace(/\$\{[^{}]*\}/g, ''));
}

/**
 * A script's variable, without the possibilities that could change no edge. Each that stays multiplies the work of
 * everything built from it. A password changes none either, and must not reach the SQL that is shown.
 */
export function essentials(value: Possible, name: string, { run, span }: CallSite): Possible {
  let { options } = value;
  if (options.some(({ datum }) => datum.kind === 'text') && namesSecret(name)) return only({ kind: 'unknown', name });
  if (options.length < 2) return value;
  // `day=""` before `getopts` fills it only declares it.
  if (options.some(({ datum }) => datum.kind === 'unknown')) options = options.filter(({ datum }) => !isEmpty(datum));
  const [first] = options;
  if (first && options.length > 1 && options.every(({ datum }) => isDateOrUnknown(datum))) {
    return only({ ...(first.datum.kind === 'unknown' && first.datum), kind: 'unknown', name });
  }
  // A report that grows under every branch.
  const isProse = (datum: Datum) =>
    /\s/.test(textOf(datum).text) && !/\b(?:from|into|table|join|as)\b/i.test(textOf(datum).text);
  if (first && options.length > EVERY_COMBINATION && options.filter(({ datum }) => !isProse(datum)).length <= 1) {
    return only({ kind: 'unknown', name });
  }
  if (value.cut && options.length >= MOST_OPTIONS) run.report({ code: 'branches-cut-off', offset: span[0] });
  return { options, cut: value.cut };
}
