import { lineHashesOf } from '../lib/course/index.ts';
import { listingFiles, sourceOf } from './listings.ts';

/** A hash of each line of the teaching programs, by which a report knows our code from the reader's. */
export const ourLines = (): number[] => [
  ...new Set(listingFiles().flatMap((file) => lineHashesOf(sourceOf(file).join('\n'), file.endsWith('.py')))),
];
