import { isDialectName } from '../model/dialectNames';
import type { FileFinding } from '../model/linked';
import { normalisePath } from './intake/paths';
import type { AnalyzeOptions } from './options';

/** The dialect that the user chose for each file: its own, else its nearest folder's, else the project's. */
export class DialectChoice {
  readonly findings: FileFinding[] = [];
  private readonly byPath = new Map<string, string>();

  constructor({ dialect, dialects = {} }: AnalyzeOptions) {
    if (dialect) this.choose('', dialect);
    for (const [path, name] of Object.entries(dialects)) this.choose(normalisePath(path), name);
  }

  for(path: string): string {
    for (let end = path.length; end > 0; end = path.lastIndexOf('/', end - 1)) {
      const dialect = this.byPath.get(path.slice(0, end));
      if (dialect) return dialect;
    }
    return this.byPath.get('') ?? 'auto';
  }

  private choose(path: string, name: string): void {
    const dialect = name.toLowerCase();
    const known = dialect === 'auto' || isDialectName(dialect);
    if (!known) this.findings.push({ file: path, code: 'unknown-dialect', params: { name }, offset: 0 });
    this.byPath.set(path, known ? dialect : 'auto');
  }
}
