import { fileAt, tableNamed } from '../../../../readers/flow/datasets';
import { type Datum, UNKNOWN } from '../../datum';
import type { Invocation } from '../Invocation';
import { Endpoint, FILE_FORMAT } from './Endpoint';
import type { Frame } from './Frame';
import { writeFrame } from './statements';

/** `df.write`, `df.writeStream` and `df.writeTo(table)`. */
export class Writer extends Endpoint {
  constructor(
    private readonly frame: Frame,
    private readonly wrap: (frame: Frame) => Datum,
    private readonly table?: string,
  ) {
    super();
  }

  override async method(written: string, call: Invocation): Promise<Datum> {
    const { frame, table } = this;
    const name = written.toLowerCase().replaceAll('_', '');
    const first = call.string(0, 'name', 'tableName', 'table_name', 'path');
    if (this.configure(name, call)) return this.datum;
    if (name === 'foreachbatch') await call.with([this.wrap(frame), UNKNOWN]).to(call.args[0] ?? UNKNOWN);
    else if (name === 'insertinto') await writeFrame(call, frame, tableNamed(first), false);
    else if (/^(?:saveas|to)?table$/.test(name)) await writeFrame(call, frame, tableNamed(first), true);
    else if (FILE_FORMAT.test(name)) await writeFrame(call, frame, fileAt(first), true);
    else if (/^(?:save|start|jdbc)$/.test(name)) await writeFrame(call, frame, this.dataset(first), true);
    else if (table && /^(?:append|create|replace|createorreplace|overwrite\w*)$/.test(name)) {
      await writeFrame(call, frame, tableNamed(table), true);
    }
    return this.datum;
  }
}
