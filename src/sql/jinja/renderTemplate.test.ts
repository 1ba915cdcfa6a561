import { describe, expect, test } from 'vitest';
import { originOf, verbatim } from '../../model/mappedText';
import { renderTemplate } from './renderTemplate';

const render = (text, variables = {}) => renderTemplate(verbatim(text), variables);
const texts = (text, variables = {}) => render(text, variables).renderings.map((rendering) => rendering.text);

describe('Jinja', () => {
  test.each([
    ['{{ 1 + 2 * 3 }} {{ 7 // 2 }} {{ -7 % 3 }} {{ 2 ** 3 }} {{ 1_000 }}', '7 3 2 8 1000'],
    ['{{ "a" ~ 1 ~ none ~ true }} {{ "a" "b" }} {{ "-" * 3 }}', 'a1NoneTrue ab ---'],
    [String.raw`{{ '\d\'\u0041' }}`, String.raw`\d'A`],
    ['{{ 1 < 2 < 3 }} {{ 3 > 2 > 2 }} {{ not 1 in [2] }} {{ "a" not in "cat" }}', 'True False True False'],
    ['{{ "" or "b" }} {{ "a" and "b" }} {{ "x" if false }}{{ "y" if false else "z" }}', 'b b z'],
    ["{{ ('a', 1) }} {{ ['a'] + ['b'] }} {{ {'a': {'b': 1}} }}", "('a', 1) ['a', 'b'] {'a': {'b': 1}}"],
    ['{{ "abcd"[1:] }} {{ "abcd"[:-1] }} {{ "abcd"[::-1] }} {{ [1, 2][-1] }} {{ [[5]].0[0] }}', 'bcd abc dcba 2 5'],
    ['{{ "%s_%d" % ("a", 1) }} {{ "{}.{n}".format("a", n="b") }} {{ "%s!" | format("a") }}', 'a_1 a.b a!'],
    ['{{ " A b ".strip().lower().replace(" ", "_") }} {{ "a.b.c".split(".", 1) }}', "a_b ['a', 'b.c']"],
    ['{{ "a.b.c".rsplit(".", 1) }} {{ ", ".join(["a", "b"]) }}', "['a.b', 'c'] a, b"],
    ['{{ ["b", "A", "B"] | unique | sort | map("upper") | join("+") }}', 'A+B'],
    ['{{ [{"n": 1}, {"n": 2}] | selectattr("n", "gt", 1) | map(attribute="n") | list }}', '[2]'],
    ['{{ ["a", "b"] | reject("in", ["a"]) | first }} {{ "" | default("d", true) }} {{ "3" | int + 1 }}', 'b d 4'],
    ['{{ 6 is divisibleby 3 }} {{ none is not none }} {{ "a" is string and [] is iterable }}', 'True False True'],
    ['{% for x in "abc" if x != "b" %}{{ loop.index }}{{ x }}{{ "," if not loop.last }}{% endfor %}', '1a,2c'],
    ['{% for k, v in {"a": 1}.items() %}{{ k }}{{ v }}{% endfor %}{% for x in [] %}{% else %}-{% endfor %}', 'a1-'],
    [
      '{% for x in range(9) %}{% if x == 1 %}{% continue %}{% elif x > 2 %}{% break %}{% endif %}{{ x }}{% endfor %}',
      '02',
    ],
    ['{% set n = 1 %}{% for x in [2] %}{% set n = x %}{% endfor %}{{ n }}', '1'],
    ['{% set ns = namespace(n=1) %}{% for x in [2] %}{% set ns.n = x %}{% endfor %}{{ ns.n }}', '2'],
    ['{% set a, b = 1, 2 %}{% set l = [] %}{% do l.append(b) %}{% do l.extend([a]) %}{{ l }}', '[2, 1]'],
    ['{% set x | upper %}a{{ 1 }}{% endset %}{{ x }}{% filter trim %} b {% endfilter %}', 'A1b'],
    [
      '{% macro m(a, b=a) %}{{ a }}{{ b }}{{ varargs }}{{ kwargs }}{% endmacro %}{{ m(1, **{"c": 3}) }}',
      "11[]{'c': 3}",
    ],
    ['{% macro m() %}({{ caller(1) }}){% endmacro %}{% call(n) m() %}x{{ n }}{% endcall %}', '(x1)'],
    ['{% with a = 1 %}{{ a }}{% endwith %}{% set comma = joiner() %}{{ comma() }}{{ comma() }}', '1, '],
    ['a {#- c -#} b {%- if true -%} c {%+ endif %} {{- "d" -}} e', 'abc de'],
    ['{% raw %}{{ a }}{% endraw %}', '{{ a }}'],
  ])('renders %s', (template, expected) => {
    expect(texts(template)).toEqual([expected]);
  });

  test('reaches nothing of JavaScript', () => {
    const probes = [
      '"".constructor',
      '[].__proto__',
      '{}.constructor',
      'range.constructor',
      'range["call"]',
      '[].length',
    ];
    expect(texts(probes.map((probe) => `{{ ${probe} is defined }}`).join(''))).toEqual(['False'.repeat(probes.length)]);
    expect(texts('{% set d = {"__proto__": 1} %}{{ d.__proto__ }} {{ toString }}')).toEqual(['1 ${toString}']);
  });

  test('maps text to itself, and a value to its tag', () => {
    const template = '{% set c = "amount" %}select {{ c }} from t';
    const [rendering] = renderTemplate(verbatim(template, 100), {}).renderings;
    const at = (word) => {
      const start = rendering.text.indexOf(word);
      return template.slice(...originOf(rendering, start, start + word.length).map((offset) => offset - 100));
    };
    expect([at('amount'), at('from t')]).toEqual(['{{ c }}', 'from t']);
  });
});

