import { type Place, placeName } from '../../graph/place';

export function byId(id: string): HTMLElement {
  return document.getElementById(id) as HTMLElement;
}

/** Strings become text nodes, and never markup. */
export function element(tag: string, ...children: (Node | string | false | undefined)[]): HTMLElement {
  const made = document.createElement(tag);
  for (const child of children) if (child) made.append(child);
  return made;
}

export function hashOf({ dataset, column }: Place): string {
  return `#${new URLSearchParams(column === null ? { table: dataset } : { table: dataset, column })}`;
}

export function linkTo(place: Place, remark?: string): HTMLElement {
  return Object.assign(element('a', placeName(place), remark && element('small', remark)), { href: hashOf(place) });
}
