import { groupBy } from '../../model/groupBy';
import type { XmlElement } from '../syntax/XmlElement';

/** One folder of an export. Its objects may be shortcuts to those of another. */
export class Folder {
  private readonly objects: Map<string, XmlElement[]>;

  constructor(
    readonly xml: XmlElement,
    private readonly folders: Map<string, Folder>,
  ) {
    this.objects = groupBy(xml.children, (child) => `${child.name} ${child.attribute('NAME')}`);
  }

  /** A definition, with the folder that holds it. Sources of the same name differ by their `database`. */
  find(tag: string, name: string, database = ''): { xml: XmlElement; folder: Folder } | undefined {
    const own = this.own(tag, name, database);
    if (own) return { xml: own, folder: this };
    const shortcut = this.own('SHORTCUT', name, database);
    if (!shortcut) return undefined;
    const folder = this.folders.get(shortcut.attribute('FOLDERNAME')) ?? this;
    const xml = folder.own(tag, shortcut.attribute('REFOBJECTNAME'), shortcut.attribute('REFERENCEDDBD'));
    return xml && { xml, folder };
  }

  /** The name of what a shortcut leads to, even where that was not exported. */
  realName(name: string): string {
    return this.own('SHORTCUT', name, '')?.attribute('REFOBJECTNAME') ?? name;
  }

  private own(tag: string, name: string, database: string): XmlElement | undefined {
    const candidates = this.objects.get(`${tag} ${name}`) ?? [];
    return candidates.find((candidate) => candidate.attribute('DBDNAME') === database) ?? candidates[0];
  }
}
