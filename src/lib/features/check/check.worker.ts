import { expose } from 'comlink';
import { inspect, type Inspection } from './core/inspection.ts';
import { decodeText, refuseIfTooLarge, TooLarge } from './core/reader/decoding.ts';
import { unread } from './core/report.ts';

async function textOf(content: Blob | string): Promise<string> {
  refuseIfTooLarge(typeof content === 'string' ? content.length : content.size);
  return typeof content === 'string' ? content : decodeText(new Uint8Array(await content.arrayBuffer()));
}

const service = {
  check: (content: Blob | string): Promise<Inspection> =>
    textOf(content).then(inspect, (error) => ({
      summary: unread(error instanceof TooLarge ? 'too-large' : 'unreadable'),
      tours: [],
      deciding: 0,
    })),
};

export type CheckService = typeof service;

expose(service);
