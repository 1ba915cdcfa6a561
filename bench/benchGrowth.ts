import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { GROWING_INPUTS } from './growingInputs';
import { inNewProcess, report } from './measure';

/** Each reader, through the library. `BENCH_ONLY` picks inputs by a pattern. */
export function benchGrowth(_: unknown, scratch: string): void {
  console.log('Ten times the input, with the ratio of peak memory');
  const [small, large] = [join(scratch, 'small.json'), join(scratch, 'large.json')];
  for (const [name, size, make] of GROWING_INPUTS.filter(([name]) => name.match(process.env.BENCH_ONLY ?? ''))) {
    writeFileSync(small, JSON.stringify(make(size)));
    writeFileSync(large, JSON.stringify(make(size * 10)));
    const [base, grown] = [small, large].map((timed) => inNewProcess('warmAnalyze.mjs', small, timed));
    report(`${size} ${name}, ${(grown.megabytes / base.megabytes).toFixed(1)}×`, base.ms, grown.ms);
  }
}
