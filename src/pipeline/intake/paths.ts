import type { Reason } from '../../model/lineage';
import { because } from '../../model/messages/catalog';

const TOOL_FOLDER = /(?:^|\/)(\.git|\.svn|\.hg|node_modules|__pycache__|__MACOSX|\.venv|site-packages)(?:\/|$)/;
const BINARY_FILE =
  /\.(png|jpe?g|gif|bmp|ico|webp|pdf|docx?|xlsx?|pptx?|jar|war|class|pyc|so|dll|exe|gz|tgz|bz2|xz|7z|rar|tar|parquet|orc|avro|duckdb|sqlite3?|ttf|woff2?|mp[34]|ds_store)$/i;

/** One spelling for a path, wherever it came from: forward slashes, and no `./` in front or `/` at the end. */
export function normalisePath(path: string): string {
  return path.replaceAll('\\', '/').replace(/^(?:\.(?:\/|$))+|\/$/g, '');
}

/** Why a file or a folder is not worth opening, where its path alone tells. */
export function skippedByPath(path: string): Reason | undefined {
  const folder = TOOL_FOLDER.exec(path)?.[1];
  if (folder) return because('skipped-folder', { folder });
  return BINARY_FILE.test(path) ? because('skipped-binary') : undefined;
}
