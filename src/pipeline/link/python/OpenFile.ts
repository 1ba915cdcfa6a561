import { type Datum, UNKNOWN } from '../datum';
import { dataOf } from '../possible';
import type { Run } from '../Run';
import { readFile, writeFile } from '../shell/disk';
import { linesOf } from '../shell/streams';
import type { Invocation } from './Invocation';
import { PyObject } from './PyObject';
import { shown } from './strings';

/** What `open(path)` gives. */
export class OpenFile extends PyObject {
  constructor(readonly path: string) {
    super();
  }

  text(run: Run): Datum {
    return dataOf(readFile(run, this.path))[0] ?? UNKNOWN;
  }

  override async method(name: string, call: Invocation): Promise<Datum> {
    if (name === 'write') await writeFile(call.run, this.path, shown(call.args[0] ?? UNKNOWN), true);
    if (name === 'readlines') return linesOf(this.text(call.run));
    return name === 'read' ? this.text(call.run) : UNKNOWN;
  }
}
