import { standIn, verbatim } from '../../model/mappedText';
import type { Step, Task } from '../../model/program';
import { embeddedShell } from '../flow/embeddedShell';
import { JobContext } from '../flow/JobContext';
import { scheduledTasks, type Work } from '../flow/scheduledTasks';
import { Unfolding } from '../flow/Unfolding';
import type { Reader } from '../format';
import { parseXml } from '../syntax/parseXml';
import type { XmlElement } from '../syntax/XmlElement';
import { Folder } from './Folder';
import type { InformaticaProject } from './gatherInformatica';
import { instancesOf } from './instancesOf';
import { mappingSteps } from './mappingSteps';
import { addOwners } from './owners';

/** `$$NAME`, and the session's and server's own, which have one `$`. Each goes by its name without the dollars. */
const VARIABLE = /\$\{(\w+)\}|\$\$(\w+)|(?<![\w$])\$((?:PM|Param|InputFile|OutputFile|LookupFile|Source|Target)\w*)/gi;

/** Reads a PowerCenter XML export. */
export const readInformatica: Reader = async (text, options, claim) => {
  const { root, findings } = parseXml(verbatim(text));
  const given = Object.entries(options.variables).map(([name, value]) => [withoutDollars(name), value]);
  const context = new JobContext({ ...options, variables: Object.fromEntries(given) }, VARIABLE);
  context.absorb({ findings });
  const folders = new Map<string, Folder>();
  const all = root.all('POWERMART', 'REPOSITORY', 'FOLDER').map((xml) => new Folder(xml, folders));
  for (const folder of all) folders.set(folder.xml.attribute('NAME'), folder);
  const reader = new ExportReader(context, claim?.context as InformaticaProject | undefined);
  return context.reading(await reader.read(all));
};

function withoutDollars(name: string): string {
  return name.replace(/^\$+/, '');
}

class ExportReader {
  /** The sessions and mappings that something has run. */
  private readonly used = new Set<XmlElement>();

  constructor(
    private readonly context: JobContext,
    private readonly project: InformaticaProject | undefined,
  ) {}

  /** A mapping is read as its sessions run it, and by itself only where the export has none. */
  async read(folders: Folder[]): Promise<Step[]> {
    const kinds: [tag: string, read: (xml: XmlElement, folder: Folder) => Promise<Work>][] = [
      ['WORKFLOW', (xml, folder) => this.workflow(xml, folder, [])],
      ['WORKLET', (xml, folder) => this.workflow(xml, folder, [])],
      ['SESSION', (xml, folder) => this.session([xml], folder, [])],
      ['MAPPING', (xml, folder) => this.loneMapping(xml, folder)],
    ];
    const tasks: Task[] = [];
    for (const [tag, read] of kinds) {
      for (const folder of folders) {
        for (const xml of folder.xml.all(tag)) {
          if (this.used.has(xml)) continue;
          tasks.push({
            kind: 'task',
            as: tag.toLowerCase(),
            name: xml.attribute('NAME'),
            ...(await read(xml, folder)),
            span: xml.span,
          });
        }
      }
    }
    return tasks;
  }

  /** `around` are the workflow and worklets that hold it, the outermost first. */
  private async workflow(
    workflow: XmlElement,
    folder: Folder,
    around: XmlElement[],
    unfolding = new Unfolding(this.context),
  ): Promise<Work> {
    this.used.add(workflow);
    const own = new Map(
      ['SESSION', 'WORKLET', 'TASK'].flatMap((tag) => workflow.all(tag)).map((xml) => [xml.attribute('NAME'), xml]),
    );
    const activities = workflow.all('TASKINSTANCE').map((instance) => {
      const [type, name] = [instance.attribute('TASKTYPE').toUpperCase(), instance.attribute('TASKNAME')];
      const definition = own.get(name) ?? folder.find(type === 'COMMAND' ? 'TASK' : type, name)?.xml;
      const read = async (): Promise<Work> => {
        if (!['SESSION', 'WORKLET', 'COMMAND'].includes(type)) return { body: [] };
        if (!definition) return this.elsewhere(name, instance);
        if (instance.attribute('ISENABLED') === 'NO') return this.disabled(definition, folder);
        if (type === 'COMMAND') return { body: await this.commands([definition], [...around, workflow]) };
        if (type === 'SESSION') return this.session([definition, instance], folder, [...around, workflow]);
        if (!unfolding.allows(instance.span)) return { body: [] };
        return this.workflow(definition, folder, [...around, workflow], unfolding);
      };
      return { as: type.toLowerCase(), name: instance.attribute('NAME'), span: instance.span, read };
    });
    const links = workflow
      .all('WORKFLOWLINK')
      .map((link) => ({ from: link.attribute('FROMTASK'), to: link.attribute('TOTASK') }));
    return { body: await scheduledTasks(activities, links) };
  }

