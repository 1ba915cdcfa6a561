import { expect, test } from 'vitest';
import { parseJdbcUrl } from './jdbcUrl';

test.each([
  ['jdbc:mysql://h:3306/shop?serverTimezone=Asia/Shanghai', { dialect: 'mysql', database: 'shop' }],
  ['jdbc:mysql://h:3306?serverTimezone=Asia/Shanghai', { dialect: 'mysql' }],
  ['jdbc:mysql://${host}:${port}/${db}', { dialect: 'mysql', database: '${db}' }],
  ['jdbc:postgresql://h/shop?currentSchema=sales', { dialect: 'postgresql', database: 'sales' }],
  ['jdbc:sqlserver://h:1433;DatabaseName=Shop;password=a/b', { dialect: 'tsql', database: 'Shop' }],
  ['jdbc:oracle:thin:@//h:1521/orcl', { dialect: 'oracle' }],
  ['jdbc:hive2://h:10000/ods;principal=hive/h@REALM', { dialect: 'hive', database: 'ods' }],
  ['jdbc:trino://h:8080/hive/ods', { dialect: 'trino', database: 'ods' }],
  ['jdbc:db2://h:50000/shop:user=etl;', { database: 'shop' }],
  ['mysql+pymysql://etl:secret@h/shop', { dialect: 'mysql', database: 'shop' }],
  ['mysql://etl:sec/ret@h', { dialect: 'mysql' }],
  ['${url}', {}],
])('%s', (url, connection) => {
  expect(parseJdbcUrl(url)).toEqual(connection);
});
