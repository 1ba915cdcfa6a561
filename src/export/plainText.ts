/** Keeps a name from starting a line of its own, or from sending commands to a terminal. */
export function oneLine(text: string): string {
  return text.replace(/\s*[\r\n\t]\s*/g, ' ').replace(/[\p{Cc}\u2028\u2029\u202a-\u202e\u2066-\u2069]/gu, '\ufffd');
}

/** On one line, and cut short where it is long. */
export function brief(text: string, most = 120): string {
  const line = oneLine(text);
  return line.length > most ? `${line.slice(0, most - 1)}…` : line;
}

export function counted(count: number, noun: string): string {
  return `${count.toLocaleString('en')} ${noun}${count === 1 ? '' : 's'}`;
}
