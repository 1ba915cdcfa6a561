import { expect, test } from 'vitest';
import { columnEdges, lineageOf } from '../../testing/lineageOf';

const load = (key) => `insert into t (x) select aes_encrypt(a, '${key}') from s`;

test.each([
  ['run.sh', `CARD_SECRET=hunter2\nhive -e "${load('$CARD_SECRET')}"`, {}],
  ['run.sh', `hive -e "${load('$CARD_SECRET')}"`, { CARD_SECRET: 'hunter2' }],
  ['load.sql', load('${db_password}'), { db_password: 'hunter2' }],
  ['job.py', `api_token = "hunter2"\nspark.sql(f"${load('{api_token}')}")`, {}],
])('a secret that %s pastes into SQL is shown nowhere', async (path, text, variables) => {
  const lineage = await lineageOf({ [path]: text }, { variables });
  expect(columnEdges(lineage)).toEqual(['s.a -> t.x']);
  expect(JSON.stringify(lineage)).not.toContain('hunter2');
});
