import type { ServedProject } from './ServedProject';

export interface Route {
  method: 'GET' | 'PUT';
  path: string;
  answer(request: RouteRequest, project: ServedProject): Response | Promise<Response>;
}

export interface RouteRequest {
  query: URLSearchParams;
  body(): Promise<string>;
}

/** Thrown by a route to answer with this status and `{ error: message }`. */
export class HttpError extends Error {
  readonly status: number;

  constructor(status: number, message: string) {
    super(message);
    this.status = status;
  }
}
