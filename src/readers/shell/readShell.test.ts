import { describe, expect, test } from 'vitest';
import { columnEdges, lineageOf, problems, tableEdges } from '../../testing/lineageOf';

const copy = (from, to) => `insert into ${to} select a from ${from}`;
const edgesOf = async (script, others = {}, options = {}) =>
  tableEdges(await lineageOf({ 'run.sh': script, ...others }, options));

describe('database clients in a shell script', () => {
  test.each([
    [`hive -S -e "${copy('s', 't')}"`, 's -> t'],
    [`hive --database dw -e"${copy('s', 't')}"`, 'dw.s -> dw.t'],
    [`hive -hivevar d=dw -e '${copy('s', '${hivevar:d}.t')}'`, 's -> dw.t'],
    [`beeline -u "jdbc:hive2://h:10000/dw;auth=x" -n me -p secret -e "${copy('s', 't')}"`, 'dw.s -> dw.t'],
    [`spark-sql --master yarn --conf a.b=1 -e "${copy('s', 't')}"`, 's -> t'],
    [`impala-shell -i h -B -d dw --query="${copy('s', 't')}"`, 'dw.s -> dw.t'],
    [`PGPASSWORD=x psql -h h -p 5432 -d dw -tAc "${copy('s', 't')}"`, 's -> t'],
    [`psql -v to=t <<'SQL'\n${copy('s', ':to')};\nSQL`, 's -> t'],
    [`mysql -h h -u me -psecret shop -Ne "${copy('s', 't')}"`, 'shop.s -> shop.t'],
    [`mysql -uroot <<< "${copy('s', 't')}"`, 's -> t'],
    [`sqlplus -s me/x@db <<-EOF\n\tset head off\n\t${copy('s', 't')};\n\texit;\n\tEOF`, 's -> t'],
    [`sqlcmd -S h -v to=t -Q '${copy('s', '$(to)')}'`, 's -> t'],
    [`sqlcmd -d dw -Q "${copy('dbo.s', 'dbo.t')}"`, 'dw.dbo.s -> dw.dbo.t'],
    [`clickhouse-client -d dw --query "${copy('s', 't')}"`, 'dw.s -> dw.t'],
    ['bq query --destination_table p:d.t --nouse_legacy_sql "select a from d.s"', 'd.s -> p.d.t'],
    ['hive -e "select a from s" > /data/out.csv', 's -> /data/out.csv'],
    [`echo "${copy('s', 't')}" | $HIVE_CMD`, 's -> t'],
    [`{ echo "use dw;"; echo "${copy('s', 't')};"; } | hive`, 'dw.s -> dw.t'],
    [`cat <<EOF | mysql\n${copy('s', 't')}\nEOF`, 's -> t'],
    [`sudo -u hive nohup hive -e "${copy('s', 't')}" &`, 's -> t'],
    [`docker exec -i mysql mysql -uroot -e "${copy('s', 't')}"`, 's -> t'],
    [`ssh -p 22 me@h "hive -e '${copy('s', 't')}'"`, 's -> t'],
    [`su - etl -c "hive -e '${copy('s', 't')}'"`, 's -> t'],
    [`cmd="hive -e \\"${copy('s', 't')}\\""\neval $cmd`, 's -> t'],
    [`if ! hive -e "${copy('s', 't')}"; then exit 1; fi`, 's -> t'],
    [`out=$(psql -c "${copy('s', 't')}" 2>&1)`, 's -> t'],
    [`run_hql "${copy('s', 't')}"`, 's -> t'],
  ])('%s', async (script, edge) => {
    const lineage = await lineageOf({ 'run.sh': script });
    expect([tableEdges(lineage), problems(lineage)]).toEqual([[edge], []]);
  });

  test('takes no comment, message or unused string for SQL', async () => {
    const sql = copy('s', 't');
    expect(await edgesOf(`# hive -e "${sql}"\nx="${sql}"\necho "$x"\nlog_info "$x"\ncat <<EOF\n${sql}\nEOF`)).toEqual(
      [],
    );
  });

  test('gives each client a session of its own', async () => {
    expect(await edgesOf(`hive -e "use dw; ${copy('s', 't')}"\nhive -e "${copy('u', 'v')}"`)).toEqual([
      'dw.s -> dw.t',
      'u -> v',
    ]);
  });

  test('does not take a shell variable for a column of the same name', async () => {
    const lineage = await lineageOf({ 'run.sh': `a=1\nhive -e "${copy('s', 't')}"` });
    expect(columnEdges(lineage)).toEqual(['s.a -> t.a']);
  });

  test('reports SQL that is only known at run time', async () => {
    expect(problems(await lineageOf({ 'run.sh': '\nhive -e "$(curl -s x)"' }))).toEqual([
      'run.sh:2 dynamic-sql-unknown',
    ]);
  });
});

