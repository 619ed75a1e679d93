import type { Frame } from '$lib/engine/timeline/frame.ts';

export const CODE_LANGUAGES = ['c', 'java', 'py', 'ts'] as const;
export type CodeLanguage = (typeof CODE_LANGUAGES)[number];

export const CODE_LANGUAGE_NAMES: Record<CodeLanguage, string> = {
  c: 'C',
  java: 'Java',
  py: 'Python',
  ts: 'TypeScript',
};

/** A file of content/listings, coloured. */
export interface Listing {
  readonly file: string;
  readonly program: 'dfs' | 'warnsdorff' | 'stack';
  readonly language: CodeLanguage;
  readonly lines: readonly {
    readonly pieces: readonly (readonly [text: string, kind: string])[];
    /** The `@tag` that the line has in the file. */
    readonly tag?: string;
  }[];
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
