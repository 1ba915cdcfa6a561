import type { Severity } from '../lineage';

export type Language = 'en' | 'zh';

/** One sentence in each language. `{name}` stands for a parameter. */
export type Wording = Record<Language, string>;

export type ReasonWordings = Record<string, Wording>;
export type ProblemWordings = Record<string, Wording & { severity: Severity }>;
