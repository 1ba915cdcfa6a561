import { type MappedText, sliceMapped } from '../../../model/mappedText';

/** A command line, sorted into options with their values and the words that are left. */
export class Options {
  readonly given: { name: string; value: MappedText }[] = [];
  readonly operands: MappedText[] = [];

  /** `valued` lists the options that take a value, without dashes. All others are passed over. */
  constructor(words: MappedText[], valued: string, clusters = false) {
    const takesValue = new Set(valued.split(' ').filter(Boolean));
    for (let index = 0; index < words.length; index++) {
      const word = words[index];
      if (!word) continue;
      const [flag, dashes, name = ''] = /^(--?)([a-z][\w.-]*)/i.exec(word.text) ?? [];
      if (flag === undefined) {
        this.operands.push(word);
        continue;
      }
      let option = { name, end: flag.length };
      if (!takesValue.has(name) && dashes === '-') {
        // In MySQL's `-psecret`, what follows the p is no option.
        const letters = clusters ? [...(takesValue.has('p') ? name : name.replace(/p.*/, ''))] : [name.charAt(0)];
        const at = letters.findIndex((letter) => takesValue.has(letter));
        option = { name: letters[at] ?? '', end: at + 2 };
      }
      if (!takesValue.has(option.name)) continue;
      const from = option.end + (word.text[option.end] === '=' ? 1 : 0);
      const value = word.text.length > option.end ? sliceMapped(word, from) : words[++index];
      if (value) this.given.push({ name: option.name, value });
    }
  }

  all(names = ''): MappedText[] {
    return this.given.filter(({ name }) => names.split(' ').includes(name)).map(({ value }) => value);
  }

  text(names = ''): string | undefined {
    return this.all(names).at(-1)?.text;
  }

  /** The values of options that take `name=value`. */
  settings(names = ''): Record<string, string> {
    return settingsIn(this.all(names).map(({ text }) => text));
  }
}

export function settingsIn(pairs: string[]): Record<string, string> {
  return Object.fromEntries(
    pairs.flatMap((pair) => {
      const at = pair.indexOf('=');
      return at > 0 ? [[pair.slice(0, at).trim(), pair.slice(at + 1)]] : [];
    }),
  );
}
