import { randomUUID } from 'node:crypto';
import type { ServedFiles } from '../../model/served';
import type { Route } from './route';

/** One response for any number of files. No request can name a file, so none can reach beyond the given paths. */
export const filesRoute: Route = {
  method: 'GET',
  path: '/api/files',
  answer({ query }, project) {
    const changes = project.changesSince(query.get('since'));
    const contents = new Map<string, Uint8Array>();
    for (const path of changes.paths) {
      const content = project.read(path);
      if (content) contents.set(path, content);
    }
    const boundary = randomUUID();
    const body = Buffer.concat([...formParts({ ...changes, paths: [...contents.keys()] }, contents, boundary)]);
    return new Response(body, { headers: { 'content-type': `multipart/form-data; boundary=${boundary}` } });
  },
};

/** Node's own FormData makes a stream for each file, which takes far longer than reading them. */
function* formParts(changes: ServedFiles, contents: Map<string, Uint8Array>, boundary: string): Generator<Uint8Array> {
  const heading = (field: string) => `--${boundary}\r\nContent-Disposition: form-data; ${field}\r\n\r\n`;
  const beforeFile = Buffer.from(`\r\n${heading('name="file"; filename="file"')}`);
  yield Buffer.from(heading('name="changes"') + JSON.stringify(changes));
  for (const content of contents.values()) yield* [beforeFile, content];
  yield Buffer.from(`\r\n--${boundary}--\r\n`);
}
