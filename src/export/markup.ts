/** XML cannot hold these at all, not even as references. */
const NOT_XML = /[^\t\n\r\u0020-\ud7ff\ue000-\ufffd\u{10000}-\u{10ffff}]/gu;

const PLAIN = /^[\w .:#/()*+,=-]*$/;

/** Makes any text safe as the content or an attribute of an XML or HTML element. */
export function escapeMarkup(text: string): string {
  if (PLAIN.test(text)) return text;
  return text.replace(NOT_XML, '\ufffd').replace(/[&<>"'\t\n\r]/g, (character) => `&#${character.charCodeAt(0)};`);
}
