import { wordSet } from '../../model/wordSet';
import type { Body } from './Body';

const OBJECTS = wordSet('PROCEDURE PROC FUNCTION TRIGGER PACKAGE EVENT TASK RULE');
const MODIFIERS = wordSet(`
  OR REPLACE ALTER EDITIONABLE NONEDITIONABLE FORCE TEMP TEMPORARY SECURE CONSTRAINT AGGREGATE PRIVATE PUBLIC`);
/** `DEFINER = name@10.0.0.1` is the longest that can stand before the object. */
const LONGEST_DEFINER = 16;

/** If a routine, trigger or package is defined next: the word that says which, and how far ahead it is. */
export function definitionAhead(body: Body): { object: string; ahead: number } | undefined {
  const verb = body.peek();
  if (verb !== 'CREATE' && verb !== 'REPLACE' && !(verb === 'ALTER' && body.language.batches)) return undefined;
  let ahead = 1;
  while (MODIFIERS.has(body.peek(ahead) ?? '')) ahead++;
  if (body.peek(ahead) === 'DEFINER') {
    const isObject = (word = 'VIEW') => word === 'VIEW' || OBJECTS.has(word);
    while (ahead < LONGEST_DEFINER && !isObject(body.peek(ahead))) ahead++;
  }
  // BigQuery's TABLE FUNCTION, as opposed to a table named `function`.
  if (body.peek(ahead) === 'TABLE' && body.peek(ahead + 1) === 'FUNCTION' && body.peek(ahead + 2) !== '(') ahead++;
  const object = body.peek(ahead) ?? '';
  if (object === 'TYPE' && body.peek(ahead + 1) === 'BODY') return { object: 'PACKAGE', ahead };
  return OBJECTS.has(object) && !(verb === 'REPLACE' && object !== 'PROCEDURE') ? { object, ahead } : undefined;
}
