// What is to be marked, from an assignment's link or from flags.

import type { Work } from '../../lib/engine/index.ts';
import { DEFAULT_LAB, gapIn, LAB_READERS, readLink, type Lab, type Trial } from '../../lib/homework/index.ts';
import { type Language } from '../../lib/base/index.ts';
import { spell } from '../arguments.ts';
import type { Arguments } from '../command.ts';
import { withProgress } from '../progress.ts';
import { UsageError } from '../status.ts';
import type { Terminal } from '../terminal.ts';
import { gradeText } from './words.ts';

/** Beside a link only the seed may be given, to mark on cases that the class has not seen. */
function linkedLab({ flags }: Arguments, link: string, language: Language): Lab {
  const text = gradeText[language];
  const lab = readLink(link);
  const extra = Object.keys(LAB_READERS).find((name) => name !== 'seed' && flags[name] !== undefined);
  if (extra) throw new UsageError(text.inLink(spell(extra)));
  return { ...lab, seed: flags.seed ?? lab.seed };
}

export function labIn(args: Arguments, language: Language): Lab {
  const { flags } = args;
  if (flags.assignment !== undefined) return linkedLab(args, flags.assignment, language);
  return Object.entries(LAB_READERS).reduce((lab, [name, read]) => {
    const text = flags[name];
    return text === undefined ? lab : { ...lab, ...read(text, lab) };
  }, DEFAULT_LAB);
}

/** `timeout` is in seconds, for programs that run as processes. */
export async function drawTrials(
  lab: Lab,
  draw: (lab: Lab) => Work<Trial[], void>,
  timeout: number | null,
  terminal: Terminal,
): Promise<Trial[]> {
  const text = gradeText[terminal.language];
  const gap = gapIn(lab);
  if (gap) throw new UsageError(gap === 'board' ? text.noBoard : text.noHoles);
  const trials = await withProgress(terminal, (progress) => progress.follow(draw(lab), () => text.drawing));
  if (trials.length === 0) throw new UsageError(lab.withHoles ? text.noHoledCases : text.noCases);
  return trials.map((trial) => ({ ...trial, seconds: timeout ?? trial.seconds }));
}
