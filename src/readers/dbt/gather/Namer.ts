import { Guesses } from '../../../sql/jinja/Guesses';
import { Interpreter } from '../../../sql/jinja/Interpreter';
import { parseTemplate } from '../../../sql/jinja/parseTemplate';
import type { Node } from '../../../sql/jinja/syntax';
import { type Dict, textOf, Unknown, type Value } from '../../../sql/jinja/value';
import { literalCalls } from '../literalCalls';
import type { Project, Resource, Table, Workspace } from '../project';
import { DbtHost } from '../render/DbtHost';
import type { Subject } from '../render/describeRun';
import { Library } from '../render/Library';
import { withoutTarget } from '../tableNames';

const NAMING = /\b(?:alias|schema|target_schema|enabled)\b|\*\*|config\s*\(\s*\w+\s*[()]/;

/** Renders as much Jinja as it takes to know what everything is called, which every `ref` needs. */
export class Namer {
  private readonly library: Library;
  /** A model may leave its configuration to a macro. */
  private readonly macrosConfigure: boolean;

  constructor(
    workspace: Workspace,
    private readonly variables: Record<string, string>,
  ) {
    this.library = new Library(workspace);
    this.macrosConfigure = workspace.macroFiles.some((text) => /\bconfig\s*\(/.test(text) && NAMING.test(text));
  }

  /** A setting as text, with its Jinja rendered. */
  setting(project: Project, value: Value): string | undefined {
    if (typeof value !== 'string' || !value.includes('{')) return plainText(value);
    const { host } = this.start(project, { kind: 'source', name: '', table: { identifier: '' }, config: new Map() });
    const text = plainText(quietly(() => host.expand(value)));
    return text && host.effects.gaps.named(text);
  }

  /** What a model's or a snapshot's own `config(…)` calls set. */
  ownConfig(project: Project, resource: Resource, text: string): Dict {
    const last = text.lastIndexOf('config');
    const statesName = last >= 0 && NAMING.test(text);
    if (!statesName && !(this.macrosConfigure && !/\bconfig\s*\(/.test(text))) return new Map();
    const { host, interpreter } = this.start(project, { ...resource, config: new Map() });
    const wanted = (node: Node) =>
      (!statesName || node.span[0] <= last) && (node.kind !== 'block' || node.name === resource.name);
    const rendered =
      resource.code?.language === 'jinja' && quietly(() => interpreter.render(parseTemplate(text).filter(wanted)));
    if (!rendered) quietly(() => interpreter.render(literalCalls(text)));
    return host.config;
  }

  /** As the project states it: `generate_schema_name` and its kin depend on where dbt is run, and are left out. */
  tableOf(project: Project, config: Dict, name: string): Table {
    const stated = this.setting(project, config.get('target_schema') ?? config.get('schema'));
    return { schema: withoutTarget([stated ?? ''])[0], identifier: this.setting(project, config.get('alias')) ?? name };
  }

  private start(project: Project, resource: Subject) {
    const host = new DbtHost(this.library, project, resource, this.variables);
    const interpreter = new Interpreter(host, new Guesses());
    host.begin(interpreter);
    return { host, interpreter };
  }
}

function plainText(value: Value): string | undefined {
  const isText = ['string', 'number', 'boolean'].includes(typeof value) || value instanceof Unknown;
  return (isText && textOf(value).trim()) || undefined;
}

/** What goes wrong in a model is reported when its file is read. */
function quietly<T>(render: () => T): T | undefined {
  try {
    return render();
  } catch {
    return undefined;
  }
}
