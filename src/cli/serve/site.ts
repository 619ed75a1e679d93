// Answers requests for the built site. This file decides what may be sent; sirv sends it.

import { readFileSync, realpathSync, statSync } from 'node:fs';
import type { RequestListener, ServerResponse } from 'node:http';
import { join, sep } from 'node:path';
import sirv from 'sirv';

/** The build puts a hash of its content in the name of each file here. */
const IMMUTABLE = '/_app/immutable/';

/** The names along a path, or null if one is hidden, climbs out or cannot be decoded. */
function namesIn(pathname: string): string[] | null {
  try {
    const names = pathname.split('/').filter(Boolean).map(decodeURIComponent);
    return names.some((name) => /^\.|[/\\:?#]/.test(name)) ? null : names;
  } catch (error) {
    if (!(error instanceof URIError)) throw error;
    return null;
  }
}

const NO_SUCH_FILE = ['ENOENT', 'ENOTDIR', 'ENAMETOOLONG', 'ERR_INVALID_ARG_VALUE'];

/** Links are followed first, so that none leads out of the site. */
function isFileIn(root: string, names: readonly string[]): boolean {
  try {
    const file = realpathSync(join(root, ...names));
    return file.startsWith(realpathSync(root) + sep) && statSync(file).isFile();
  } catch (error) {
    if (!NO_SUCH_FILE.includes((error as NodeJS.ErrnoException).code ?? '')) console.error(String(error));
    return false;
  }
}

const pathOf = (names: readonly string[]): string => encodeURI(`/${names.join('/')}`);

function notFound(root: string, response: ServerResponse): void {
  const page = isFileIn(root, ['404.html']) ? readFileSync(join(root, '404.html')) : '404\n';
  response.writeHead(404, { 'Content-Type': 'text/html;charset=utf-8' }).end(page);
}

export function siteListener(root: string): RequestListener {
  // `dev` looks at the disk for each request, so that a rebuild needs no restart.
  const send = sirv(root, { dev: true, etag: true, extensions: [] });

  return (request, response) => {
    response.setHeader('Cache-Control', 'no-cache');
    response.setHeader('X-Content-Type-Options', 'nosniff');
    if (request.method !== 'GET' && request.method !== 'HEAD') {
      return response.writeHead(405, { Allow: 'GET, HEAD' }).end();
    }
    const url = request.url?.startsWith('/') ? new URL(`http://site${request.url}`) : null;
    const names = url && namesIn(url.pathname);
    if (!url || !names) return notFound(root, response);

    const page = [...names, 'index.html'];
    const endsInSlash = url.pathname.endsWith('/');
    if (!endsInSlash && isFileIn(root, page)) {
      return response.writeHead(308, { Location: `${pathOf(names)}/${url.search}` }).end();
    }
    const file = endsInSlash ? page : names;
    if (!isFileIn(root, file)) return notFound(root, response);

    request.url = pathOf(file);
    if (request.url.startsWith(IMMUTABLE)) {
      response.setHeader('Cache-Control', 'public, max-age=31536000, immutable');
    }
    // Nothing here needs ranges, and sirv throws on one that runs backwards.
    delete request.headers.range;
    return send(request, response, () => notFound(root, response));
  };
}
