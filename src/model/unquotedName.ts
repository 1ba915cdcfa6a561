/** One name, without the quotes or brackets around it. Its letter case stays. */
export function unquotedName(name: string): string {
  return name.trim().replace(/^["`[](.*)["`\]]$/, '$1');
}
