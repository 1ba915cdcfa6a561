import { namesSecret } from '../../model/secrets';
import { type Binding, joinBindings, UNBOUND, valuesIn } from './binding';
import { knownText } from './datum';
import type { Option } from './possible';
import { lastPart } from './Routines';
import type { Run } from './Run';

/** The variable, field or package variable that a dotted name starts with, and the parts that are left. */
export function variableAt(run: Run, parts: string[]): { binding: Binding; rest: string[] } | undefined {
  const head = parts[0] ?? '';
  let binding = run.scope.get(head);
  if (parts.length === 1) return binding && { binding, rest: [] };
  let used = 1;
  if (!binding) {
    // A routine's name or a block's label may stand before its variables.
    const isOwn = lastPart(run.activation.callee?.routine.name ?? '') === head || run.scope.get(`<<${head}>>`);
    const owner = isOwn ? run.scope : run.session.packages.get(head);
    binding = owner?.get(parts[1] ?? '');
    used = 2;
  }
  for (let field = binding?.fields?.get(parts[used] ?? ''); field; field = field.fields?.get(parts[used] ?? '')) {
    binding = field;
    used++;
  }
  return binding && { binding, rest: parts.slice(used) };
}

export function variableNamed(run: Run, dotted: string): ReturnType<typeof variableAt> {
  return variableAt(run, dotted.includes('.') ? dotted.split('.') : [dotted]);
}

/** Sets a variable, a record's field or a package's variable. */
export function assign(run: Run, name: string, value: Binding, how: { local?: boolean; element?: boolean } = {}): void {
  for (const { datum } of namesSecret(name) ? value.options : []) {
    const secret = knownText(datum);
    if (secret) run.root.secrets.add(secret);
  }
  const parts = name.startsWith('@') || !name.includes('.') ? [name] : name.split('.');
  const owner = parts.length > 1 && !run.scope.get(parts[0] ?? '') && run.session.packages.get(parts[0] ?? '');
  const variable = parts[owner ? 1 : 0] ?? '';
  const field = parts[owner ? 2 : 1];
  const scope = owner || (how.local ? run.scope : run.scope.holderOf(variable));
  const before = scope.variables.get(variable);
  const update = (old?: Binding) => named(how.element && old ? joinBindings([old, value]) : value, lastPart(name));
  const collection = how.element || before?.collection || value.options[0]?.datum.kind === 'list';
  if (field === undefined) {
    scope.define(variable, collection ? { ...update(before), collection } : update());
    return;
  }
  const { options, cut, values, rows, fields: inner } = update(before?.fields?.get(field));
  // Records nest one level and no more, or a recursive type would grow without end.
  const flat =
    inner &&
    new Map(
      [...inner].map(([name, each]) => [
        name,
        each.fields ? { ...UNBOUND, values: [...new Set(valuesIn(each))] } : each,
      ]),
    );
  const fields = new Map(before?.fields).set(field, { options, cut, values, rows, fields: flat });
  scope.define(variable, { options: value.options, ...before, values: undefined, fields, collection });
}

/** An unknown value goes by the first variable that holds it. */
export function named(binding: Binding, variable: string): Binding {
  // Names that start with `<` are the readers' own.
  if (variable.startsWith('<')) return binding;
  if (!binding.options.some(isNameless)) return binding;
  const name = { name: placeholderName(variable), provisional: false };
  const options = binding.options.map((option) =>
    isNameless(option) ? { ...option, datum: { ...option.datum, ...name } } : option,
  );
  return { ...binding, options };
}

function isNameless({ datum }: Option): boolean {
  return datum.kind === 'unknown' && (datum.name === undefined || datum.provisional === true);
}

export function placeholderName(variable: string): string {
  return variable.replace(/^[@:$]+/, '');
}
