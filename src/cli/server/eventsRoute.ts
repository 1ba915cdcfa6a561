import type { Route } from './route';

export const eventsRoute: Route = {
  method: 'GET',
  path: '/api/events',
  answer(_request, project) {
    let unsubscribe: () => void;
    const stream = new ReadableStream<string>({
      start(controller) {
        controller.enqueue('retry: 1000\n\n');
        unsubscribe = project.subscribe((event) => controller.enqueue(`event: ${event}\ndata: ${event}\n\n`));
      },
      cancel: () => unsubscribe(),
    });
    const headers = { 'content-type': 'text/event-stream' };
    return new Response(stream.pipeThrough(new TextEncoderStream()), { headers });
  },
};
