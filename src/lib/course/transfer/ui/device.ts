// Saves this browser's work to a file, and takes a file's work in.

import {
  bestResults,
  bookmarks,
  lastSections,
  programs,
  readerLanguage,
  Stored,
  tallies,
  warnOfFallback,
} from '$lib/base/browser.ts';
import { download } from '$lib/ui/browser.ts';
import { drafts } from '../../stages/ui/drafts.ts';
import { readWork, writeWork } from '../file.ts';
import { differs, intakeOf, type Intake } from '../intake.ts';
import { merged } from '../merge.ts';
import { SEEN_DRAFTS, withSeen } from '../seen.ts';
import type { Trouble } from '../words.ts';
import { byPart, PART_NAMES, type Part, type ReaderWork } from '../work.ts';

const seenDrafts = new Stored(SEEN_DRAFTS);

const STORES: { readonly [Name in Part]: Stored<ReaderWork[Name]> } = {
  progress: tallies,
  bookmarks,
  bestResults,
  lastSections,
  language: readerLanguage,
  drafts,
  seenDrafts,
  programs,
};

export type Outcome =
  | { readonly kind: 'saved' | 'byHand' }
  | { readonly kind: 'refused'; readonly trouble: Trouble }
  | { readonly kind: 'opened'; readonly intake: Intake; readonly isStored: boolean };

const workHere = (): ReaderWork => byPart((name) => STORES[name].value) as ReaderWork;
const anyIs = (unsaved: 'blocked' | 'later'): boolean =>
  PART_NAMES.some((name) => STORES[name].unsaved === unsaved);
const refusal = (trouble: Trouble): Outcome => ({ kind: 'refused', trouble });

/** Drafts that could not be stored go with a reload, and their file must then count as new. */
function noteSeen(seen: ReaderWork['seenDrafts']): void {
  if (drafts.unsaved === null) seenDrafts.update(() => seen);
}

export function saveWork(): Outcome {
  if (anyIs('later')) return refusal('later-here');
  const work = workHere();
  const seen = withSeen(work.seenDrafts, work.drafts);
  noteSeen(seen);
  const now = new Date();
  const day = [now.getFullYear(), now.getMonth() + 1, now.getDate()].join('-');
  const text = writeWork({ savedAt: now.getTime(), work: { ...work, seenDrafts: seen } });
  return { kind: download(`knights-tour-progress-${day}.txt`, text) ? 'saved' : 'byHand' };
}

function store<Name extends Part>(name: Name, before: ReaderWork, after: ReaderWork): void {
  // What could not be stored before is tried again, since there may be room now.
  if (differs(name, before, after) || STORES[name].unsaved) STORES[name].update(() => after[name]);
}

export async function openWork(file: Blob): Promise<Outcome> {
  const saved = await readWork(file).catch((error) => {
    if (!(error instanceof DOMException)) throw error;
    warnOfFallback('A file could not be read.', error);
    return 'unreadable' as const;
  });
  if (typeof saved === 'string') return refusal(saved);
  if (anyIs('later')) return refusal('later-here');
  const before = workHere();
  const after = merged(before, saved, Date.now());
  for (const name of PART_NAMES) if (name !== 'seenDrafts') store(name, before, after);
  noteSeen(after.seenDrafts);
  return { kind: 'opened', intake: intakeOf(before, saved.work, after), isStored: !anyIs('blocked') };
}
