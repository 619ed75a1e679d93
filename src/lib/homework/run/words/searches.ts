// What a program's search or searches showed, where nothing is amiss.

import { coordinatesOf, type Coordinates } from '../../../engine/index.ts';
import type { Language } from '../../../base/index.ts';
import { isSeveral } from '../../trace/searches.ts';
import { isShownCorrect, traceText, wordNothingAmiss } from '../../trace/words/trace.ts';
import type { RunJudgement } from '../board/judge.ts';
import { verdictText } from './verdict-text.ts';

interface SearchesWording {
  readonly headline: string;
  readonly sentences: readonly (string | false)[];
  readonly isCorrect: boolean;
}

export function wordSearches(
  judged: RunJudgement,
  nameOf: (square: Coordinates) => string,
  language: Language,
): SearchesWording {
  const text = verdictText[language];
  const { searches, placements, unshown, isFull, isFirstOnly, wantsMore, printedLater } = judged;
  const { headline, finding } = wordNothingAmiss(judged, language, nameOf);
  const watched = isFull && !isFirstOnly && text.watchedOnly(placements);
  // It may have found a tour after the record filled up.
  const seen = finding.map((sentence) =>
    isFull && sentence === traceText[language].unshown['last-square'] ? text.noTourSeen : sentence,
  );
  if (isSeveral(judged))
    return {
      headline,
      sentences: [watched, ...seen, wantsMore && text.countUnchecked],
      isCorrect: isShownCorrect(judged) && !wantsMore && !isFull,
    };

  const start = nameOf(coordinatesOf(judged.size, searches[0].start));
  if (judged.deniesLater)
    return {
      headline: traceText[language].toTour(placements),
      sentences: [text.start(start), text.deniesLater, ...seen],
      isCorrect: false,
    };
  const isCorrect = printedLater ? unshown.length === 0 : isShownCorrect(judged);
  return {
    headline: isCorrect && printedLater ? text.printedLater : headline,
    sentences: [text.start(start), watched, wantsMore && text.wantsMore, ...seen],
    isCorrect,
  };
}
