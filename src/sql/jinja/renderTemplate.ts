import { joinMapped, type MappedText, originOf, piecesOf, sliceMapped, standIn } from '../../model/mappedText';
import type { Finding } from '../../model/reading';
import type { Host } from './Evaluator';
import { parseTemplate } from './parseTemplate';
import { renderBranches } from './renderBranches';
import type { Node } from './syntax';
import { callable, textOf, Unknown, type Value } from './value';

/**
 * Renders SQL with Jinja in it, outside dbt. An unknown value comes out as `${name}`, and a loop over one runs once.
 * Where a condition is unknown there are several renderings, which together show every branch. A template that cannot
 * be rendered gives none.
 */
export function renderTemplate(
  source: MappedText,
  variables: Record<string, string>,
): { renderings: MappedText[]; findings: Finding[] } {
  let template: Node[] | undefined;
  const { renderings, findings } = renderBranches(hostOf(variables), (interpreter) => {
    template ??= parseTemplate(source.text);
    return interpreter.render(template);
  });
  const distinct = new Map(renderings.map((rendering) => [rendering.text, rendering]));
  return {
    renderings: Array.from(distinct.values(), (rendering) => through(source, rendering)),
    findings: findings.map((finding) => ({ ...finding, offset: originOf(source, finding.offset, finding.offset)[0] })),
  };
}

function hostOf(variables: Record<string, string>): Host {
  const given = (name: string) => (Object.hasOwn(variables, name) ? settingOf(variables[name] ?? '') : undefined);
  const named = (name: string): Value => given(name) ?? new Unknown(name, undefined, true);
  const setting = callable(
    'name default',
    (name, otherwise) => given(textOf(name)) ?? otherwise ?? named(textOf(name)),
  );
  return {
    lookup: named,
    callMissing: (name, args, keywords) =>
      /^(env_)?var$|\.get$/.test(name) ? setting(args, keywords) : new Unknown(name),
  };
}

/** Variables are given as text, but `{% if full %}` must not hold for "false". */
export function settingOf(text: string): Value {
  if (/^(true|false)$/i.test(text)) return text.length === 4;
  return String(Number(text)) === text ? Number(text) : text;
}

/** Maps a rendering of `source.text` on to the file that `source` came from. */
export function through(source: MappedText, rendered: MappedText): MappedText {
  return joinMapped(
    piecesOf(rendered).map(({ text: part, origin: [start, end] }) => {
      const unchanged = part === source.text.slice(start, end);
      return unchanged ? sliceMapped(source, start, end) : standIn(part, originOf(source, start, end));
    }),
  );
}
