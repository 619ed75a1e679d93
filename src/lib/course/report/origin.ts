// How much of a program is the course's own, so that a report never passes ours off as the reader's.

import { codeOf, hashOf } from '../../homework/index.ts';

/** `ours` has no line that the course's programs lack, and `adapted` has at least a skeleton's share of theirs. */
export type Origin = 'ours' | 'adapted' | 'own';

/** Shorter lines, such as `return 0;`, are in everyone's program. */
const SHORTEST_LINE = 10;
const ADAPTED_SHARE = 0.25;

/** A hash of each line of code. Comments and spacing do not count. */
export const lineHashesOf = (source: string, isPython: boolean): number[] =>
  codeOf(source, isPython ? 'Python' : 'C')
    .split('\n')
    .map((line) => line.replace(/\s/g, ''))
    .filter((line) => line.length >= SHORTEST_LINE)
    .map(hashOf);

/** `ourLines` has the hashes of all the course's programs. */
export function originOf(source: string, isPython: boolean, ourLines: ReadonlySet<number>): Origin {
  const lines = lineHashesOf(source, isPython);
  const shared = lines.filter((line) => ourLines.has(line)).length;
  if (shared === lines.length) return 'ours';
  return shared >= ADAPTED_SHARE * lines.length ? 'adapted' : 'own';
}
