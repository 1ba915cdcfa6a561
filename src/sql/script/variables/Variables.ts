const NAMESPACE = /^(?:hivevar|hiveconf|var|env|system):/i;

interface Definition {
  name: string;
  value: string | undefined;
  /** Where it takes effect, in the text after substitution. */
  offset: number;
}

/** The text variables of one script: those that it sets as it goes, then those that it was given. */
export class Variables {
  readonly unresolved = new Set<string>();
  private readonly own = new Map<string, string | undefined>();
  private readonly definitions: Definition[] = [];
  private givenInAnyCase: Map<string, string> | undefined;

  constructor(private readonly given: Record<string, string>) {}

  set(name: string, value: string | undefined, offset: number): void {
    this.own.set(name, value);
    this.definitions.push({ name, value, offset });
  }

  /** Forgets what the script has set, for another pass over it. */
  startOver(): void {
    this.own.clear();
    this.definitions.length = 0;
  }

  isSet(name: string): boolean {
    return this.own.has(name);
  }

  /** `hivevar:x` is also served by a plain `x`. SQL*Plus and sqlcmd ignore letter case, so a near miss counts last. */
  valueOf(spelled: string): string | undefined {
    const name = withoutNamespace(spelled);
    const own = this.own.get(spelled) ?? this.own.get(name) ?? this.own.get(name.toLowerCase());
    if (own !== undefined) return own;
    for (const key of [spelled, name]) if (Object.hasOwn(this.given, key)) return this.given[key];
    this.givenInAnyCase ??= new Map(
      Object.entries(this.given).map(([key, value]) => [withoutNamespace(key).toLowerCase(), value]),
    );
    return this.givenInAnyCase.get(name.toLowerCase());
  }

  /** What the script itself has set before `offset`. */
  definedBefore(offset = Infinity): Record<string, string> {
    const values = new Map<string, string>();
    for (const definition of this.definitions) {
      if (definition.offset > offset) break;
      if (definition.value === undefined) values.delete(definition.name);
      else values.set(definition.name, definition.value);
    }
    return Object.fromEntries(values);
  }

  /** What a file that is included at `offset` inherits. */
  inForceAt(offset: number): Record<string, string> {
    return { ...this.given, ...this.definedBefore(offset) };
  }
}

export function withoutNamespace(name: string): string {
  return name.replace(NAMESPACE, '');
}
