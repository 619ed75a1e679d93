// The feedback on an answer: first the reader's own mistake, if any, and then what the search does.

import { nameOf, type Language } from '$lib/base/index.ts';
import type { NextSlotQuestion } from '../next-slot.ts';
import { isUndone, misjudged, type UndoQuestion } from '../undo.ts';
import { modelOf } from '$lib/engine/index.ts';
import { puzzleExerciseText } from '../words.ts';
import { termsText } from '$lib/race/index.ts';

export function explainNextSlot(question: NextSlotQuestion, picked: number, language: Language): string[] {
  const { puzzle, offered, answer } = question;
  const [text, terms] = [puzzleExerciseText[language].nextSlot, termsText[language][puzzle.name]];
  const candidatesOf = (slot: number): readonly number[] =>
    offered.find((one) => one.slot === slot)?.candidates ?? [];
  const has = (slot: number): string => text.has(terms.slot(slot), candidatesOf(slot), puzzle.name);
  const fewest = candidatesOf(answer).length;
  const tied = offered
    .filter(({ slot, candidates }) => slot !== answer && candidates.length === fewest)
    .map(({ slot }) => slot);
  return [
    ...(picked === answer ? [] : [has(picked) + (tied.includes(picked) ? text.laterInTie : text.tooMany)]),
    has(answer) + (tied.length > 0 ? text.firstOfTie(tied.map(terms.slot)) : text.fewest),
    ...(fewest === 0 ? [text.deadEnd] : []),
  ];
}

export function explainUndo(question: UndoQuestion, ticked: readonly number[], language: Language): string[] {
  const { puzzle, path, stuck, answer, onward } = question;
  const [text, terms] = [puzzleExerciseText[language].undo, termsText[language][puzzle.name]];
  const model = modelOf(puzzle);
  function name(number: number): string {
    const { slot, value } = path[number - 1];
    return text.name(number, nameOf({ rows: model.side, cols: model.side }, model.squareOf(slot, value)));
  }
  const slip = misjudged(question, ticked)
    .slice(0, 1)
    .map(({ slot, number }) => {
      if (!isUndone(question, slot)) return text.stays(name(number));
      return number === path.length ? text.missedLast(name(number)) : text.missed(name(number));
    });
  const further = answer.slice(1).map((_, i) => name(path.length - 1 - i));
  return [
    ...slip,
    text.first(terms.slot(stuck), name(path.length)),
    ...(further.length > 0 ? [text.further(terms.slotNoun, further)] : []),
    text.onward(terms.slot(onward.slot), terms.place(onward)),
    text.pattern[puzzle.name],
  ];
}
