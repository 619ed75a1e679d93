// Sends a file from memory. The whole site is a few megabytes, and a file that is never held open cannot leak.

import { readFileSync, statSync } from 'node:fs';
import type { IncomingMessage, ServerResponse } from 'node:http';
import { gzipSync } from 'node:zlib';
import { lookup } from 'mrmime';

interface Loaded {
  readonly etag: string;
  readonly plain: Buffer;
  /** Null if that is no smaller. */
  readonly gzipped: Buffer | null;
}

/** A rebuild brings new names, so the oldest files are dropped past this many. */
const MOST_KEPT = 1000;

const acceptsGzip = ({ headers }: IncomingMessage): boolean =>
  /\bgzip(?!\s*;\s*q=0(\.0*)?\s*(,|$))/i.test(headers['accept-encoding'] ?? '');

export class FileSender {
  readonly #loaded = new Map<string, Loaded>();

  send(file: string, status: number, request: IncomingMessage, response: ServerResponse): void {
    const { etag, plain, gzipped } = this.#load(file);
    response.setHeader('ETag', etag).setHeader('Vary', 'Accept-Encoding');
    if (status === 200 && request.headers['if-none-match'] === etag)
      return void response.writeHead(304).end();

    const body = gzipped && acceptsGzip(request) ? gzipped : plain;
    if (body === gzipped) response.setHeader('Content-Encoding', 'gzip');
    const type = lookup(file)?.replace('text/html', '$&;charset=utf-8') ?? 'application/octet-stream';
    response.writeHead(status, { 'Content-Type': type, 'Content-Length': body.length }).end(body);
  }

  /** It looks at the disk each time, so that a rebuild needs no restart. */
  #load(file: string): Loaded {
    const { size, mtimeMs } = statSync(file);
    const etag = `W/"${size}-${mtimeMs}"`;
    const known = this.#loaded.get(file);
    if (known?.etag === etag) return known;

    const plain = readFileSync(file);
    const gzipped = gzipSync(plain);
    const loaded = { etag, plain, gzipped: gzipped.length < plain.length ? gzipped : null };
    if (this.#loaded.size >= MOST_KEPT) this.#loaded.delete([...this.#loaded.keys()][0]);
    this.#loaded.set(file, loaded);
    return loaded;
  }
}
