/** A layered Hive warehouse whose lineage is known because it was decided first, and then written as SQL. */
export interface Warehouse {
  files: { path: string; content: string }[];
  /** As `a -> b` and `a.x -> b.y`. */
  truth: { tables: string[]; columns: string[] };
}

interface Table {
  id: string;
  columns: string[];
}

const LAYERS = ['ods', 'dwd', 'dwm', 'dws', 'ads'];
const SUBJECTS = ['order', 'user', 'shop', 'item', 'pay', 'refund', 'visit', 'coupon', 'stock', 'parcel'];
const MEASURES = ['id', 'cnt', 'amt', 'name', 'type', 'time', 'rate', 'code', 'flag', 'score'];
const COMMENTS = ['订单', '用户', '门店', '商品', '支付', '退款', '访问', '优惠券', '库存', '包裹'];
const TYPES = ['STRING', 'BIGINT', 'DECIMAL(16,2)', 'INT', 'DOUBLE'];

/** Each takes as many columns as it names. The plain copy is the commonest, as it is in real loads. */
const EXPRESSIONS: ((...columns: string[]) => string)[] = [
  (a) => a,
  (a) => a,
  (a) => a,
  (a) => a,
  (a) => `CAST(${a} AS STRING)`,
  (a) => `nvl(${a}, 0)`,
  (a, b) => `${a} + ${b}`,
  (a, b) => `concat(${a}, '-', ${b})`,
  (a, b) => `CASE WHEN ${a} > 0 THEN ${b} ELSE 0 END`,
];

export function generateWarehouse(fileCount: number, seed = 1): Warehouse {
  const random = new Random(seed);
  const warehouse: Warehouse = { files: [], truth: { tables: [], columns: [] } };
  // The first layer has DDL alone, and every other table a load as well.
  const tablesInLayer = Math.ceil(fileCount / (2 * LAYERS.length - 1));
  let below: Table[] = [];
  for (const layer of LAYERS) {
    const tables: Table[] = [];
    for (let index = 0; index < tablesInLayer && warehouse.files.length < fileCount; index++) {
      const table = inventTable(layer, index, random);
      const path = table.id.replace('.', '/');
      warehouse.files.push({ path: `ddl/${path}.sql`, content: ddlOf(table, random) });
      if (below.length > 0 && warehouse.files.length < fileCount) {
        warehouse.files.push({ path: `load/${path}.sql`, content: loadOf(table, below, random, warehouse.truth) });
      }
      tables.push(table);
    }
    below = tables;
  }
  return warehouse;
}

function inventTable(layer: string, index: number, random: Random): Table {
  const name = (position: number) => `${random.pick(SUBJECTS)}_${random.pick(MEASURES)}_${position}`;
  const columns = Array.from({ length: random.between(10, 60) }, (_, position) => name(position));
  return { id: `${layer}.${layer}_${random.pick(SUBJECTS)}_${index}`, columns };
}

function ddlOf({ id, columns }: Table, random: Random): string {
  const comment = () => random.pick(COMMENTS) + random.pick(COMMENTS);
  const definitions = columns.map((column) => `    \`${column}\` ${random.pick(TYPES)} COMMENT '${comment()}'`);
  return `-- ${comment()}表\nCREATE TABLE IF NOT EXISTS ${id} (\n${definitions.join(',\n')}\n) COMMENT '${comment()}'
PARTITIONED BY (dt STRING)\nSTORED AS ORC;\n`;
}

function loadOf(target: Table, below: Table[], random: Random, truth: Warehouse['truth']): string {
  const sources = [...new Set(Array.from({ length: random.between(2, 6) }, () => random.pick(below)))];
  const used = sources.map((source) => new Set([source.columns[0]]));
  const items = target.columns.map((column) => {
    const expression = random.pick(EXPRESSIONS);
    const edges = new Set<string>();
    const operands = Array.from({ length: expression.length }, () => {
      const index = random.between(0, sources.length - 1);
      const operand = random.pick(sources[index].columns);
      used[index].add(operand);
      edges.add(`${sources[index].id}.${operand} -> ${target.id}.${column}`);
      return `t${index}.${operand}`;
    });
    truth.columns.push(...edges);
    return `    ${expression(...operands)} AS ${column}`;
  });

  const ctes: string[] = [];
  const from = sources.map((source, index) => {
    truth.tables.push(`${source.id} -> ${target.id}`);
    const query = `SELECT ${[...used[index]].join(', ')}\n    FROM ${source.id}\n    WHERE dt = '2024-06-01'`;
    const isCte = random.between(0, 2) === 0;
    if (isCte) ctes.push(`c${index} AS (\n    ${query}\n)`);
    const relation = `${isCte ? `c${index}` : source.id} t${index}`;
    if (index === 0) return `FROM ${relation}`;
    return `${random.pick(['JOIN', 'LEFT JOIN'])} ${relation} ON t0.${sources[0].columns[0]} = t${index}.${source.columns[0]}`;
  });
  const opening = ctes.length > 0 ? `WITH ${ctes.join(',\n')}\n` : '';
  return `-- 装载${random.pick(COMMENTS)}\n${opening}INSERT OVERWRITE TABLE ${target.id} PARTITION (dt = '2024-06-01')
SELECT\n${items.join(',\n')}\n${from.join('\n')};\n`;
}

/** A linear congruential generator, which is all that a repeatable warehouse needs. */
class Random {
  constructor(private state: number) {}

  between(low: number, high: number): number {
    this.state = (Math.imul(this.state, 1_664_525) + 1_013_904_223) >>> 0;
    return low + Math.floor((this.state / 2 ** 32) * (high - low + 1));
  }

  pick<T>(items: T[]): T {
    return items[this.between(0, items.length - 1)];
  }
}
