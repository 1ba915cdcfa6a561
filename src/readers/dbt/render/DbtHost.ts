import { BLANK, namesSecret } from '../../../model/secrets';
import type { Host } from '../../../sql/jinja/Evaluator';
import { type Interpreter, Return } from '../../../sql/jinja/Interpreter';
import { settingOf } from '../../../sql/jinja/renderTemplate';
import type { Macro } from '../../../sql/jinja/syntax';
import {
  type Callable,
  callable,
  type Dict,
  type Entity,
  entity,
  type Named,
  textOf,
  Unknown,
  type Value,
} from '../../../sql/jinja/value';
import { parseYaml } from '../parseYaml';
import type { Project, Table } from '../project';
import { at, configure, dictAt } from '../settings';
import { TARGET_DATABASE, TARGET_SCHEMA } from '../tableNames';
import { Assumptions } from './Assumptions';
import { modelOf, type Subject, targetOf } from './describeRun';
import { Effects } from './Effects';
import type { Gap, Knowledge } from './Gaps';
import type { Library } from './Library';
import { PYTHON_FUNCTIONS } from './pythonFunctions';
import { relationOf } from './relation';
import { adapterOf, apiOf, helpersOf, type Warehouse } from './warehouse';

/** A project's own versions of these answer by where and how dbt is run. */
const NEVER_OVERRIDDEN = new Set(['ref', 'source', 'is_incremental']);

/** The names that dbt gives to the Jinja of one resource. */
export class DbtHost implements Host, Warehouse {
  effects = new Effects();
  readonly assumptions = new Assumptions();
  /** The resource's configuration, with what its `config(…)` calls have added. */
  config: Dict;
  readonly adapter: string;
  private interpreter?: Interpreter;
  private readonly names = new Map<string, Value>();

  constructor(
    readonly library: Library,
    readonly project: Project,
    private readonly resource: Subject,
    private readonly variables: Record<string, string>,
    readonly quote = '"',
  ) {
    this.config = new Map(resource.config);
    // Packages that test for the adapter all have a branch for PostgreSQL.
    this.adapter = library.rootOf(project).adapter ?? 'postgres';
  }

  /** Starts a rendering of the resource's code, or after that of one of its hooks. */
  begin(interpreter: Interpreter, isHook = false): void {
    this.interpreter = interpreter;
    this.names.clear();
    // Hooks go through the graph to grant, mask and log, none of which moves data.
    if (isHook) this.names.set('graph', entity({ nodes: new Map(), sources: new Map() }));
    else this.config = new Map(this.resource.config);
  }

  lookup(name: string): Value {
    if (!this.names.has(name)) this.names.set(name, this.find(name));
    return this.names.get(name);
  }

  callMissing(name: string, args: Value[], named: Named): Value {
    return this.gap({ kind: 'macro', name, args: args.concat(Array.from(named.values())) });
  }

  gap(gap: Gap, knows?: Knowledge): Unknown {
    return this.effects.gaps.open(gap, this.interpreter?.span ?? [0, 0], knows);
  }

  columnsOf(table: Table | undefined, except: string[]): Value[] {
    const excluded = new Set(except.map((name) => name.toLowerCase()));
    if (table?.columns) return table.columns.filter((name) => !excluded.has(name));
    const name = this.effects.gaps.named(table?.identifier ?? 'table');
    return this.assumptions.columnsOf(name).list(except, (gap, knows) => this.gap(gap, knows));
  }

  dispatch(name: string, namespace?: string): Value {
    const macro = this.library.dispatched(this.project, name, namespace);
    return this.bound(macro) ?? ((args, named) => this.callMissing(name, args, named));
  }

