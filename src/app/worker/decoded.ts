import { inlineExecutor } from '../../pipeline/inlineExecutor';
import { FileStore } from '../../pipeline/intake/FileStore';
import type { InputFile } from '../../pipeline/options';

/** One file's text, exactly as the pipeline reads it. A reopened project has its lineage without having run that. */
export async function decoded(file: InputFile): Promise<string | undefined> {
  const store = new FileStore();
  store.add([file]);
  return (await store.open(inlineExecutor, {}))[0]?.text;
}
