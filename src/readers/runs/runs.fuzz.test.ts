import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { lineageOf } from '../../testing/lineageOf';
import { mutantsOf } from '../../testing/mutantsOf';

const plan = {
  id: 'p',
  operations: {
    write: { id: 0, outputSource: 'jdbc:mysql://db/shop:t', append: true, childIds: [1] },
    reads: [{ id: 2, inputSources: ['s3://in'], output: ['a'] }],
    other: [{ id: 1, name: 'Filter', childIds: [2], params: { condition: { __exprId: 'e' } } }],
  },
  attributes: [{ id: 'a', name: 'x', childRefs: [{ __exprId: 'e' }] }],
  expressions: { functions: [{ id: 'e', name: 'f', childRefs: [{ __attrId: 'a' }] }] },
};
const FILES = {
  'events.jsonl': readFileSync('public/sample/runs/openlineage.jsonl', 'utf8').split('\n', 4).join('\n'),
  'plan.json': `${JSON.stringify(plan, null, 1)}\n[{"planId":"p","timestamp":1700000000000,"durationNs":5}]`,
  'log.csv': 'job,table,time,status\nload,"dw.a",2025-03-01 02:00:00+08:00,failed\nload,dw.a,25/03/2025 2:00 PM,ok\n',
};

test.each(Object.entries(FILES))(
  'a damaged %s never makes its reader fail',
  { timeout: 120_000 },
  async (name, sample) => {
    const splinters = [...'"{}[],:\n9-', 'null', '1e999', '"__proto__"'];
    const property = fc.asyncProperty(mutantsOf([sample], splinters), async (text) => {
      const { problems, runs = [] } = await lineageOf({ [name]: text });
      expect(problems.map(({ code }) => code)).not.toContain('reader-failed');
      for (const { line } of [...problems, ...runs]) expect(line).toBeLessThanOrEqual(text.split('\n').length);
      for (const { time } of runs) expect(new Date(time).getTime()).toBe(time);
    });
    await fc.assert(property, { seed: 9, numRuns: 300 });
  },
);
