import { groupBy } from '../../model/groupBy';
import type { JobContext } from '../flow/JobContext';
import { Unfolding } from '../flow/Unfolding';
import type { XmlElement } from '../syntax/XmlElement';
import type { Folder } from './Folder';
import { Instance } from './Instance';

/** The instance and port at one end of a connector. */
type End = [instance: Instance | undefined, port: string];

/** A mapping's instances, connected, with each mapplet's own in its place. `sessions` override, the weakest first. */
export function instancesOf(
  mapping: XmlElement,
  folder: Folder,
  sessions: XmlElement[],
  context: JobContext,
): Instance[] {
  const overrides = groupBy(
    sessions.flatMap((session) => [...session.all('SESSTRANSFORMATIONINST'), ...session.all('SESSIONEXTENSION')]),
    (override) => override.attribute('SINSTANCENAME'),
  );
  const all: Instance[] = [];
  const unfolding = new Unfolding(context);

  function unfold(holder: XmlElement, home: Folder, scope: string): Map<string, Instance> {
    const local = new Map(holder.all('TRANSFORMATION').map((xml) => [xml.attribute('NAME'), xml]));
    const instances = new Map<string, Instance>();
    const mappletEnds = new Map<string, (port: string) => End>();
    for (const xml of holder.all('INSTANCE')) {
      const [name, kind, used] = [xml.attribute('NAME'), xml.attribute('TYPE'), xml.attribute('TRANSFORMATION_NAME')];
      const found = home.find(kind, used, xml.attribute('DBDNAME'));
      // A mapplet may list its own ports as one of its instances.
      if (found?.xml === holder) continue;
      if (kind === 'MAPPLET' && found && unfolding.allows(xml.span)) {
        mappletEnds.set(name, endsOfMapplet(found.xml, unfold(found.xml, found.folder, `${scope}${name}.`)));
        continue;
      }
      const inline =
        kind === 'TRANSFORMATION' && (xml.attribute('REUSABLE') !== 'YES' || !found) ? local.get(used) : undefined;
      const definition = inline ?? found?.xml;
      // A source or a target is known by its name, and its columns by the connectors.
      if (!definition && kind !== 'SOURCE' && kind !== 'TARGET')
        context.report('missing-definition', xml.span, { name: used });
      const instance = new Instance(
        scope,
        xml,
        definition ?? xml.get(''),
        home.realName(used),
        overrides.get(scope + name) ?? [],
      );
      instances.set(name, instance);
      all.push(instance);
    }

    const endOf = (name: string, port: string): End => mappletEnds.get(name)?.(port) ?? [instances.get(name), port];
    for (const connector of holder.all('CONNECTOR')) {
      const [from, fromPort] = endOf(
        connector.attribute('FROMINSTANCE'),
        connector.attribute('FROMFIELD').toLowerCase(),
      );
      const [to, toPort] = endOf(connector.attribute('TOINSTANCE'), connector.attribute('TOFIELD').toLowerCase());
      if (!from || !to) continue;
      from.connectedOutputs.add(fromPort);
      to.inputs.set(toPort, { from, port: fromPort, span: connector.span });
    }
    for (const instance of instances.values()) {
      for (const source of instance.xml.all('ASSOCIATED_SOURCE_INSTANCE')) {
        const associated = instances.get(source.attribute('NAME'));
        if (associated) instance.associatedSources.push(associated);
      }
    }
    return instances;
  }

  unfold(mapping, folder, '');
  return all;
}

/** Each port of a mapplet stands for a port of one of its Input or Output transformations. */
function endsOfMapplet(mapplet: XmlElement, inner: Map<string, Instance>): (port: string) => End {
  const facade = mapplet.all('TRANSFORMATION').find((xml) => xml.attribute('TYPE') === 'Mapplet');
  const ports = new Map(facade?.all('TRANSFORMFIELD').map((port) => [port.attribute('NAME').toLowerCase(), port]));
  const borders = [...inner.values()].filter(({ type }) => /^(in|out)put transformation$/.test(type));
  return (name) => {
    const port = ports.get(name);
    const innerName = port?.attribute('REF_FIELD').toLowerCase() || name;
    const border = inner.get(port?.attribute('MAPPLETGROUP') ?? '');
    return [border ?? borders.find(({ ports }) => ports.some((one) => one.name === innerName)), innerName];
  };
}
