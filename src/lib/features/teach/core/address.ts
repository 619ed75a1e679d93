// The addresses of the lesson plan and of its worksheets.

import { readChoice, readWhole } from '../../../text/input.ts';
import { readParameters, type ParsedQuery } from '../../../text/query-reader.ts';
import { writeQuery } from '../../../text/query.ts';
import { GREATEST_SEED } from '../../exercises/core/question.ts';
import { SCENE_NAMES, SCENES, type Cue } from './lesson-plan.ts';

/** No cue means the plan itself. In the address, beats count from 1. */
export const readCue = (query: string): ParsedQuery<{ cue: Cue | null }> =>
  readParameters<{ cue: Cue | null }>(
    query,
    { cue: null },
    {
      scene: (text) => ({ cue: { scene: readChoice(text, SCENE_NAMES, 'scene'), beat: 0 } }),
      beat: (text, { cue }) => ({
        cue: cue && { ...cue, beat: readWhole(text, 1, SCENES[cue.scene].beats.length, 'beat') - 1 },
      }),
    },
  );

export const writeCue = ({ scene, beat }: Cue): string =>
  writeQuery([
    ['scene', scene, null],
    ['beat', beat + 1, 1],
  ]);

export const PARTS = ['questions', 'key'] as const;

export interface Handout {
  readonly seed: number;
  readonly part: (typeof PARTS)[number];
}

export const DEFAULT_HANDOUT: Handout = { seed: 1, part: 'questions' };

export const readSeed = (text: string): number => readWhole(text, 0, GREATEST_SEED, 'seed');

export const readHandout = (query: string): ParsedQuery<Handout> =>
  readParameters(query, DEFAULT_HANDOUT, {
    seed: (text) => ({ seed: readSeed(text) }),
    part: (text) => ({ part: readChoice(text, PARTS, 'part') }),
  });

export const writeHandout = ({ seed, part }: Handout): string =>
  writeQuery([
    ['seed', seed, DEFAULT_HANDOUT.seed],
    ['part', part, DEFAULT_HANDOUT.part],
  ]);
