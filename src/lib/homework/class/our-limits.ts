// Tells a student's mistake from what works on their computer and not here. The second must not cost them marks.

import type { Message } from '../run/program.ts';
import type { Joined } from './join.ts';

const NOT_HERE = [
  'graphics',
  'exceptions',
  'slow-compile',
  'huge-array',
  'no-numpy',
  'no-drawing',
  'no-module',
  'no-file',
];

/** We have only part of each, so an unknown name may be one that we lack. */
const PARTIAL_HEADER =
  /^[ \t]*#[ \t]*include[ \t]*["<](?:windows\.h|conio\.h|dos\.h|bits\/|p?thread|unistd\.h)/im;
const UNKNOWN = /undeclared|unknown type|no template named|in namespace 'std'|undefined symbol/;

export function mayBeOurLimit({ kind, details, original = '' }: Message, { text }: Joined): boolean {
  // A header in quotes is the student's own, and was not handed in.
  if (kind === 'missing-header') return text.includes(`<${details[0]}>`);
  return NOT_HERE.includes(kind) || (UNKNOWN.test(original) && PARTIAL_HEADER.test(text));
}
