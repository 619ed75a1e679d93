// The addresses of the lesson plan and of its worksheets.

import {
  readChoice,
  readParameters,
  readSwitch,
  readWhole,
  refusalFrom,
  writeQuery,
  type ParsedQuery,
} from '../base/index.ts';
import { GREATEST_SEED } from '../course/index.ts';
import type { LessonPlan } from './lesson-plan.ts';
import { SCENE_NAMES, SCENES, type Cue, type SceneName } from './scenes.ts';
import type { SheetSeed } from './worksheet.ts';

/** What had to be left out of the plan in an address. */
export interface PlanFaults {
  readonly unknown: readonly string[];
  readonly repeated: readonly SceneName[];
  /** No scene was left. */
  readonly empty: boolean;
}

/** Keeps each known scene at its first mention. No plan means the standard one. */
export function readPlan(query: string): { plan: LessonPlan | null; faults: PlanFaults | null } {
  const lists = new URLSearchParams(query).getAll('plan');
  if (lists.length === 0) return { plan: null, faults: null };
  const [known, repeated, unknown] = [new Set<SceneName>(), new Set<SceneName>(), new Set<string>()];
  for (const name of lists.join().match(/[^\s,，、.。]+/g) ?? []) {
    const refusal = refusalFrom(() => {
      const scene = readChoice(name, SCENE_NAMES, 'plan');
      (known.has(scene) ? repeated : known).add(scene);
    });
    if (refusal) unknown.add(name);
  }
  const empty = known.size === 0;
  const faulty = empty || unknown.size > 0 || repeated.size > 0;
  return {
    plan: empty ? null : [...known],
    faults: faulty ? { unknown: [...unknown], repeated: [...repeated], empty } : null,
  };
}

/** No cue means the plan itself. In the address, beats count from 1. */
export const readCue = (query: string): ParsedQuery<{ cue: Cue | null }> =>
  readParameters<{ cue: Cue | null }>(
    query,
    { cue: null },
    {
      // Left to readPlan, which keeps the good part of a bad value.
      plan: () => ({}),
      assignment: () => ({}),
      scene: (text) => ({ cue: { scene: readChoice(text, SCENE_NAMES, 'scene'), beat: 0 } }),
      beat: (text, { cue }) => ({
        cue: cue && { ...cue, beat: readWhole(text, 1, SCENES[cue.scene].beats.length, 'beat') - 1 },
      }),
    },
  );

/** The name under which the tab keeps the last assignment that was set in it. */
export const LAST_ASSIGNMENT = 'teach/assignment';

/** `assignment` is a link, or its query. */
export const writeLesson = (plan: LessonPlan | null, cue: Cue | null = null, assignment = ''): string =>
  writeQuery([
    ['plan', plan, null],
    ['scene', cue?.scene, undefined],
    ['beat', (cue?.beat ?? 0) + 1, 1],
    ['assignment', assignment, ''],
  ]);

export const PARTS = ['questions', 'key'] as const;

export interface Handout {
  readonly seed: SheetSeed;
  readonly part: (typeof PARTS)[number];
  /** Adds a page of boards with holes. */
  readonly withHoles: boolean;
}

export const DEFAULT_HANDOUT: Handout = { seed: 1, part: 'questions', withHoles: false };

/** A number is the same seed however it is written. Any other text is a seed as it stands. */
export function readSeed(text: string): SheetSeed {
  let seed: SheetSeed = text.normalize('NFKC').trim() || DEFAULT_HANDOUT.seed;
  refusalFrom(() => (seed = readWhole(text, 0, GREATEST_SEED, 'seed')));
  return seed;
}

export const readHandout = (query: string): ParsedQuery<Handout> =>
  readParameters(query, DEFAULT_HANDOUT, {
    seed: (text) => ({ seed: readSeed(text) }),
    part: (text) => ({ part: readChoice(text, PARTS, 'part') }),
    withHoles: (text) => ({ withHoles: readSwitch(text, 'withHoles') }),
  });

export const writeHandout = ({ seed, part, withHoles }: Handout): string =>
  writeQuery([
    ['seed', seed, DEFAULT_HANDOUT.seed],
    ['part', part, DEFAULT_HANDOUT.part],
    ['withHoles', withHoles, DEFAULT_HANDOUT.withHoles],
  ]);
