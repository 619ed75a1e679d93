// Finds programs that are equal apart from their names, comments and layout. That is a fact, and no proof of copying.

import { seededHash } from '../../engine/index.ts';
import type { SourceLanguage } from '../run/program.ts';

/** The words of C, C++, Java and Python that are not names. */
const KEYWORDS = new Set(
  `and as bool boolean break case char class const continue def default del do double elif else enum except False false
  final float for from global goto if import in int is lambda long new None nonlocal not or pass private public raise
  return short sizeof static struct switch this True true try typedef unsigned void while with yield`.split(
    /\s+/,
  ),
);

const STRING = String.raw`"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'`;
const LONG_STRING = String.raw`"""[^]*?"""|'''[^]*?'''`;
const REST = String.raw`${STRING}|[\p{L}\w$]+|\S`;

/** The first group is a comment. In Python so is a string that is a statement, and a line's indentation is a token. */
const TOKENS = {
  python: new RegExp(
    String.raw`((?:\n[ \t]*)?#.*|(?:^|\n)[ \t]*(?:${LONG_STRING}))|\n[ \t]*(?=\S)|${LONG_STRING}|${REST}`,
    'gu',
  ),
  other: new RegExp(String.raw`(//.*|/\*[^]*?\*/)|${REST}`, 'gu'),
};

/** 64 bits, as text. */
export function hashOfText(text: string): string {
  let [low, high] = [text.length, ~text.length];
  for (let i = 0; i < text.length; i++)
    [low, high] = [seededHash(low, text.charCodeAt(i), 1), seededHash(high, text.charCodeAt(i), 2)];
  return `${low}-${high}`;
}

/** Each name becomes its number in the order of first use, and each indentation its depth. */
export function skeletonOf(source: string, language: SourceLanguage): string {
  const names = new Map<string, number>();
  const indents = [0];
  const tokens: string[] = [];
  for (const [token, comment] of `\n${source}`.matchAll(TOKENS[language === 'Python' ? 'python' : 'other'])) {
    if (comment) continue;
    if (token.startsWith('\n')) {
      while (indents[indents.length - 1] > token.length) indents.pop();
      if (indents[indents.length - 1] < token.length) indents.push(token.length);
      tokens.push(`\n${indents.length}`);
    } else if (/^[\p{L}_$]/u.test(token) && !KEYWORDS.has(token)) {
      if (!names.has(token)) names.set(token, names.size);
      tokens.push(`@${names.get(token)}`);
    } else tokens.push(token);
  }
  return hashOfText(tokens.join(' '));
}

/** The name of each of our listings, by its skeleton. The build makes it. */
export type ListingSkeletons = Readonly<Partial<Record<string, string>>>;

export interface Likeness {
  readonly name: string;
  readonly isListing: boolean;
}

/** For each student, one of our listings or else another student with the same program. */
export function likenessesOf(
  students: readonly { name: string; project: { skeleton: string } | null }[],
  listings: ListingSkeletons,
): (Likeness | null)[] {
  const skeletons = students.map(({ project }) => project?.skeleton ?? '');
  return skeletons.map((skeleton, own) => {
    const listing = listings[skeleton];
    if (listing) return { name: listing, isListing: true };
    const other = skeletons.findIndex((each, i) => each === skeleton && i !== own);
    return skeleton && other >= 0 ? { name: students[other].name, isListing: false } : null;
  });
}

/** Lines stay where they are. A comment may hold its author's name. */
export const withoutComments = (source: string, language: SourceLanguage): string =>
  source.replace(TOKENS[language === 'Python' ? 'python' : 'other'], (token, comment?: string) =>
    comment ? comment.replace(/[^\n]/g, '') : token,
  );
