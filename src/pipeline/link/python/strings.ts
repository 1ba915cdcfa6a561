/** Python's strings: their methods, and the ways to format them. */
import { escapeRegExp } from '../../../model/escapeRegExp';
import { type MappedText, sliceMapped } from '../../../model/mappedText';
import { concatenate, type Datum, knownText, textDatum, textOf, UNKNOWN } from '../datum';
import {
  booleanOf,
  fillText,
  joinWith,
  listOf,
  madeFrom,
  recased,
  splitText,
  stringOf,
  wordsOf,
} from '../scripts/scriptData';
import { dataIn, type Invocation, oneOrMany } from './Invocation';
import { objectOf, PyObject } from './PyObject';

const QUOTE = textDatum("'");

/** `str(value)`, as far as SQL could use it. */
export function shown(value: Datum, depth = 0): Datum {
  if (value.kind === 'list' && depth === 0) {
    return concatenate([
      textDatum('('),
      joinWith(
        value.items.map((item) => quoted(shown(item, 1))),
        textDatum(', '),
      ),
      textDatum(')'),
    ]);
  }
  return objectOf(value, PyObject)?.shown() ?? (value.kind === 'null' ? UNKNOWN : value);
}

export function quoted(value: Datum): Datum {
  return value.kind === 'text' && value.number ? value : concatenate([QUOTE, value, QUOTE]);
}

export function joinStrings(parts: Datum[]): Datum {
  return madeFrom(parts, concatenate(parts.map((part) => shown(part))));
}

/** What stands for a key of something unknown, or one that a dict lacks. */
function entryOf(values: Datum | undefined, key: string): Datum {
  return (values?.kind === 'map' ? values.entries.get(key) : undefined) ?? { kind: 'unknown', name: key };
}

/** `'%s and %(name)s' % values`. */
export function percentFormat(text: MappedText, values: Datum): Datum {
  const rest = oneOrMany(values).toReversed();
  return fillText(text, /%%|%(?:\((\w+)\))?[-+#0\d.]*([sdrif])/g, ([, key, type]) => {
    if (type === undefined) return textDatum('%');
    const value = shown(key === undefined ? (rest.pop() ?? UNKNOWN) : entryOf(values, key));
    return type === 'r' ? quoted(value) : value;
  });
}

const FIELD = /\{\{|\}\}|\{([\p{L}\d_]*)((?:\.\w+|\[\w+\])*)(!r)?(?:![sa])?(?::[^{}]*)?\}/gu;

async function format(text: MappedText, call: Invocation): Promise<Datum> {
  const values: Datum[] = [];
  let position = 0;
  for (const [found, key, path = '', repr] of text.text.matchAll(FIELD)) {
    let value: Datum = textDatum(found.charAt(0));
    if (key !== undefined) {
      const given = /^\d*$/.test(key) ? call.args[key === '' ? position++ : Number(key)] : call.named.get(key);
      value = given ?? { kind: 'unknown', name: /^\d*$/.test(key) ? undefined : key };
    }
    for (const step of path.match(/\w+/g) ?? []) {
      const object = objectOf(value, PyObject);
      value =
        (object
          ? dataIn(await object.attribute(step, call))[0]
          : value.kind === 'list'
            ? value.items[Number(step)]
            : undefined) ?? entryOf(value, step);
    }
    values.push(repr ? quoted(shown(value)) : shown(value));
  }
  values.reverse();
  // The braces of an unknown part, `${name}`, are no field.
  return fillText(text, FIELD, ({ 1: key, index }) => {
    const value = values.pop();
    return text.text[index - 1] === '$' && key && !call.named.has(key) ? undefined : value;
  });
}

/** `Template(text).substitute(…)` and Jinja's `render(…)`. What has no value stays for the SQL reader. */
function fillTemplate(text: MappedText, values: ReadonlyMap<string, Datum>): Datum {
  return fillText(text, /\$\{(\w+)\}|\$(\w+)|\{\{-?\s*([\w.]+)\s*-?\}\}/g, ([, braced, bare = braced, path = bare]) => {
    const [head = '', ...keys] = (path ?? '').split('.');
    const value = values.get(head);
    return value && shown(keys.reduce(entryOf, value));
  });
}

export async function stringMethod(self: Datum, name: string, call: Invocation): Promise<Datum> {
  const result = await edited(textOf(self), name, call);
  return result ? madeFrom([self], result) : UNKNOWN;
}

function edited(text: MappedText, name: string, call: Invocation): Datum | Promise<Datum> | undefined {
  const [first, second] = call.args;
  const entries = new Map([...(first?.kind === 'map' ? first.entries : []), ...call.named]);
  switch (name) {
    case 'format':
      return format(text, call);
    case 'format_map':
      return format(text, call.with([], entries));
    case 'substitute':
    case 'safe_substitute':
    case 'render':
      return fillTemplate(text, entries);
    case 'join':
      if (first?.kind === 'map') return joinWith([...first.entries.keys()].map(textDatum), textDatum(text));
      return first?.kind === 'list'
        ? joinWith(
            first.items.map((item) => shown(item)),
            textDatum(text),
          )
        : first?.kind === 'unknown'
          ? first
          : undefined;
    case 'replace':
      if (first?.kind !== 'text' || first.text.text === '') return textDatum(text);
      return fillText(text, new RegExp(escapeRegExp(first.text.text), 'g'), () => shown(second ?? UNKNOWN));
    case 'strip':
    case 'lstrip':
    case 'rstrip':
      return textDatum(stripped(text, name, knownText(first) ?? ' \t\r\n'));
    case 'upper':
    case 'lower':
      return recased(text, name === 'upper');
    case 'splitlines':
      return listOf(splitText(text, /\r?\n/g).map(textDatum));
    case 'split':
    case 'rsplit':
      return listOf(
        (stringOf(first) === '' ? wordsOf(text) : splitText(text, new RegExp(escapeRegExp(stringOf(first)), 'g'))).map(
          textDatum,
        ),
      );
    case 'startswith':
    case 'endswith': {
      const [whole, part] = [knownText(textDatum(text)), knownText(first)];
      return booleanOf(
        part === undefined ? undefined : name === 'endswith' ? whole?.endsWith(part) : whole?.startsWith(part),
      );
    }
    case 'encode':
    case 'decode':
    case 'as_string':
    case 'bindparams':
    case 'execution_options':
    case 'zfill':
      return textDatum(text);
    default:
      return undefined;
  }
}

function stripped(text: MappedText, name: string, letters: string): MappedText {
  let [start, end] = [0, text.text.length];
  while (name !== 'rstrip' && start < end && letters.includes(text.text.charAt(start))) start++;
  while (name !== 'lstrip' && end > start && letters.includes(text.text.charAt(end - 1))) end--;
  return sliceMapped(text, start, end);
}