describe('values in a shell script', () => {
  const load = `hive -e "${copy('s', '$t')}"`;
  test.each([
    [`t=\${1:-dw.t}\n${load}`, ['dw.t']],
    [`: \${t:=dw.t}\n${load}`, ['dw.t']],
    [`t=$1\n${load}`, ['${t}']],
    [`t=""\nwhile getopts t: o; do case $o in t) t=$OPTARG;; esac; done\n${load}`, ['${optarg}']],
    [`f=/a/b/ods_x.csv; n=\${f##*/}; t=dwd_\${n%.*}; t=\${t/ods_/}\n${load}`, ['dwd_x']],
    [`t=$(basename $0 .sh)\n${load}`, ['run']],
    [`t=$(echo "a:b" | cut -d: -f2)_\`echo x,y | awk -F, '{print $NF}'\`\n${load}`, ['b_y']],
    [`ts=a,b; IFS=,\nfor t in $ts; do ${load}; done`, ['a', 'b']],
    [`printf -v t 'dw.%s' a\n${load}`, ['dw.a']],
    [`t=a; (t=b); cd x && t=\${t}c && ${load}`, ['ac']],
    [`a=(x); ${'a=("${a[@]}" "${a[@]}"); '.repeat(30)}t=$a\n${load}`, ['x']],
    [`t=a; t+=_b\n${load}`, ['a_b']],
    [`ts=(a "b"); ts+=(c)\nfor t in "\${ts[@]}" d{1..2}; do ${load}; done`, ['a', 'b', 'c', 'd1', 'd2']],
    [`ts=(a b)\nfor ((i=0; i<\${#ts[@]}; i++)); do t=\${ts[$i]}; ${load}; done`, ['a', 'b']],
    [`declare -A m=([x]=a); m[y]=b\nfor k in "\${!m[@]}"; do t=\${k}_\${m[$k]}; ${load}; done`, ['x_a', 'y_b']],
    [`while IFS=, read -r n t; do ${load}; done <<EOF\n1,a\n2,b\nEOF`, ['a', 'b']],
    [`for p in 1:a 2:b; do IFS=: read -r n t <<< "$p"; ${load}; done`, ['a', 'b']],
    [`for t in a b c; do if [ $t = b ]; then continue; fi; ${load}; done`, ['a', 'c']],
    [`name() { echo "dw.$1"; }\nt=$(name a)\n${load}`, ['dw.a']],
    [`t=a\nf() { local t=b; }\nf\n${load}`, ['a']],
    [`f() { shift; for t; do ${load}; done; }\nf skip a b`, ['a', 'b']],
    [`f() { case $1 in a) t=x_$1;; *) t=y_$1;; esac; ${load}; }\nf a; f b`, ['x_a', 'y_b']],
    [`mode=full\nif [ $mode = full ]; then t=a; else t=b; fi\n${load}`, ['a', 'b']],
    [`t_a=x; n=t_a; t=\${!n}\n${load}`, ['x']],
    [`t=a\r\n${load}\r\n`, ['a']],
  ])('%s', async (script, targets) => {
    expect(await edgesOf(script)).toEqual(targets.map((target) => `s -> ${target}`));
  });

  test('keeps together what one arm sets', async () => {
    const script = `case $1 in x) s=a; t=b;; y) s=c; t=d;; esac\nf() { hive -e "${copy('$1', '$t')}"; }\nf $s`;
    expect(await edgesOf(script)).toEqual(['a -> b', 'c -> d']);
  });

  test('fills an unset name from the given variables, before its default', async () => {
    expect(await edgesOf(`t=\${DB:-x}.t\n${load}`, {}, { variables: { DB: 'dw' } })).toEqual(['s -> dw.t']);
  });
});

