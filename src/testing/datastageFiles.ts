/** Writes small DataStage exports for tests. In a record, an array is a collection of subrecords. */

/** Makes a job's records from its stages, and its links as `[from, to, name, columns, settings of its pins]`. */
export function records(stages, links) {
  const pinsAt = (end, stage, side) =>
    links.flatMap((link, index) => (link[end] === stage ? `${side}${index}` : [])).join('|');
  return [
    ...Object.entries<object>(stages).map(([id, stage]) => ({
      Identifier: id,
      OLEType: 'CCustomStage',
      Name: id,
      InputPins: pinsAt(1, id, 'in'),
      OutputPins: pinsAt(0, id, 'out'),
      ...stage,
    })),
    ...links.flatMap(([from, to, Name, columns = [], { output = {}, input = {} } = {}], index) => [
      {
        Identifier: `out${index}`,
        OLEType: 'CCustomOutput',
        Name,
        Partner: `${to}|in${index}`,
        Columns: columns.map(column),
        ...output,
      },
      { Identifier: `in${index}`, OLEType: 'CCustomInput', Name, Partner: `${from}|out${index}`, ...input },
    ]),
  ];
}

/** `name` or `name=derivation`. */
function column(written) {
  if (typeof written !== 'string') return written;
  const [, Name, Derivation] = /^([^=]*)=?(.*)$/s.exec(written) ?? [];
  return { Name, Derivation };
}

export const properties = (values) => Object.entries(values).map(([Name, Value]) => ({ Name, Value }));

/** A parallel stage's list of values. */
export const list = (...entries) =>
  `\\(2)\\(2)0${entries.map(([name, value]) => `\\(1)\\(3)${name}\\(2)${value}\\(2)0`).join('')}`;

export function connector(usage) {
  const settings = Object.entries(usage).map(([name, value]) => `<${name}><![CDATA[${value}]]></${name}>`);
  const XMLProperties = `<Properties><Connection><Password>hunter2</Password></Connection><Usage>${settings.join('')}</Usage></Properties >`;
  return { StageType: 'OracleConnectorPX', Properties: properties({ XMLProperties }) };
}

export const table = (TableName) => connector({ GenerateSQL: 1, TableName });

/** Each section is `[kind, identifier, records]`, with its kind as XML names it. */
export function dsx(...sections): string {
  const block = (keyword, record) => {
    const lines = Object.entries(record).flatMap(([name, value]) => {
      if (Array.isArray(value)) return [`${name} "C${name}"`, ...value.map((sub) => block('DSSUBRECORD', sub))];
      const text = String(value);
      return text.includes('\n') ? `${name} =+=+=+=\n${text}\n=+=+=+=` : `${name} "${text.replaceAll('"', '\\"')}"`;
    });
    return `BEGIN ${keyword}\n${lines.join('\n')}\nEND ${keyword}`;
  };
  const written = sections.map(([kind, id, all]) => {
    const keyword = `DS${kind.toUpperCase()}`;
    return `BEGIN ${keyword}\nIdentifier "${id}"\n${all.map((record) => block('DSRECORD', record)).join('\n')}\nEND ${keyword}`;
  });
  return `BEGIN HEADER\nCharacterSet "CP1252"\nEND HEADER\n${written.join('\n')}\n`;
}

export function exportXml(...sections): string {
  const contents = (record) =>
    Object.entries(record)
      .map(([name, value]) =>
        Array.isArray(value)
          ? `<Collection Name="${name}">${value.map((sub) => `<SubRecord>${contents(sub)}</SubRecord>`).join('\n')}</Collection>`
          : `<Property Name="${name}">${String(value).replaceAll('&', '&amp;').replaceAll('<', '&lt;')}</Property>`,
      )
      .join('\n');
  const record = ({ Identifier, OLEType = 'C', ...rest }) =>
    `<Record Identifier="${Identifier}" Type="${OLEType.slice(1)}">${contents(rest)}</Record>`;
  const written = sections.map(
    ([kind, id, all]) => `<${kind} Identifier="${id}">${all.map(record).join('\n')}</${kind}>`,
  );
  return `<?xml version="1.0"?>\n<DSExport>\n${written.join('\n')}\n</DSExport>`;
}
