/** A test for a shell pattern with `*` and `?`. It needs no backtracking, so no pattern can make it slow. */
export function wildcardTest(pattern: string): (text: string) => boolean {
  const [first = '', ...rest] = pattern.split('*');
  const last = rest.pop();
  const fits = (text: string, part: string, at: number) =>
    at >= 0 &&
    at + part.length <= text.length &&
    part.split('').every((letter, i) => letter === '?' || letter === text[at + i]);
  return (text) => {
    if (!fits(text, first, 0)) return false;
    if (last === undefined) return text.length === first.length;
    let at = first.length;
    for (const part of rest) {
      while (at <= text.length && !fits(text, part, at)) at++;
      at += part.length;
    }
    return text.length - last.length >= at && fits(text, last, text.length - last.length);
  };
}
