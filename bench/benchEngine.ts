import { Pipeline } from '../src/pipeline/Pipeline';
import { generateWarehouse } from './generateWarehouse';
import { inNewProcess, median, medianOf, millisecondsOf, report } from './measure';

export async function benchEngine(folders: Map<number, string>): Promise<void> {
  console.log('Cold analyze, against a tenth of the files');
  let smaller: number | undefined;
  for (const [size, folder] of folders) {
    const runs = [1, 2, 3].map(() => inNewProcess('coldAnalyze.mjs', folder));
    const ms = median(runs.map((run) => run.ms));
    report(`${size} files, ${Math.round(median(runs.map((run) => run.megabytes)))} MB at the peak`, smaller ?? ms, ms);
    smaller = ms;
  }

  console.log('Against the first load of 2,000 files');
  const { files } = generateWarehouse(2000);
  const pipeline = new Pipeline();
  pipeline.setFiles(files);
  const firstLoad = await millisecondsOf(() => pipeline.run());
  const loads = files.filter(({ path }) => path.startsWith('load/'));
  const afterChange = await medianOf(5, (round) => {
    const { path, content } = loads[round * 97];
    pipeline.addFiles([{ path, content: content.replace('nvl(', 'coalesce(') }]);
    return millisecondsOf(() => pipeline.run());
  });
  report('one file changed', firstLoad, afterChange);
}