  /** `layers` are the session, and its instance in a workflow, which may override it in turn. */
  private async session(layers: [XmlElement, ...XmlElement[]], folder: Folder, around: XmlElement[]): Promise<Work> {
    const [session] = layers;
    this.used.add(session);
    const name = session.attribute('MAPPINGNAME');
    const found = folder.find('MAPPING', name);
    if (!found) return this.elsewhere(folder.realName(name), session);
    const commands = (type: string) => {
      const components = session.all('SESSIONCOMPONENT').filter((xml) => xml.attribute('TYPE') === type);
      const tasks = components.map(
        (xml) => folder.find('TASK', xml.attribute('REFOBJECTNAME'))?.xml ?? xml.get('TASK'),
      );
      return this.commands(tasks, [...around, session]);
    };
    const before = await commands('Pre-session command');
    const steps = await this.mapping(found.xml, found.folder, layers, around);
    return { body: before.concat(steps, await commands('Post-session success command')) };
  }

  /** Its sessions may be in other exports. What they set is then placed at the mapping. */
  private async loneMapping(mapping: XmlElement, folder: Folder): Promise<Work> {
    const strays = this.project?.straySessions.get(mapping.attribute('NAME')) ?? [];
    const runs = strays.map((xml) => parseXml(standIn(xml, mapping.span)).root.children);
    const steps: Step[][] = [];
    for (const sessions of runs.length > 0 ? runs : [[]]) steps.push(await this.mapping(mapping, folder, sessions, []));
    return { body: steps.flat() };
  }

  private async mapping(
    mapping: XmlElement,
    folder: Folder,
    sessions: XmlElement[],
    around: XmlElement[],
  ): Promise<Step[]> {
    this.used.add(mapping);
    const context = this.contextIn([...around, ...sessions, mapping]);
    const rowOperation = sessions
      .flatMap((session) => session.all('ATTRIBUTE'))
      .findLast((setting) => setting.attribute('NAME') === 'Treat source rows as');
    const instances = instancesOf(mapping, folder, sessions, context);
    const steps = await mappingSteps(instances, rowOperation?.attribute('VALUE').toLowerCase() ?? '', context);
    addOwners(steps, (table) => context.text(this.project?.owners.get(table) ?? ''));
    return steps;
  }

  private commands(tasks: XmlElement[], around: XmlElement[]): Promise<Step[]> {
    const lines = tasks.flatMap((task) => task.all('VALUEPAIR')).map((line) => line.mappedAttribute('VALUE'));
    return embeddedShell(lines, this.contextIn(around));
  }

  /** A parameter file's narrowest section comes first, and declared defaults last. */
  private contextIn(nested: XmlElement[]): JobContext {
    const sections = ['global', ...nested.map((xml) => xml.attribute('NAME').toLowerCase())].reverse();
    const declared = nested
      .toReversed()
      .flatMap((xml) => [...xml.all('MAPPINGVARIABLE'), ...xml.all('WORKFLOWVARIABLE')]);
    return this.context.withDefaults([
      ...sections.flatMap((section) => this.project?.parameters.get(section) ?? []),
      ...declared.map((xml): [string, string] => [
        withoutDollars(xml.attribute('NAME')),
        xml.attribute('DEFAULTVALUE'),
      ]),
    ]);
  }

  private disabled(definition: XmlElement, folder: Folder): Work {
    this.used.add(definition);
    const mapping = folder.find('MAPPING', definition.attribute('MAPPINGNAME'));
    if (mapping) this.used.add(mapping.xml);
    return { body: [] };
  }

  /** It may have been exported to a file of its own. */
  private elsewhere(name: string, user: XmlElement): Work {
    this.context.report('defined-elsewhere', user.span, { name });
    return { body: [], calls: [name] };
  }
}
