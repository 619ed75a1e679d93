// Which program a stage opens with.

import type { SourceText } from './functions.ts';
import { draftKey, type Drafts } from './drafts.ts';
import { skeletonOf } from './skeleton.ts';
import type { BuildStep } from './stages.ts';

export interface Opening {
  readonly skeleton: SourceText;
  /** `misfit` is ours, because the reader's had no place for the new part. Null in the first stage. */
  readonly from: { readonly whose: 'yours' | 'ours' | 'misfit'; readonly stage: number } | null;
  /** All of it is our own code, so right orders of our lines are sure to complete it. */
  readonly isOurCode: boolean;
}

/** `before` is our answer to the last stage that this one can grow from. In the first stage it is `answer` again. */
export function openingOf(
  stage: BuildStep,
  drafts: Drafts,
  { before, answer }: { before: SourceText; answer: SourceText },
  invitation: string,
): Opening {
  const { language } = answer;
  const passOf = (number: number): ReturnType<Drafts['get']> => drafts.get(draftKey(language, number));
  const own = stage.growsFrom.find((number) => passOf(number)?.pass);
  const pass = own && passOf(own)?.pass;
  const grown = pass && skeletonOf(stage, { language, text: pass.text }, answer, invitation);
  // A pass with no runs was put together from our lines.
  if (grown)
    return { skeleton: grown, from: { whose: 'yours', stage: own }, isOurCode: pass.runs.length === 0 };

  const skeleton = skeletonOf(stage, before, answer, invitation);
  if (!skeleton) throw new Error(`Stage ${stage.number} does not grow from our own program.`);
  const ours = stage.growsFrom.at(-1);
  const from = own
    ? { whose: 'misfit' as const, stage: own }
    : ours
      ? { whose: 'ours' as const, stage: ours }
      : null;
  return { skeleton, from, isOurCode: true };
}
