// The file that carries a reader's work to another device. docs/storage.md describes it.

import { fieldsOf, LATER } from '../../base/index.ts';
import { decodeText, hashOf } from '../../homework/index.ts';
import { byPart, FORMATS, type ReaderWork } from './work.ts';

const FORMAT = 'knights-tour-lab';
const VERSION = 1;
/** How every file begins, apart from spaces. */
const OPENING = `{"format":"${FORMAT}"`;

/** More than a browser's storage can fill. */
const MOST_MEGABYTES = 32;

export type FileFault = 'empty' | 'too-large' | 'foreign' | 'cut-short' | 'damaged' | 'later';

export interface SavedWork {
  /** By the clock of the device that saved it, in milliseconds since 1970. */
  readonly savedAt: number;
  readonly work: ReaderWork;
}

/** Plain ASCII, which an editor cannot spoil by saving it in another encoding. */
const asciiJson = (value: unknown, indent = 0): string =>
  JSON.stringify(value, null, indent).replace(
    /[\u007f-\uffff]/g,
    (mark) => `\\u${mark.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );

const checksumOf = (savedAt: unknown, parts: unknown): number => hashOf(asciiJson([savedAt, parts]));

export function writeWork({ savedAt, work }: SavedWork): string {
  const parts = byPart((name): unknown => JSON.parse(FORMATS[name].write(work[name]) ?? 'null'));
  const checksum = checksumOf(savedAt, parts);
  return `${asciiJson({ format: FORMAT, version: VERSION, savedAt, checksum, parts }, 1)}\n`;
}

/** Why a text that is no JSON cannot be opened. */
function faultOf(text: string): FileFault {
  const opening = text.slice(0, 1000).replace(/\s/g, '');
  if (!opening.includes(OPENING) && !OPENING.startsWith(opening)) return 'foreign';
  // Only the last brace of a whole file begins its line.
  return /[\r\n]\}/.test(text) ? 'damaged' : 'cut-short';
}

function readText(text: string): SavedWork | FileFault {
  if (text === '') return 'empty';
  let content: unknown;
  try {
    content = JSON.parse(text);
  } catch (error) {
    if (!(error instanceof SyntaxError)) throw error;
    return faultOf(text);
  }
  const { format, version, savedAt, checksum, parts } = Object.fromEntries(fieldsOf(content));
  if (format !== FORMAT) return 'foreign';
  if (typeof version === 'number' && version > VERSION) return 'later';
  if (version !== VERSION || typeof savedAt !== 'number' || checksum !== checksumOf(savedAt, parts))
    return 'damaged';
  const work = byPart((name) => FORMATS[name].read(JSON.stringify(fieldsOf(parts).get(name) ?? null)));
  return Object.values(work).includes(LATER) ? 'later' : { savedAt, work: work as ReaderWork };
}

/** All of a file, or why none of it is taken. Its name counts for nothing. */
export async function readWork(file: Blob): Promise<SavedWork | FileFault> {
  if (file.size > MOST_MEGABYTES * 2 ** 20) return 'too-large';
  return readText(decodeText(new Uint8Array(await file.arrayBuffer())).trim());
}