describe('an unknown value', () => {
  test.each([
    ['{{ schema | sqlsafe }}.t', ['${schema}.t']],
    ['{{ params.db | lower }}.{{ name.upper() }}', ['${params.db}.${name}']],
    ['{{ db | default("ods") }} {{ var("a") }} {{ var("b", 1) }}', ['ods ${a} 1']],
    ['in {{ days | inclause }}', ['in (${days})']],
    ['{{ macros.ds_add(ds, 1) }}', ['${macros.ds_add}']],
    ['{% for k, v in rates.items() %}{{ v }}{{ "," if not loop.last }}{% endfor %}', ['${rates}']],
    ['a{% if x %}b{% endif %}', ['ab']],
    ['{% if x == 1 %}a{% elif x == 2 %}b{% else %}c{% endif %}', ['a', 'b', 'c']],
    ['{% if x %}({% else %}[{% endif %}{% if not x %}]{% else %}){% endif %}', ['()', '[]']],
    ['{% if x %}a{% else %}{% if y %}b{% else %}c{% endif %}{% endif %}', ['a', 'b', 'c']],
    ['{% if x and false %}a{% endif %}b', ['b']],
  ])('in %s gives %j', (template, expected) => {
    expect(texts(template)).toEqual(expected);
    expect(render(template).findings).toEqual([]);
  });

  test('is known once a variable gives it', () => {
    expect(
      texts('{% if full %}a{% else %}{{ db }}{{ n + 1 }}{% endif %}', { full: 'false', db: 'ods', n: '1' }),
    ).toEqual(['ods2']);
  });

  test('yields a problem where its branches are too many', () => {
    const arms = Array.from({ length: 30 }, (_, n) => `{% elif x == ${n} %}${n}`).join('');
    expect(render(`{% if y %}${arms}{% endif %}`).findings).toMatchObject([{ code: 'template-branches' }]);
  });
});

describe('a bad template', () => {
  test.each([
    ['select {{ a b }}', 'b', 12],
    ['select {% if a %}', '{% if %}', 7],
    ['{% endfor %}', 'endfor', 3],
    ['a {# b', '{#', 2],
    ['{{ a', '…', 4],
  ])('%s names what is wrong', (template, found, offset) => {
    expect(render(template).findings).toEqual([{ code: 'template-syntax', params: { found }, offset }]);
  });

  test.each([
    ['{% for a in range(9999) %}{% for b in range(9999) %}{% endfor %}{% endfor %}', 'steps'],
    ['{{ "x" * 10 ** 9 }}', 'characters'],
    ['{{ ("x" * 99999).replace("x", "y" * 99999) }}', 'characters'],
    ['{{ (["x"] * 99999) | map("replace", "x", "y" * 999999) }}', 'characters'],
    ['{{ range(10 ** 9) }}', 'items'],
    ['{% macro m() %}{{ m() }}{% endmacro %}{{ m() }}', 'nesting'],
    ['{% set l = [] %}{% do l.append(l) %}{{ l }}', 'nesting'],
    [`{{ ${'('.repeat(5000)} }}`, 'nesting'],
  ])('stops at a limit (%#)', (template, limit) => {
    expect(render(template).findings).toMatchObject([{ code: 'template-limit', params: { limit } }]);
  });
});
