// The lines that each fault changes in the bug clinic's program.

import type { ReaderLanguage } from '../../base/index.ts';
import type { ClinicFault } from './faulty-program.ts';
import { SOUND_PROGRAMS } from './sound-programs.ts';

/** Part of a sound line, in any of the languages, and what is written in its place. Null leaves the line out. */
type Change = readonly [sound: RegExp, written: string | null];

const STOPS_SHORT: Change = [/n == ROWS \* COLS/, '$& - 1'];

const CHANGES: Record<ClinicFault, readonly Change[]> = {
  'no-undo': [[/\] = 0/, null]],
  'stale-count': [[/ count = 0/, null]],
  wrap: [
    [/r < 1 .* ROWS/, 'at(r, c) < 0'],
    [/c < 1 .* COLS/, 'at(r, c) >= ROWS * COLS'],
  ],
  'zero-start': [STOPS_SHORT, [/col, 1\)/, 'col, 0)']],
  'first-block': [[/continue/, 'break']],
  alias: [[/tour = [^;]*/, 'tour = board']],
  'late-mark': [
    [/\] = n\b/, null],
    [/^( +)return (?:1|true|True)(;?)$/, '$1board[at(row, col)] = n$2\n$&'],
  ],
  'off-by-one': [STOPS_SHORT],
};

export interface Line {
  readonly code: string;
  /** A `faulty` line is only in the student's program, and a `mend` only in the sound one. */
  readonly role: 'both' | 'faulty' | 'mend';
}

/** The functions of the program, each with both its faulty and its mended lines. */
export function listingOf(fault: ClinicFault, language: ReaderLanguage): Line[][] {
  const linesFor = (sound: string): Line[] => {
    const change = CHANGES[fault].find(([pattern]) => pattern.test(sound));
    if (!change) return [{ code: sound, role: 'both' }];
    const written = change[1] === null ? [] : sound.replace(change[0], change[1]).split('\n');
    return [
      ...written.filter((code) => code !== sound).map((code): Line => ({ code, role: 'faulty' })),
      { code: sound, role: written.includes(sound) ? 'both' : 'mend' },
    ];
  };
  return SOUND_PROGRAMS[language].split('\n\n').map((part) => part.split('\n').flatMap(linesFor));
}
