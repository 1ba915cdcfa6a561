/** In ems, for a typical sans-serif. There is no font to measure outside a browser. */
function widthOf(character: string): number {
  if (character > '\u2e7f') return 1;
  if ("iljtfr.,:;'|!() ".includes(character)) return 0.36;
  return /[A-Zmw@%]/.test(character) ? 0.8 : 0.61;
}

export function textWidth(text: string, fontSize: number): number {
  let ems = 0;
  for (const character of text) ems += widthOf(character);
  return ems * fontSize;
}

/** The text on one line, cut with an ellipsis where it would be wider than `width`. */
export function fitText(text: string, fontSize: number, width: number): string {
  const line = text.replace(/\s+/g, ' ');
  if (textWidth(line, fontSize) <= width) return line;
  let room = width / fontSize - 1;
  let kept = '';
  for (const character of line) {
    room -= widthOf(character);
    if (room < 0) break;
    kept += character;
  }
  return `${kept}…`;
}
