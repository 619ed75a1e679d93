// The reader's progress as it is stored. docs/progress.md describes the format.

export const PROGRESS_KEY = 'knights-tour-lab:progress';
const VERSION = 1;

export interface Tally {
  readonly right: number;
  readonly tried: number;
}

export const UNTRIED: Tally = { right: 0, tried: 0 };

/** By lesson, then by exercise. */
export type Tallies = ReadonlyMap<string, ReadonlyMap<string, Tally>>;

const fieldsOf = (value: unknown): Map<string, unknown> =>
  new Map(typeof value === 'object' && value && !Array.isArray(value) ? Object.entries(value) : []);

function tallyIn(value: unknown): Tally | null {
  const [right, tried] = ['right', 'tried'].map((name) => fieldsOf(value).get(name));
  const isCount = (count: unknown): count is number => Number.isSafeInteger(count) && Number(count) >= 0;
  return isCount(right) && isCount(tried) && right <= tried ? { right, tried } : null;
}

function parsed(text: string | null): unknown {
  try {
    return JSON.parse(text ?? 'null');
  } catch (error) {
    if (!(error instanceof SyntaxError)) throw error;
    return null;
  }
}

/** Keeps whatever is sound. `later` is the work of a newer release, which must be left alone. */
export function readProgress(text: string | null): Tallies | 'later' {
  const stored = fieldsOf(parsed(text));
  const version = stored.get('version');
  if (typeof version === 'number' && version > VERSION) return 'later';
  const lessons = fieldsOf(version === VERSION ? stored.get('lessons') : null);
  return new Map(
    [...lessons].map(([slug, exercises]) => [
      slug,
      new Map([...fieldsOf(exercises)].map(([name, tally]) => [name, tallyIn(tally) ?? UNTRIED])),
    ]),
  );
}

export function writeProgress(tallies: Tallies): string {
  const lessons = [...tallies].map(([slug, exercises]) => [slug, Object.fromEntries(exercises)]);
  return JSON.stringify({ version: VERSION, lessons: Object.fromEntries(lessons) });
}

export interface Answer {
  readonly lesson: string;
  readonly exercise: string;
  readonly right: boolean;
  /** Every exercise that the lesson has now, where that is known. */
  readonly roster?: readonly string[];
}

export function withAnswer(tallies: Tallies, { lesson, exercise, right, roster }: Answer): Tallies {
  const before = tallies.get(lesson);
  const after = new Map(roster?.map((name) => [name, before?.get(name) ?? UNTRIED]) ?? before);
  const tally = before?.get(exercise) ?? UNTRIED;
  after.set(exercise, { right: tally.right + Number(right), tried: tally.tried + 1 });
  return new Map(tallies).set(lesson, after);
}

/** A lesson is done once each of its exercises has had a right answer. */
export function isDone(tallies: Tallies, lesson: string): boolean {
  const exercises = [...(tallies.get(lesson)?.values() ?? [])];
  return exercises.length > 0 && exercises.every(({ right }) => right > 0);
}
