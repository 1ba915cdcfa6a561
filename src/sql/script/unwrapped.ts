import { type MappedText, replaceMapped } from '../../model/mappedText';

const COMMENT_MARK = /\/\*(?:M?!\d{5,6})?|\*\//g;
const PROMPT =
  /^(?:mysql|hive|spark-sql|SQL|trino|presto|Flink SQL|MariaDB)(?: ?[([][\w()]*[)\]]|:\w+)?>|^\w+=[#>]|^\d+: jdbc:\S{0,500}>/m;
/** SQL*Plus numbers the lines that continue a statement. */
const NUMBERED_LINE = /^(?: {2}[2-9]| [1-9]\d)(?= {2})/;
const ANY_PROMPT = new RegExp(`${PROMPT.source}|^[ .]+-?>(?= )|^\\w+[-(][#>](?= )|${NUMBERED_LINE.source}`, 'gm');

/** Looking for a prompt's last mark is much faster than looking at the start of every line. */
const HAS_PROMPT = new RegExp(`[>#](?<=${PROMPT.source})`, 'm');

const blank = (text: string) => ' '.repeat(text.length);

/** Blanks what stands around SQL that was dumped or copied from a terminal. */
export function unwrapped(source: MappedText): MappedText {
  const code = withoutVersionMarks(source);
  return HAS_PROMPT.test(code.text) ? replaceMapped(code, ANY_PROMPT, ([prompt]) => blank(prompt)) : code;
}

/** MySQL runs what stands in a comment that opens with `/*!` and a version, and its dumps define views that way. */
function withoutVersionMarks(source: MappedText): MappedText {
  if (!/\/\*M?!\d/.test(source.text)) return source;
  let inCode = false;
  let inInnerComment = false;
  return replaceMapped(source, COMMENT_MARK, ([mark]) => {
    if (mark === '/*' || inInnerComment) {
      inInnerComment = inCode && mark !== '*/';
      return undefined;
    }
    const wasInCode = inCode;
    inCode = mark !== '*/';
    return wasInCode || inCode ? blank(mark) : undefined;
  });
}
