/** Writes small PowerCenter exports for tests. */
export function tag(name, attributes, ...children): string {
  const escaped = (value) =>
    String(value)
      .replaceAll('&', '&amp;')
      .replaceAll('<', '&lt;')
      .replaceAll('>', '&gt;')
      .replaceAll('"', '&quot;')
      .replaceAll('\n', '&#xD;&#xA;');
  const opening = [name, ...Object.entries(attributes).map(([key, value]) => `${key} ="${escaped(value)}"`)].join(' ');
  return children.length > 0 ? `<${opening}>\n${children.flat().join('\n')}\n</${name}>` : `<${opening}/>`;
}

export function powermart(...objects): string {
  const folder = tag('FOLDER', { NAME: 'loads' }, ...objects);
  return `<!DOCTYPE POWERMART SYSTEM "powrmart.dtd">\n${tag('POWERMART', {}, tag('REPOSITORY', {}, folder))}`;
}

export function source(NAME, columns, attributes = {}): string {
  const fields = columns.split(' ').map((column) => tag('SOURCEFIELD', { NAME: column }));
  return tag('SOURCE', { NAME, DATABASETYPE: 'Oracle', OWNERNAME: 'SRC', ...attributes }, fields);
}

/** The first column is its primary key. */
export function target(NAME, columns, attributes = {}): string {
  const fields = columns
    .split(' ')
    .map((column, index) => tag('TARGETFIELD', { NAME: column, KEYTYPE: index ? '' : 'PRIMARY KEY' }));
  return tag('TARGET', { NAME, DATABASETYPE: 'Oracle', ...attributes }, fields);
}

export const port = (NAME, PORTTYPE = 'INPUT/OUTPUT', attributes = {}) =>
  tag('TRANSFORMFIELD', { NAME, PORTTYPE, ...attributes });
export const ports = (names, type?, attributes?) =>
  names
    .split(' ')
    .map((name) => port(name, type, attributes))
    .join('\n');
export const output = (name, EXPRESSION) => port(name, 'OUTPUT', { EXPRESSION });
export const setting = (NAME, VALUE, element = 'TABLEATTRIBUTE') => tag(element, { NAME, VALUE });
export const instance = (TYPE, NAME) => tag('INSTANCE', { NAME, TYPE, TRANSFORMATION_NAME: NAME });

/** A transformation with its instance. */
export function transformation(TYPE, NAME, ...children): string {
  return `${tag('TRANSFORMATION', { NAME, TYPE }, ...children)}\n${instance('TRANSFORMATION', NAME)}`;
}

/** `a b:c` connects the port a to a, and b to c. */
export function connect(FROMINSTANCE, TOINSTANCE, pairs): string {
  const ends = pairs.split(' ').map((pair) => pair.split(':'));
  return ends
    .map(([from, to = from]) => tag('CONNECTOR', { FROMINSTANCE, FROMFIELD: from, TOINSTANCE, TOFIELD: to }))
    .join('\n');
}

/** A source's instance, read by a qualifier called `sq_` and its name. */
export function qualified(name, columns, ...settings): string {
  const qualifier = transformation('Source Qualifier', `sq_${name}`, ports(columns), ...settings);
  return [instance('SOURCE', name), qualifier, connect(name, `sq_${name}`, columns)].join('\n');
}

export const mapping = (NAME, ...children) => tag('MAPPING', { NAME }, ...children);
