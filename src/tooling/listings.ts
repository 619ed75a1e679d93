import { readdirSync, readFileSync } from 'node:fs';
import type { Listing } from '../lib/features/inspectors/ui/listing.ts';
import { highlightLines } from './highlight.js';

const FOLDER = 'content/listings';
const TAG = /\s*(?:\/\/|#) @(\w+)$/;

async function readListing(file: string): Promise<Listing> {
  const [program, language] = file.toLowerCase().split('.') as [Listing['program'], Listing['language']];
  const lines = readFileSync(`${FOLDER}/${file}`, 'utf8').trimEnd().split(/\r?\n/);
  const pieces = await highlightLines(lines.map((line) => line.replace(TAG, '')).join('\n'), language);
  return {
    file,
    program,
    language,
    lines: lines.map((line, i) => ({ pieces: pieces[i], tag: TAG.exec(line)?.[1] })),
  };
}

/** The teaching programs, coloured, with their tags taken out of the text. */
export const readListings = (): Promise<Listing[]> =>
  Promise.all(
    readdirSync(FOLDER)
      .filter((file) => /\.(c|java|py|ts)$/.test(file))
      .map(readListing),
  );