  /** A setting may itself hold Jinja. */
  expand(value: Value): Value {
    const isTemplate = typeof value === 'string' && /\{[{%]/.test(value);
    return isTemplate ? this.interpreter?.expand(this.library.template(value)) : value;
  }

  /** The model, seed or snapshot that `ref` would find. */
  tableFor(name: string, packageName?: string): Table | undefined {
    return this.library.find(this.project, packageName, ({ refs }) => refs.get(name));
  }

  private find(name: string): Value {
    const call = NEVER_OVERRIDDEN.has(name) ? undefined : this.bound(this.library.macro(this.project, name));
    const builtIn = call ? undefined : this.builtIn(name);
    if (builtIn !== undefined || !this.library.isPackage(name)) return call ?? builtIn;
    return { call, attribute: (key) => this.bound(this.library.packageMacro(this.project, name, key)) };
  }

  private builtIn(name: string): Value {
    switch (name) {
      case 'ref':
        return (args, named) => this.ref(args, named);
      case 'source':
        return callable('source_name table_name', (source, table) => this.source(textOf(source), textOf(table)));
      case 'var':
        return this.variable();
      case 'env_var':
        return callable('var default', (key, otherwise) =>
          namesSecret(textOf(key)) ? BLANK : this.given(textOf(key), otherwise, String),
        );
      case 'config':
        return this.configuration();
      case 'this':
        return relationOf(this.resource.table, this.quote);
      case 'is_incremental':
        return () => this.config.get('materialized') !== 'view' && new Unknown('is_incremental', 'False');
      case 'return':
        return ([value]) => {
          throw new Return(value);
        };
      case 'render':
        return ([text]) => this.expand(text);
      case 'run_query':
        return callable('sql', (sql) => this.effects.queries.add(textOf(sql)) && this.queryResult());
      case 'load_result':
        return () => this.queryResult();
      case 'graph':
      case 'results':
      case 'schemas':
      case 'selected_resources':
      case 'invocation_args_dict':
        return new Unknown(name);
      case 'builtins':
        return { attribute: (key) => this.builtIn(key) };
      case 'context':
        return { attribute: (key) => this.lookup(key) };
      case 'target':
        return targetOf(this.library.rootOf(this.project), this.adapter);
      case 'model':
        return modelOf(this.resource, this.project, this.config);
      case 'project_name':
        return this.library.rootOf(this.project).name;
      case 'database':
        return TARGET_DATABASE;
      case 'schema':
        return this.resource.table.schema ?? TARGET_SCHEMA;
      case 'adapter':
        return adapterOf(this);
      case 'api':
        return apiOf(this);
      case '_warehouse':
        return helpersOf(this);
      default:
        return PYTHON_FUNCTIONS.get(name);
    }
  }

  /** Named after the resource, so that the tables that two models look up are not taken for one. */
  private queryResult(): Unknown {
    return this.gap({ kind: 'value', name: `query_of_${this.resource.name}` });
  }

  private bound(macro: Macro | undefined): Callable | undefined {
    return macro && this.interpreter?.bind(macro);
  }

  private ref(args: Value[], named: Named): Value {
    const [model = '', packageName] = args.slice(0, 2).map(textOf).reverse();
    const name = args.length === 0 ? textOf(named.get('model_name')) : model;
    const version = named.get('version') ?? named.get('v') ?? null;
    const key = version === null ? name : `${name}.v${textOf(version)}`;
    const found = this.tableFor(key, packageName) ?? this.tableFor(key);
    return this.mention(found, { identifier: key.replace('.v', '_v') }, key);
  }

  private source(source: string, table: string): Value {
    const key = `${source}.${table}`;
    const found = this.library.find(this.project, undefined, ({ sources }) => sources.get(key));
    return this.mention(found, { schema: source, identifier: table }, key);
  }

  private mention(found: Table | undefined, presumed: Table, name: string): Value {
    if (!found && !name.includes('${')) {
      this.effects.findings.push({ code: 'dbt-not-found', params: { name }, offset: this.interpreter?.span[0] ?? 0 });
    }
    if (!name.includes('${')) this.effects.mentioned.add(found ?? presumed);
    return relationOf(found ?? presumed, this.quote);
  }

  private variable(): Entity {
    const { vars } = this.project;
    const parse = (text: string) => (/^[[{]/.test(text) && parseYaml(text).value) || settingOf(text);
    return {
      ...entity({ has_var: ([name]) => vars.has(name) || Object.hasOwn(this.variables, textOf(name)) }),
      call: callable('name default', (key, otherwise) => {
        const name = textOf(key);
        const value = vars.has(name) ? this.expand(vars.get(name)) : this.given(name, otherwise, parse);
        if (value === false) this.effects.switchedOff.add(name);
        return value === false ? this.assumptions.switchedOn.has(name) : value;
      }),
    };
  }

  private given(name: string, otherwise: Value, parse: (text: string) => Value): Value {
    if (Object.hasOwn(this.variables, name)) return parse(this.variables[name] ?? '');
    if (otherwise !== undefined) return otherwise;
    this.effects.placeholders.add(name);
    return new Unknown(name);
  }

  private configuration(): Entity {
    const get = callable('name default', (name, otherwise = null) => this.expand(this.config.get(name)) ?? otherwise);
    const meta = callable(
      'name default',
      (name, otherwise = null) => at(this.config, 'meta', textOf(name)) ?? otherwise,
    );
    const methods = entity({ get, require: get, meta_get: meta, meta_require: meta });
    return {
      attribute: (name) => methods.attribute(name) ?? this.config.get(name),
      call: ([settings], named) => {
        configure(configure(this.config, dictAt(settings)), named);
        if (this.config.get('enabled') === false) this.assumptions.switchOn(this.effects.switchedOff);
        return '';
      },
    };
  }
}
