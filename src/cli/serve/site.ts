// Answers requests for the built site. This file decides what may be sent; files.ts sends it.

import { realpathSync, statSync } from 'node:fs';
import type { RequestListener } from 'node:http';
import { join, sep } from 'node:path';
import { FileSender } from './files.ts';

/** The build puts a hash of its content in the name of each file here. */
const IMMUTABLE = '/app/immutable/';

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

export function siteListener(root: string): RequestListener {
  const sender = new FileSender();

  const answer: RequestListener = (request, response) => {
    const notFound = (): void =>
      isFileIn(root, ['404.html'])
        ? sender.send(join(root, '404.html'), 404, request, response)
        : void response.writeHead(404, { 'Content-Type': 'text/plain' }).end('404\n');

    response.setHeader('Cache-Control', 'no-cache');
    response.setHeader('X-Content-Type-Options', 'nosniff');
    if (request.method !== 'GET' && request.method !== 'HEAD') {
      return response.writeHead(405, { Allow: 'GET, HEAD' }).end();
    }

    const url = request.url?.startsWith('/') ? new URL(`http://site${request.url}`) : null;
    const names = url && namesIn(url.pathname);
    if (!url || !names) return notFound();

    const page = [...names, 'index.html'];
    const endsInSlash = url.pathname.endsWith('/');
    if (!endsInSlash && isFileIn(root, page)) {
      return response.writeHead(308, { Location: `${pathOf(names)}/${url.search}` }).end();
    }
    const file = endsInSlash ? page : names;
    if (!isFileIn(root, file)) return notFound();

    if (pathOf(file).startsWith(IMMUTABLE))
      response.setHeader('Cache-Control', 'public, max-age=31536000, immutable');
    return sender.send(join(root, ...file), 200, request, response);
  };

  // One file that cannot be read, as in the middle of a rebuild, must not end the lesson for the room.
  return (request, response) => {
    try {
      answer(request, response);
    } catch (error) {
      console.error(String(error));
      response.writeHead(500, { 'Cache-Control': 'no-store' }).end();
    }
  };
}
