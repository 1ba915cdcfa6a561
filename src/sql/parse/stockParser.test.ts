import { tsImport } from 'tsx/esm/api';
import { describe, expect, test } from 'vitest';
import { GRAMMAR_NAMES } from '../grammars/automaton';

// dt-sql-parser's modules import each other without extensions, which tsx resolves and Node does not.
const { comparerFor } = await tsImport('../../../scripts/grammars/compareWithStock.ts', import.meta.url);

// All numbers are one class to us, so a grammar that tells 1.5 from 15 may take another of its literal rules.
const everywhere = [
  'SELECT boat, net_kg + 4 * (tare - 15) AS weight FROM harbour.landings WHERE net_kg >= 10 AND boat <> skipper',
  "SELECT CASE WHEN depth_m > 40 THEN 'deep' WHEN depth_m > 5 THEN 'mid' ELSE 'shallow' END AS zone_name FROM dives",
  'SELECT b.boat, sum(l.net_kg) AS total FROM boats b LEFT JOIN landings l ON b.boat = l.boat GROUP BY b.boat',
  'SELECT boat FROM (SELECT boat FROM landings WHERE port_id IN (SELECT port_id FROM ports)) recent ORDER BY boat DESC',
  'SELECT boat FROM trawlers UNION ALL SELECT boat FROM dinghies -- both fleets\n',
  'SELECT lag(net_kg) OVER (PARTITION BY boat ORDER BY landed_on) AS before_kg FROM landings',
  "INSERT INTO catches SELECT boat, CAST(net_kg AS DECIMAL(10, 2)) FROM landings WHERE species LIKE 'cod%'",
  'CREATE VIEW heavy AS SELECT * FROM landings WHERE net_kg BETWEEN 100 AND 900; DROP TABLE IF EXISTS scratch;',
];

const particular = {
  hive: [
    "INSERT OVERWRITE TABLE dw.tags PARTITION (dt = '1') SELECT `id`, tag FROM posts LATERAL VIEW explode(tags) t AS tag",
    "CREATE EXTERNAL TABLE ods.tides (height DOUBLE COMMENT '潮高') PARTITIONED BY (dt STRING) LOCATION '/tides'",
  ],
  spark: ['SELECT transform(knots, k -> k * 2), log_book.pages[0] FROM trips /* at sea */ LIMIT 5'],
  flink: ["CREATE TABLE buoys (buoy_id INT, swell DOUBLE) WITH ('connector' = 'kafka')"],
  impala: ['UPSERT INTO berths SELECT boat, berth FROM arrivals LEFT ANTI JOIN departures USING (boat)'],
  trino: ['WITH fleet AS (SELECT "Boat" FROM boats) SELECT crew FROM fleet CROSS JOIN UNNEST(hands) AS h (crew)'],
  mysql: ['UPDATE `boats` b JOIN refits r ON b.boat = r.boat SET b.tonnage = r.tonnage # after the yard\n'],
  postgresql: ['SELECT DISTINCT ON (boat) "Boat", net_kg::integer FROM landings ORDER BY boat NULLS LAST'],
};

describe.each(GRAMMAR_NAMES)('against the stock %s lexer and parser', async (name) => {
  const compare = await comparerFor(name);

  test.each([...everywhere, ...particular[name]])('the same tokens and tree for %s', (sql) => {
    const { stock, ours } = compare(sql);
    expect(stock.rules?.length).toBeGreaterThan(5);
    expect(ours).toEqual(stock);
  });

  test('both reject a broken statement', () => {
    const { stock, ours } = compare('SELECT boat FROM landings WHERE (net_kg >');
    expect([stock.rules, ours.rules]).toEqual([undefined, undefined]);
  });
});
