// All that there is to say about one file.

import { finish } from '../../lib/engine/work.ts';
import type { Method } from '../../lib/features/check/core/diagnosis/choices.ts';
import { compareWith } from '../../lib/features/check/core/diagnosis/difference.ts';
import { originOf } from '../../lib/features/check/core/diagnosis/origin.ts';
import {
  isTour,
  pathOf,
  type CheckedTour,
  type CheckResult,
} from '../../lib/features/check/core/reader/result.ts';
import { wordComparison, wordOrigin } from '../../lib/features/check/words/diagnosis.ts';
import { fileReportText } from '../../lib/features/check/words/report.ts';
import { wordNoTour, wordTour } from '../../lib/features/check/words/verdicts.ts';
import type { Language } from '../../lib/i18n/language.ts';
import type { Terminal } from '../terminal.ts';
import { checkCommandText } from './words.ts';

/** Each diagnosis runs searches, and a program that prints every tour prints thousands. */
const MOST_DIAGNOSED = 8;

function diagnosis(tour: CheckedTour, method: Method | null, language: Language): string[] {
  const [size, path] = [{ rows: tour.rows, cols: tour.cols }, pathOf(tour)];
  return [
    ...(isTour(tour) ? wordOrigin(finish(originOf(size, path)), language) : []),
    ...(method ? wordComparison(finish(compareWith(size, path, method)), method, language) : []),
  ];
}

export async function explainFile(
  result: CheckResult,
  method: Method | null,
  terminal: Terminal,
): Promise<void> {
  const { language, colours } = terminal;
  const { tours } = result;
  if (tours.length === 0) return terminal.printAll(wordNoTour(result, language));

  // A search on a board of the wrong size would differ for no fault of the program's.
  const isComparable = ({ verdict, visited, notes }: CheckedTour): boolean =>
    verdict !== 'ambiguous' && visited > 1 && !notes.includes('size-guessed');
  let diagnosable = 0;
  for (const [i, tour] of tours.entries()) {
    if (i > 0) await terminal.print();
    if (tours.length > 1) await terminal.print(fileReportText[language].tour(i + 1, tours.length));
    const [verdict, ...rest] = wordTour(tour, language);
    await terminal.printAll([colours.bold(isTour(tour) ? verdict : colours.yellow(verdict)), ...rest]);
    if ((method ? isComparable(tour) : isTour(tour)) && ++diagnosable <= MOST_DIAGNOSED) {
      await terminal.printAll(diagnosis(tour, method, language));
    }
  }
  if (diagnosable > MOST_DIAGNOSED) terminal.tell(checkCommandText[language].undiagnosed(MOST_DIAGNOSED));
}
