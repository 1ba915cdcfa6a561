import { joinMapped } from '../../../../model/mappedText';
import { fileAt, tableNamed } from '../../../../readers/flow/datasets';
import { type Datum, madeUp, textDatum, textOf } from '../../datum';
import { stringOf } from '../../scripts/scriptData';
import { runQuery } from '../databases';
import { type Invocation, oneOrMany } from '../Invocation';
import { DataFrame } from './DataFrame';
import { Endpoint, FILE_FORMAT } from './Endpoint';
import { frameOfDataset } from './statements';

/** `spark.read` and `spark.readStream`. */
export class Reader extends Endpoint {
  override async method(name: string, call: Invocation): Promise<Datum> {
    if (this.configure(name, call)) return this.datum;
    const path = stringOf(oneOrMany(call.get(0, 'path', 'tableName'))[0]);
    if (name === 'table') return new DataFrame(frameOfDataset(tableNamed(path), call)).datum;
    if (FILE_FORMAT.test(name)) return new DataFrame(frameOfDataset(fileAt(path), call)).datum;
    if (name !== 'load' && name !== 'jdbc') return this.datum;

    // JDBC takes `(SELECT …) alias` in the place of a table.
    const table = this.option('dbtable');
    const nested =
      table && /^\s*\(/.test(stringOf(table))
        ? textDatum(joinMapped([madeUp('SELECT * FROM '), textOf(table)]))
        : undefined;
    const query = this.option('query') ?? nested;
    return query
      ? runQuery(query, call, this.connection)
      : new DataFrame(frameOfDataset(this.dataset(path), call)).datum;
  }
}
