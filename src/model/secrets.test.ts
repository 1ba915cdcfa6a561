import { describe, expect, test } from 'vitest';
import { lineageOf } from '../testing/lineageOf';
import { blankSecrets } from './secrets';

describe('a secret is blanked', () => {
  test.each([
    "WITH ('password' = 'hunter2', 'url' = 'x')",
    "OPTIONS (user 'etl', password 'hunter2')",
    '{"password": "hunter2", "accessKeyId":"hunter2"}',
    "'fs.s3a.secret.key'='hunter2'",
    '.option("password", "hunter2")',
    'connect(host="db", passwd="hunter2")',
    "CREATE USER etl IDENTIFIED BY 'hunter2'",
    'CREATE DATABASE LINK l CONNECT TO etl IDENTIFIED BY hunter2 USING db',
    "CREDENTIALS 'aws_access_key_id=hunter2;aws_secret_access_key=hunter2'",
    "CREDENTIALS = (AWS_KEY_ID = 'hunter2' AWS_SECRET_KEY = 'hunter2')",
    `'properties.sasl.jaas.config' = 'Login required username="etl" password="hunter2";'`,
    'jdbc:mysql://db/shop?user=etl&password=hunter2&ssl=true',
    "OPENROWSET('SQLNCLI', 'Server=db;Uid=etl;Pwd=hunter2;', 'SELECT 1')",
    "dblink('host=db user=etl password=hunter2 dbname=shop', 'SELECT 1')",
    "dblink('dbname=shop password=''hunter2''', 'SELECT 1')",
    "OPENDATASOURCE('SQLNCLI', 'Data Source=db; User ID=etl; Password = hunter2')",
    'SELECT a -- the password: hunter2',
    'SELECT a /* 密码：hunter2*/',
    "SELECT 'hunter2' AS db_password",
    "SET password = md5('hunter2')",
    "aes_decrypt(unhex(card), 'hunter2')",
    "INSERT INTO account (name, `password`) VALUES (concat('a,', 'b'), 'hunter2'), ('c', md5('hunter2'))",
    'postgresql://etl:hunter2@db/shop',
    'postgresql://etl:p@hunter2@db/shop',
    's3a://key:hunter2@bucket/path',
    'https://store.example/box/file?sv=2020&sig=hunter2',
    'jdbc:oracle:thin:etl/hunter2@db',
    'sqlplus -s etl/hunter2@db',
    'mysql -uetl -phunter2 -e "select 1"',
    "beeline -n etl -p 'hunter2'",
    'sqoop import --password hunter2 --table t',
    'PGPASSWORD=hunter2 psql',
    'DB_PASSWORD=hunter2',
    '<password>Encrypted hunter2</password>',
    '<ATTRIBUTE NAME="Password" VALUE="hunter2"/>',
    'Authorization: Bearer hunter2hunter2',
    "mysql('db:3306', 'shop', 't', 'etl', 'hunter2')",
  ])('%s', (text) => {
    expect(blankSecrets(text)).not.toContain('hunter2');
    expect(blankSecrets(text)).toContain('***');
  });
});

describe('what only looks like one stays', () => {
  test.each([
    'UPDATE u SET password=s.password, token = s.token',
    "SELECT md5(password) FROM u WHERE token_type = 'a'",
    'sqoop import --password-file /etc/pw',
    'abfss://box@store.example/path',
    'hdfs://nn:8020/dw/t',
    'mysql -P3306 shop',
    "INSERT INTO account (name, password, kind) VALUES ('a', NULL, 'b'), ('c', NULL, 'd')",
    'SELECT passwd -- 用户密码：加密存储',
  ])('%s', (text) => expect(blankSecrets(text)).toBe(text));
});

test('no secret reaches the document', async () => {
  const lineage = await lineageOf(
    `CREATE TABLE t (a INT COMMENT "password='hunter2'") COMMENT 'ftp://etl:hunter2@host';
     INSERT OVERWRITE DIRECTORY 's3a://key:hunter2@bucket/t' SELECT fetch('https://h/?token=hunter2', a) v FROM t;
     INSERT INTO u SELECT a FROM t WHERE password = 'hunter2' 'https://etl:hunter2@host' ) (;
     INSERT INTO u SELECT * FROM password 'hunter2';`,
    { dialect: 'hive' },
  );
  expect(lineage.columnEdges).not.toEqual([]);
  expect(JSON.stringify(lineage)).not.toContain('hunter2');
});
