import type { ReadOptions } from '../model/reading';
import type { DialectChoice } from './DialectChoice';
import type { LinkServices } from './link/services';
import type { ReadingCache } from './ReadingCache';
import { failureFrom, perform, type ReadTask, readingFrom } from './task';

interface Project {
  texts: Map<string, string>;
  tasks: Map<string, ReadTask>;
  dialects: DialectChoice;
  variables: Record<string, string>;
  cache: ReadingCache;
}

/** The linker waits for each reading that it asks for, so these are made on its own thread. */
export function linkServices({ texts, tasks, dialects, variables, cache }: Project): LinkServices {
  const optionsFor = (path: string, asked: Partial<ReadOptions>): ReadOptions => {
    const chosen = dialects.for(path);
    const passed = Object.keys(asked.variables ?? {});
    return {
      ...tasks.get(path)?.options,
      ...asked,
      dialect: asked.dialect && asked.dialect !== 'auto' && (chosen === 'auto' || !path) ? asked.dialect : chosen,
      variables: { ...variables, ...asked.variables },
      ...(passed.length > 0 && { passed }),
    };
  };
  let sqlReader: Promise<typeof import('../sql/readSql')> | undefined;

  return {
    variables,
    texts,
    async readFile(path, asked) {
      // A file that a script includes is SQL, whatever its name.
      const first = tasks.get(path) ?? { kind: 'read', format: 'sql', text: texts.get(path) ?? '' };
      const task: ReadTask = { ...first, options: optionsFor(path, asked) };
      const slot = cache.slotFor(task);
      slot.reading ??= readingFrom(await perform(task));
      return slot.reading;
    },
    async readSql(source, asked) {
      sqlReader ??= import('../sql/readSql');
      try {
        return await (await sqlReader).readSql(source, optionsFor('', asked));
      } catch (error) {
        return readingFrom(failureFrom(error));
      }
    },
  };
}