describe('files that a shell script runs', () => {
  const sql = { 'sql/load.sql': `${copy('s', '${to}')};` };
  test.each([
    ['hive -f $HOME/sql/load.sql --hivevar to=t', sql],
    ['for f in sql/*.sql; do spark-sql -d to=t -f $f; done', sql],
    ['export to=t\nenvsubst < sql/load.sql | psql', sql],
    ["sed 's/${to}/t/g' sql/load.sql > /tmp/x.sql\nmysql < /tmp/x.sql", sql],
    ['export TO=t\nhive -f q.hql', { 'q.hql': copy('s', '${env:TO}') }],
    [
      'sh "my etl/all.sh"',
      { 'my etl/all.sh': 'for f in sql/*.sql; do hive -d to=t -f $f; done', 'my etl/sql/a.sql': copy('s', '${to}') },
    ],
    ['hive --hivevar to=t -e "$(cat sql/load.sql)"', sql],
    [`cat > /tmp/$$.hql <<EOF\n${copy('s', 't')}\nEOF\nhive -f /tmp/$$.hql`, {}],
    ['sqlplus me/x @load t', { 'load.sql': `${copy('s', '&1')};` }],
    ['. $(dirname $0)/env.conf\nrun $TO', { 'env.conf': `TO=t\nrun() { hive -e "${copy('s', '$1')}"; }` }],
    ['sh lib/one.sh t', { 'lib/one.sh': `hive -e "${copy('s', '$1')}"` }],
    [
      'cat tables.txt | while read t; do ./one $t; done',
      { one: `#!/bin/sh\nhive -e "${copy('s', '$1')}"`, 'tables.txt': '# all\nt\n' },
    ],
    [
      'spark-submit --py-files x.py job.py t',
      { 'job.py': `import sys\nspark.sql("${copy('s', '%s')}" % sys.argv[1])` },
    ],
  ])('%s', async (script, others) => {
    expect(await edgesOf(script, others)).toEqual(['s -> t']);
  });

  test('points at the line where the SQL is written', async () => {
    const { jobs } = await lineageOf({ 'a.sh': 'q() { hive -e "$1"; }', 'b.sh': `. a.sh\n\nq "\n${copy('s', 't')}"` });
    expect(jobs.map(({ kind, file, line }) => [kind, file, line])).toContainEqual(['insert', 'b.sh', 4]);
  });

  test('ends where scripts and strings run themselves', async () => {
    expect(
      await edgesOf(`x='eval "$x"; eval "$x"'\nf() { f; }\nf\nsh run.sh\nhive -e "${copy('s', 't')}"\neval "$x"`),
    ).toEqual(['s -> t']);
  });
});

