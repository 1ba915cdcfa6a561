import type { Finding } from '../../model/reading';

/** Stops the reading of one template. An error without an offset is placed at the tag that was being rendered. */
export class TemplateError extends Error {
  constructor(
    readonly code: 'template-syntax' | 'template-limit',
    readonly params: Record<string, string>,
    readonly offset?: number,
  ) {
    super(code);
  }

  at(offset: number): Finding {
    return { code: this.code, params: this.params, offset: this.offset ?? offset };
  }
}
