// A stage in Java, which cannot run in the page. The reader runs each case, and pastes what it printed.

import type { Work } from '../../../engine/index.ts';
import { sizeName, squareName } from '../../../base/index.ts';
import { judgeTrace, readTrace, wordMisstep, wordNoTrace, wordTrace } from '../../../homework/index.ts';
import type { StageCase } from '../stages.ts';
import { findingText } from '../words/findings.ts';
import { judgeCase } from './case.ts';
import type { Attempt, CaseResult, Finding } from './finding.ts';

const COMPILE_ERROR = /Knight\.java:(\d+): *(?:error|错误|java)[:：] *(.*)/;
/** The exception, and the first line of the reader's file under it. */
const EXCEPTION = /Exception in thread "main" (?:\w+\.)*(.*)(?:[^]*?\(Knight\.java:(\d+)\))?/;

function accidentIn(pasted: string, { page }: Attempt): Finding | null {
  const text = findingText[page];
  const [error, exception] = [COMPILE_ERROR.exec(pasted), EXCEPTION.exec(pasted)];
  const told = (sentence: string, line?: string): Finding => ({
    kind: 'crash',
    isSure: true,
    sentences: [sentence],
    line: line ? Number(line) : null,
  });
  if (error) return told(text.javaError(error[2].trim()), error[1]);
  return exception && told(text.javaException(exception[1].trim()), exception[2]);
}

export function* judgePasted(attempt: Attempt, given: StageCase, pasted: string): Work<CaseResult, unknown> {
  const { marks, text, isCut } = readTrace(pasted);
  const output = text.replace(/@ (?:cut|-?\d+ -?\d+ -?\d+)\s*?\n/g, '');
  const accident = accidentIn(text, attempt);
  const alone = (finding: Finding): CaseResult => ({
    given,
    output,
    finding,
    wasStopped: false,
    replay: null,
  });
  const hasMarks = marks.rows.length > 0;
  if (accident && !hasMarks) return alone(accident);
  // The commonest slip is to paste the run before, or only the end of this one.
  if (hasMarks && String([marks.numbers[0], marks.rows[0], marks.cols[0]]) !== String([1, ...given.start])) {
    const sentences = [
      findingText[attempt.page].otherRun(sizeName(given), squareName(given.start), given.start.join(' ')),
    ];
    return alone({ kind: 'other-run', isSure: false, sentences, line: null });
  }

  const { rows, cols, start } = given;
  const question = { rows, cols, start, closed: false, columnFirst: false, ended: true };
  const verdict = hasMarks && attempt.stage.number > 1 ? yield* judgeTrace(pasted, question) : null;
  const judged = verdict && 'steps' in verdict ? verdict : null;
  function sentencesFor(isSure: boolean): readonly string[] {
    if (!verdict) return [];
    if (!('steps' in verdict)) return wordNoTrace(verdict, attempt.page);
    const misstep = verdict.fault ?? verdict.doubt;
    return misstep && isSure
      ? wordMisstep(misstep, verdict, attempt.page)
      : wordTrace(verdict, attempt.page).finding;
  }
  const explain = (isSure: boolean): Pick<Finding, 'sentences' | 'line'> => ({
    sentences: sentencesFor(isSure),
    line: null,
  });
  // The trace ends at its limit, and the reader may then have stopped a search that was taking long.
  const unended: Finding | null =
    isCut && !/placements|落子/.test(output)
      ? { kind: 'endless', isSure: true, sentences: [findingText[attempt.page].cut], line: null }
      : null;
  return judgeCase(attempt, { given, output, marks, judged, explain, accident, unended });
}
