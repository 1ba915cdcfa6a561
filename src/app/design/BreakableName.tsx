import { createElement } from 'react';

/** A name that may wrap after its underscores, dots and slashes. */
export function BreakableName({ name }: { name: string }) {
  return createElement('span', null, ...name.split(/(?<=[_./])/, 200).flatMap((part) => [part, createElement('wbr')]));
}
