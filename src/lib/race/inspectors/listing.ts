import type { Frame } from '../../engine/index.ts';
import { READER_LANGUAGE_NAMES, READER_LANGUAGES } from '../../base/index.ts';

export const CODE_LANGUAGES = [...READER_LANGUAGES, 'ts'] as const;
export type CodeLanguage = (typeof CODE_LANGUAGES)[number];

export const CODE_LANGUAGE_NAMES: Record<CodeLanguage, string> = {
  ...READER_LANGUAGE_NAMES,
  ts: 'TypeScript',
};

export const CODE_FORMS = ['recursive', 'explicit'] as const;
export type CodeForm = (typeof CODE_FORMS)[number];

const PROGRAMS = {
  dfs: { recursive: 'dfs', explicit: 'stack' },
  warnsdorff: { recursive: 'warnsdorff', explicit: 'warnsdorff_stack' },
};

/** The file in content/listings. Java names a file after its class. */
export function listingFile(search: keyof typeof PROGRAMS, form: CodeForm, language: CodeLanguage): string {
  const program = PROGRAMS[search][form];
  const className = program.replace(/(?:^|_)(.)/g, (_, initial: string) => initial.toUpperCase());
  return `${language === 'java' ? className : program}.${language}`;
}

export const languageOfFile = (file: string): CodeLanguage => file.split('.')[1] as CodeLanguage;

export interface ListingLine {
  readonly pieces: readonly (readonly [text: string, kind: string])[];
  /** The `@tag` that the line has in the file. */
  readonly tag?: string;
}

/** A file of content/listings, or some of its functions, coloured and with its comments in one language. */
export interface Listing {
  readonly file: string;
  readonly lines: readonly ListingLine[];
}

export const listingText = ({ lines }: Listing): string =>
  lines.map(({ pieces }) => `${pieces.map(([text]) => text).join('')}\n`).join('');

/** The tag of the line that made this frame. */
export function tagOf({ outcome, recent }: Frame): string | null {
  if (outcome === 'tour') return 'tour';
  if (outcome === 'exhausted') return 'none';
  if (recent.length === 0) return null;
  return recent[0].kind === 'place' ? 'place' : 'undo';
}
