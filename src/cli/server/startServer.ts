import { once } from 'node:events';
import { createServer, type IncomingMessage, type Server, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { Readable } from 'node:stream';
import { text } from 'node:stream/consumers';
import { pipeline } from 'node:stream/promises';
import type { ReadableStream } from 'node:stream/web';
import { UsageError } from '../command';
import { appFiles } from './appFiles';
import { HttpError } from './route';
import { ROUTES } from './routes';
import type { ServedProject } from './ServedProject';

const LOOPBACK = '127.0.0.1';
/** The browser keeps saved projects by address, so the default stays the same from run to run. */
const DEFAULT_PORT = 4747;
const MAX_BODY_BYTES = 64 * 1024 * 1024;

const HEADERS = {
  'cache-control': 'no-store',
  'x-content-type-options': 'nosniff',
  'x-frame-options': 'DENY',
  'cross-origin-resource-policy': 'same-origin',
};

export interface ServerOptions {
  /** The folder of the built app. */
  app: string;
  project?: ServedProject;
  port?: number;
}

export async function startServer({ app, project, port }: ServerOptions): Promise<{ url: string; close(): void }> {
  const appFile = appFiles(app, project !== undefined);

  async function answer(request: IncomingMessage): Promise<Response> {
    refuseStrangers(request);
    const [address = '', query] = (request.url ?? '').split(/\?(.*)/s);
    const routes = project ? ROUTES.filter(({ path }) => path === address) : [];
    const route = routes.find(({ method }) => method === request.method);
    if (route && project)
      return route.answer({ query: new URLSearchParams(query), body: () => bodyOf(request) }, project);
    if (routes.length === 0 && (request.method === 'GET' || request.method === 'HEAD')) return appFile(address);
    throw new HttpError(405, `${request.method} is not allowed here.`);
  }

  const server = createServer(async (request, response) => send(await answer(request).catch(failure), response));
  await listen(server, port);
  return {
    url: `http://${LOOPBACK}:${(server.address() as AddressInfo).port}/`,
    close() {
      project?.close();
      server.close().closeAllConnections();
    },
  };
}

/** A foreign Host is a site whose name was pointed at this machine. Any port will do, since a tunnel changes it. */
function refuseStrangers({ headers: { host = '', origin, 'sec-fetch-site': site }, url }: IncomingMessage): void {
  if (!/^(127\.0\.0\.1|localhost|\[::1\])(:\d+)?$/i.test(host)) {
    throw new HttpError(403, 'Upriver answers only to 127.0.0.1 and localhost.');
  }
  const isForeign = origin !== undefined && origin !== `http://${host}`;
  if (isForeign || (url?.startsWith('/api/') && site !== undefined && site !== 'same-origin' && site !== 'none')) {
    throw new HttpError(403, 'Upriver answers only to its own page.');
  }
}

function bodyOf(request: IncomingMessage): Promise<string> {
  if (Number(request.headers['content-length']) <= MAX_BODY_BYTES) return text(request);
  throw new HttpError(413, `The body must state its length, of at most ${MAX_BODY_BYTES} bytes.`);
}

function failure(error: Error): Response {
  const status = error instanceof HttpError ? error.status : error instanceof UsageError ? 422 : 500;
  return Response.json({ error: error.message }, { status });
}

async function send({ status, headers, body }: Response, response: ServerResponse): Promise<void> {
  response.writeHead(status, { ...HEADERS, ...Object.fromEntries(headers) });
  // A page that is closed in mid-answer is nothing to report.
  await pipeline(body ? Readable.fromWeb(body as ReadableStream) : [], response).catch(() => undefined);
}

async function listen(server: Server, chosen: number | undefined): Promise<void> {
  for (let port = chosen ?? DEFAULT_PORT; ; port++) {
    try {
      await once(server.listen(port, LOOPBACK), 'listening');
      return;
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== 'EADDRINUSE') throw error;
      if (chosen !== undefined) throw new UsageError(`Port ${chosen} is in use. Choose another with --port.`);
    }
  }
}
