import type { Span } from '../../model/lineage';
import { type MappedText, standIn } from '../../model/mappedText';
import type { XmlElement } from '../syntax/XmlElement';

export interface Port {
  /** In lower case. */
  name: string;
  /** Such as `INPUT/OUTPUT`, `LOOKUP/RETURN/OUTPUT` or `LOCAL VARIABLE`. */
  type: string;
  xml: XmlElement;
}

export interface Connector {
  from: Instance;
  port: string;
  span: Span;
}

/** One use of a source, a target or a transformation in a mapping. */
export class Instance {
  readonly span: Span;
  /** In lower case: `source definition`, `lookup procedure`. */
  readonly type: string;
  readonly ports: Port[];
  /** By the port that each leads to. */
  readonly inputs = new Map<string, Connector>();
  readonly connectedOutputs = new Set<string>();
  readonly associatedSources: Instance[] = [];
  private readonly settings: Map<string, XmlElement>;

  /**
   * @param scope is empty, or the names of the mapplet instances around it: `mplt_rates.`
   * @param overrides are a session's settings for it, the weakest first.
   */
  constructor(
    readonly scope: string,
    readonly xml: XmlElement,
    readonly definition: XmlElement,
    readonly definitionName: string,
    overrides: XmlElement[],
  ) {
    this.span = xml.span;
    const kind = xml.attribute('TYPE');
    const isDataset = kind === 'SOURCE' || kind === 'TARGET';
    const type = isDataset
      ? `${kind} definition`
      : definition.attribute('TYPE') || xml.attribute('TRANSFORMATION_TYPE');
    this.type = type.toLowerCase();
    this.ports = fieldsOf(definition, isDataset ? `${kind}FIELD` : 'TRANSFORMFIELD').map((field) => ({
      name: field.attribute('NAME').toLowerCase(),
      type: field.attribute('PORTTYPE'),
      xml: field,
    }));
    const settings = [
      ...definition.all('TABLEATTRIBUTE'),
      ...xml.all('TABLEATTRIBUTE'),
      ...overrides.flatMap((override) => [...override.all('ATTRIBUTE'), ...override.all('PARTITION', 'ATTRIBUTE')]),
    ].filter((setting) => setting.attribute('VALUE').trim());
    this.settings = new Map(settings.map((setting) => [setting.attribute('NAME').toLowerCase(), setting]));
  }

  get name(): string {
    return this.scope + this.xml.attribute('NAME');
  }

  /** By its name in lower case. */
  setting(name: string): MappedText {
    return this.settings.get(name)?.mappedAttribute('VALUE') ?? standIn('', this.span);
  }

  portsOf(type: string): Port[] {
    return this.ports.filter((port) => port.type.includes(type));
  }
}

/** A COBOL source nests its fields in groups. */
function fieldsOf(definition: XmlElement, tag: string): XmlElement[] {
  const fields: XmlElement[] = [];
  const pending = definition.all(tag).reverse();
  for (let field = pending.pop(); field; field = pending.pop()) {
    const inner = field.all(tag);
    if (inner.length === 0) fields.push(field);
    for (const member of inner.reverse()) pending.push(member);
  }
  return fields;
}
