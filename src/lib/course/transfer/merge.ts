// Joins the work in a file ("theirs") to the work on this device ("ours"). Doing it again changes nothing, so counts
// are never added up: the greater is kept.

import {
  isDone,
  READER_LANGUAGE,
  withOtherPrograms,
  type Bookmark,
  type ReaderLanguage,
  type Tally,
} from '../../base/index.ts';
import { bestOfBoth } from '../../explore/index.ts';
import { withEarlier, type Draft, type Drafts, type Pass } from '../stages/drafts.ts';
import type { SavedWork } from './file.ts';
import { stampOf, withSeen } from './seen.ts';
import type { ReaderWork } from './work.ts';

/** The entries of both. `join` settles a key that both have. */
function union<Value>(
  ours: ReadonlyMap<string, Value>,
  theirs: ReadonlyMap<string, Value>,
  join: (our: Value, their: Value, key: string) => Value,
): Map<string, Value> {
  const all = new Map(ours);
  for (const [key, their] of theirs) {
    const our = ours.get(key);
    all.set(key, our === undefined ? their : join(our, their, key));
  }
  return all;
}

const joinTallies = (our: Tally, their: Tally): Tally => ({
  right: Math.max(our.right, their.right),
  tried: Math.max(our.tried, their.tried),
});

const joinProgress = (ours: ReaderWork['progress'], theirs: ReaderWork['progress']): ReaderWork['progress'] =>
  union(ours, theirs, (our, their, lesson) => {
    const exercises = union(our, their, joinTallies);
    // One side may list an exercise that the lesson gained after the other had finished it.
    const staysDone = isDone(ours, lesson) || isDone(theirs, lesson);
    return staysDone ? new Map([...exercises].filter(([, { right }]) => right > 0)) : exercises;
  });

const joinBookmarks = (our: Bookmark, their: Bookmark): Bookmark => ({
  next: Math.max(our.next, their.next),
  solved: [...new Set([...our.solved, ...their.solved])],
});

/** A draft can pass again with no edit, as when lines that were ordered on a phone are run in the lab. */
function laterPass({ text, pass }: Draft, { pass: other }: Draft): Pass | null {
  if (!pass || !other) return pass ?? other;
  const isOtherLater = other.text === pass.text ? other.runs.length > pass.runs.length : other.text === text;
  return isOtherLater ? other : pass;
}

/** Our earlier texts come before theirs, since the list is short and the file still has theirs. */
function joinDraft(our: Draft, their: Draft, isTheirsNewer: boolean): Draft {
  const [newer, older] = isTheirsNewer ? [their, our] : [our, their];
  const pass = laterPass(newer, older);
  const passed = [our, their].flatMap((draft) =>
    draft.pass && draft.pass.text !== pass?.text ? draft.pass.text : [],
  );
  const displaced = [older.text, ...passed].filter((text) => text !== newer.text);
  const areKept = displaced.every((text) => our.earlier.includes(text));
  return withEarlier(
    { ...newer, pass, earlier: [...our.earlier, ...their.earlier] },
    areKept ? [] : displaced,
  );
}

function joinDrafts(ours: ReaderWork, { work: theirs, savedAt }: SavedWork, now: number): Drafts {
  // A file from the future shows that its clock is ahead of ours by at least this much.
  const ahead = Math.max(0, savedAt - now);
  return union(ours.drafts, theirs.drafts, (our, their, key) => {
    const isTheirsNewer =
      !ours.seenDrafts.includes(stampOf(key, their)) &&
      (theirs.seenDrafts.includes(stampOf(key, our)) || their.editedAt - ahead > our.editedAt);
    return joinDraft(our, their, isTheirsNewer);
  });
}

const writesIn = ({ drafts }: ReaderWork, language: ReaderLanguage): boolean =>
  [...drafts.keys()].some((key) => key.startsWith(`${language}/`));

/** Ours stays if there is code in it here, or if theirs may be only the default. */
function joinLanguages(ours: ReaderWork, theirs: ReaderWork): ReaderLanguage {
  const isChosen = theirs.language !== READER_LANGUAGE.read(null) || writesIn(theirs, theirs.language);
  return isChosen && !writesIn(ours, ours.language) ? theirs.language : ours.language;
}

export function merged(ours: ReaderWork, saved: SavedWork, now: number): ReaderWork {
  const theirs = saved.work;
  return {
    progress: joinProgress(ours.progress, theirs.progress),
    bookmarks: union(ours.bookmarks, theirs.bookmarks, joinBookmarks),
    bestResults: bestOfBoth(ours.bestResults, theirs.bestResults),
    lastSections: union(ours.lastSections, theirs.lastSections, (our) => our),
    language: joinLanguages(ours, theirs),
    drafts: joinDrafts(ours, saved, now),
    seenDrafts: withSeen([...ours.seenDrafts, ...theirs.seenDrafts], theirs.drafts),
    programs: withOtherPrograms(ours.programs, theirs.programs),
  };
}
