/**
 * A source definition names its table's owner, but a target or a lookup does not. Left at that, the table that one
 * mapping fills and the next reads would be two.
 */
import { groupBy } from '../../model/groupBy';
import { because } from '../../model/messages/catalog';
import type { Step } from '../../model/program';
import { tableNamed } from '../flow/datasets';
import { forEachStoredTable } from '../flow/walk';
import type { XmlElement } from '../syntax/XmlElement';

/** The one owner of each source's name, unless something shows that a target of that name is another table. */
export function ownersOf(folders: XmlElement[], sessions: XmlElement[]): Map<string, string> {
  const all = (tag: string) => folders.flatMap((folder) => folder.all(tag));
  const nameOf = (xml: XmlElement, attribute = 'NAME') => xml.attribute(attribute).toLowerCase();
  const columnsOf = (xml: XmlElement) =>
    xml
      .all(`${xml.name}FIELD`)
      .map((field) => nameOf(field))
      .sort()
      .join();
  const targets = groupBy(all('TARGET'), nameOf);
  const overrides = groupBy(
    sessions.flatMap((session) => session.all('SESSTRANSFORMATIONINST')),
    (xml) => nameOf(xml, 'TRANSFORMATIONNAME'),
  );

  // A mapping from `orders` to `orders` copies between two databases, unless its session has a single connection.
  const local = new Set(sessions.filter(hasOneConnection).map((session) => nameOf(session, 'MAPPINGNAME')));
  const copied = new Set<string>();
  for (const mapping of all('MAPPING').filter((xml) => !local.has(nameOf(xml)))) {
    const instances = groupBy(mapping.all('INSTANCE'), (xml) => xml.attribute('TYPE'));
    const read = new Set(instances.get('SOURCE')?.map((xml) => nameOf(xml, 'TRANSFORMATION_NAME')));
    for (const target of instances.get('TARGET') ?? []) {
      if (read.has(nameOf(target, 'TRANSFORMATION_NAME'))) copied.add(nameOf(target, 'TRANSFORMATION_NAME'));
    }
  }

  const owners = new Map<string, string>();
  for (const [name, sources] of groupBy(all('SOURCE'), nameOf)) {
    const settings = (overrides.get(name) ?? []).flatMap((xml) => xml.all('ATTRIBUTE'));
    const overridden = settings
      .filter((xml) => xml.attribute('NAME') === 'Owner Name')
      .map((xml) => xml.attribute('VALUE'))
      .filter(Boolean);
    const [owner, another] = new Set(
      overridden.length > 0 ? overridden : sources.map((xml) => xml.attribute('OWNERNAME')),
    );
    const shapes = new Set(sources.map(columnsOf));
    const agrees = targets.get(name)?.some((target) => shapes.has(columnsOf(target))) ?? true;
    if (owner && another === undefined && agrees && !copied.has(name)) owners.set(name, owner);
  }
  return owners;
}

export function addOwners(steps: Step[], ownerOf: (table: string) => string | undefined): void {
  forEachStoredTable(steps, (table) => {
    const owner = ownerOf(table.parts.join('.'));
    if (!owner) return;
    const owned = tableNamed(table.written, owner);
    const reason = because('owner-from-source-definition', { name: table.written, table: owned.written });
    Object.assign(table, owned, { doubt: { confidence: 0.8, reason } });
  });
}

function hasOneConnection(session: XmlElement): boolean {
  const relational = session
    .all('SESSIONEXTENSION', 'CONNECTIONREFERENCE')
    .filter((xml) => xml.attribute('CONNECTIONTYPE') === 'Relational');
  return (
    new Set(
      relational
        .map((xml) => xml.attribute('CONNECTIONNAME') || xml.attribute('VARIABLE'))
        .filter((name) => !/^\$(?:Source|Target)$/.test(name)),
    ).size === 1
  );
}
