import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { extname, join, sep } from 'node:path';
import { SERVER_META } from '../../model/served';
import { UsageError } from '../command';
import { HttpError } from './route';

const MEDIA_TYPES = new Map([
  ['.html', 'text/html; charset=utf-8'],
  ['.js', 'text/javascript; charset=utf-8'],
  ['.css', 'text/css; charset=utf-8'],
  ['.json', 'application/json'],
  ['.svg', 'image/svg+xml'],
  ['.png', 'image/png'],
  ['.woff2', 'font/woff2'],
]);

/** Makes the function that answers with a file of the built app. An address is looked up, and never joined to a path. */
export function appFiles(folder: string, hasProject: boolean): (address: string) => Response {
  if (!existsSync(join(folder, 'index.html'))) throw new UsageError('The app has not been built. Run "npm run build".');
  const names = readdirSync(folder, { recursive: true, encoding: 'utf8' });
  const files = names.filter((name) => statSync(join(folder, name)).isFile());
  const places = new Map(files.map((name) => [encodeURI(`/${name.replaceAll(sep, '/')}`), join(folder, name)]));
  const meta = hasProject ? `<meta name="${SERVER_META}" content="api/">` : '';

  return (address) => {
    const name = address === '/' ? '/index.html' : address;
    const place = places.get(name);
    if (!place) throw new HttpError(404, 'There is nothing at this address.');
    const bytes = readFileSync(place);
    return new Response(name === '/index.html' ? bytes.toString().replace('</head>', `${meta}</head>`) : bytes, {
      headers: {
        'content-type': MEDIA_TYPES.get(extname(name)) ?? 'text/plain; charset=utf-8',
        // An asset's name holds the hash of its content.
        ...(name.startsWith('/assets/') && { 'cache-control': 'max-age=31536000, immutable' }),
      },
    });
  };
}
