/** Writes small Kettle files for tests. An object is elements, and an array repeats its element. */
export function elements(settings): string {
  return Object.entries(settings)
    .flatMap(([tag, values]) => [values].flat().map((value) => `<${tag}>${content(value)}</${tag}>`))
    .join('\n');
}

function content(value): string {
  return typeof value === 'object' ? elements(value) : String(value).replaceAll('&', '&amp;').replaceAll('<', '&lt;');
}

const CONNECTIONS = [
  { name: 'shop', type: 'MYSQL', database: 'shop', password: 'hunter2' },
  { name: 'dw', type: 'POSTGRESQL', database: 'dw' },
];

/** `a>b` is a hop, and `a!b` a disabled one. By default each step leads to the next. */
function hopsOf(nodes, hops = nodes.slice(1).map(({ name }, index) => `${nodes[index].name}>${name}`)) {
  return hops.map((hop) => ({
    from: hop.split(/[>!]/)[0],
    to: hop.split(/[>!]/)[1],
    enabled: hop.includes('>') ? 'Y' : 'N',
  }));
}

/** A step is named after its type, unless it has a name. */
export function transformation(steps, hops?, info = {}): string {
  const step = steps.map((one) => ({ name: one.type, ...one }));
  return elements({
    transformation: {
      info: { name: 'load', ...info },
      connection: CONNECTIONS,
      order: { hop: hopsOf(step, hops) },
      step,
    },
  });
}

export function job(entries, hops?): string {
  const entry = [{ name: 'START', type: 'SPECIAL', start: 'Y' }, ...entries];
  return elements({
    job: { name: 'nightly', connection: CONNECTIONS, entries: { entry }, hops: { hop: hopsOf(entry, hops) } },
  });
}

export const tableInput = (sql, name = 'TableInput') => ({ name, type: 'TableInput', connection: 'shop', sql });
export const tableOutput = (table = 't', name = 'TableOutput') => ({
  name,
  type: 'TableOutput',
  connection: 'dw',
  table,
});