describe('Sqoop and DataX', () => {
  const connect = '--connect jdbc:mysql://h/shop --password hunter2';
  test.each([
    [
      `sqoop import ${connect} --table o --columns id,sum --hive-import --hive-database ods`,
      ['shop.o.id -> ods.o.id', 'shop.o.sum -> ods.o.sum'],
    ],
    [
      `sqoop job --create j -- import ${connect} -e 'select id n from o where $CONDITIONS' --target-dir /in/o/`,
      ['shop.o.id -> /in/o.n'],
    ],
    [
      `sqoop export ${connect} --table r --columns id --hcatalog-database ads --hcatalog-table r`,
      ['ads.r.id -> shop.r.id'],
    ],
    ['sqoop --options-file o.opt --table o --columns id', ['shop.o.id -> ods.t.id']],
  ])('%s', async (script, edges) => {
    const options = 'import\n# source\n--connect\njdbc:mysql://h/shop\n--hive-import\n--hive-table\n"ods.t"\n';
    expect(columnEdges(await lineageOf({ 'run.sh': script, 'o.opt': options }))).toEqual(edges);
  });

  test('gives one column path from MySQL through HDFS and Hive back to MySQL', async () => {
    const mysql = (table, jdbcUrl, column) => ({ column, connection: [{ table: [table], jdbcUrl }] });
    const content = (reader, writer) => JSON.stringify({ job: { content: [{ reader, writer }] } });
    const lineage = await lineageOf({
      'in.json': content(
        { name: 'mysqlreader', parameter: mysql('sale', ['jdbc:mysql://h/shop'], ['id', 'price']) },
        { name: 'hdfswriter', parameter: { path: '${dir}', column: [{ name: 'id' }, { name: 'price' }] } },
      ),
      'tables.hql': `create table ods.sale (no int, amount int) partitioned by (dt string);
        create table ads.total (total int) location '/warehouse/ads/total';`,
      'import.sh': 'day=$1\npython /opt/datax/bin/datax.py -p "-Ddir=/landing/sale/$day" in.json',
      'run.sh': `dt=$(date +%F)
        hive -e "load data inpath '/landing/sale/$dt' into table ods.sale partition (dt='$dt');
          insert overwrite table ads.total select sum(amount) from ods.sale"
        sqoop export --connect jdbc:mysql://h/report --table total --columns revenue --export-dir /warehouse/ads/total`,
    });
    expect(columnEdges(lineage)).toEqual([
      '/landing/sale/${day}.id -> ods.sale.no',
      '/landing/sale/${day}.price -> ods.sale.amount',
      'ads.total.total -> report.total.revenue',
      'ods.sale.amount -> ads.total.total',
      'shop.sale.id -> /landing/sale/${day}.id',
      'shop.sale.price -> /landing/sale/${day}.price',
    ]);
  });
});

describe('passwords in a shell script', () => {
  test.each([
    `if mysql -uroot -phunter2 -e "${copy('s', 't')}"; then hive -e "${copy('u', 'v')}"; fi`,
    `if [ "$PASSWORD" = hunter2 ]; then hive -e "${copy('u', 'v')}"; fi`,
    `beeline -u jdbc:hive2://h/dw -n me -p hunter2 -e "${copy('s', 't')}" && hive -e "${copy('u', 'v')}"`,
    `sqlplus -s <<EOF\nme/hunter2@db\n${copy('s', 't')};\nEOF`,
    `AES_SECRET=hunter2; hive -e "insert into t select enc(a, '$AES_SECRET') from s"`,
    `python <<EOF\nAPI_TOKEN = "hunter2"\nspark.sql(f"insert into t select enc(a, '{API_TOKEN}') from s")\nEOF`,
    `sqlplus /nolog <<EOF\nconn me/hunter2@db\n${copy('s', 't')};\nEOF`,
    'sqoop import --connect "jdbc:mysql://me:hunter2@h/shop?password=hunter2" --password hunter2 --table o --target-dir /o',
    'sqoop import --connect jdbc:oracle:thin:me/hunter2@h:1521/x --table o --hive-import --hive-table ods.o',
    `case $1 in hunter2x) ;; esac; psql "postgresql://me:hunter2@h/dw" -c "${copy('s', 't')}"`,
  ])('%s', async (script) => {
    const lineage = await lineageOf({ 'run.sh': script });
    expect(lineage.tableEdges).not.toEqual([]);
    expect(JSON.stringify(lineage)).not.toContain('hunter2');
  });
});
