import type { DialectName } from '../../model/dialectNames';
import type { Lexical } from '../scan/lexical';

export interface Dialect {
  name: DialectName;
  lexical: Lexical;
}
