// What opening a file did, to tell the reader.

import type { ReaderLanguage } from '../../base/index.ts';
import { FORMATS, type Part, type ReaderWork } from './work.ts';

export interface Intake {
  /** Whether answers, best results or places in the lessons came in. */
  readonly progress: boolean;
  /** The reader's language, if it changed. */
  readonly language: ReaderLanguage | null;
  /** The stages that now have the file's code, or what passed there, by `draftKey`. */
  readonly taken: readonly string[];
  /** Those of them where other code was here. It is now an earlier version. */
  readonly replaced: readonly string[];
  /** The stages where the code here was the newer. The file's is now an earlier version. */
  readonly kept: readonly string[];
  readonly programs: number;
  /** The programs for which the check page's list had no room. */
  readonly leftOut: number;
}

export const differs = <Name extends Part>(name: Name, before: ReaderWork, after: ReaderWork): boolean =>
  FORMATS[name].write(before[name]) !== FORMATS[name].write(after[name]);

const PROGRESS_PARTS = ['progress', 'bookmarks', 'bestResults', 'lastSections'] as const;

export function intakeOf(before: ReaderWork, theirs: ReaderWork, after: ReaderWork): Intake {
  const [taken, replaced, kept]: string[][] = [[], [], []];
  for (const [key, { text }] of [...theirs.drafts].sort(([a], [b]) => a.localeCompare(b))) {
    const [was, is] = [before.drafts.get(key), after.drafts.get(key)];
    if (is?.text !== text) kept.push(key);
    else if (was?.text !== text || was.pass !== is.pass) taken.push(key);
    if (was && was.text !== is?.text) replaced.push(key);
  }
  return {
    progress: PROGRESS_PARTS.some((name) => differs(name, before, after)),
    language: after.language === before.language ? null : after.language,
    taken,
    replaced,
    kept,
    programs: after.programs.length - before.programs.length,
    leftOut: theirs.programs.filter(({ text }) => after.programs.every((held) => held.text !== text)).length,
  };
}
