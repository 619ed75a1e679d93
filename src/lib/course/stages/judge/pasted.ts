// A stage in Java, which cannot run in the page. The reader runs each case, and pastes what it printed.

import type { Work } from '../../../engine/index.ts';
import { sizeName, squareName } from '../../../base/index.ts';
import { judgeTrace, readTrace, wordMisstep, wordNoTrace, wordTrace } from '../../../homework/index.ts';
import type { StageCase } from '../stages.ts';
import { findingText } from '../words/findings.ts';
import { judgeCase } from './case.ts';
import type { Attempt, CaseResult, Finding } from './finding.ts';
import { lastRunIn } from './terminal.ts';

const COMPILE_ERROR =
  /Knight\.java:(\d+): *(?:error|错误|java)[:：] *(.*)(?:(?:\n.*){2}\n\s*(?:symbol|符号)[:：] *(.*))?/;
/** The exception, and the first line of the reader's file under it. */
const EXCEPTION = /Exception in thread "main" (?:\w+\.)*(.*)(?:[^]*?\(Knight\.java:(\d+)\))?/;

/** The shell found no `javac`, or Java found no file or no class. */
const NOT_STARTED =
  /not (?:recognized|found)|could not find or load|unable to locate a java|不是内部或外部命令|无法将|找不到(?:文件|或无法加载)/i;

function accidentIn(pasted: string, { page }: Attempt): Finding | null {
  const text = findingText[page];
  const [error, exception] = [COMPILE_ERROR.exec(pasted), EXCEPTION.exec(pasted)];
  const told = (sentence: string, line?: string): Finding => ({
    kind: 'crash',
    isSure: true,
    sentences: [sentence],
    line: line ? Number(line) : null,
  });
  if (error) return told(text.javaError([error[2].trim(), error[3]].filter(Boolean).join(': ')), error[1]);
  return exception && told(text.javaException(exception[1].trim()), exception[2]);
}

export function* judgePasted(
  attempt: Attempt,
  given: StageCase,
  terminal: string,
): Work<CaseResult, unknown> {
  const words = findingText[attempt.page];
  const pasted = lastRunIn(terminal);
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
  const unsure = (sentence: string): Finding => ({
    kind: 'other-run',
    isSure: false,
    sentences: [sentence],
    line: null,
  });
  if (!hasMarks && NOT_STARTED.test(text)) return alone(unsure(words.notStarted));
  // The commonest slip is to paste the run before, or only the end of this one.
  if (hasMarks && String([marks.numbers[0], marks.rows[0], marks.cols[0]]) !== String([1, ...given.start]))
    return alone(unsure(words.otherRun(sizeName(given), squareName(given.start), given.start.join(' '))));

  const { rows, cols, start } = given;
  const hasEnd = !hasMarks || /\n[^@]*\d[^@]*$/.test(pasted.slice(pasted.lastIndexOf('@'))) || !!accident;
  const question = { rows, cols, start, closed: false, columnFirst: false, origin: 1, ended: hasEnd };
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
      ? { kind: 'endless', isSure: true, sentences: [words.cut], line: null }
      : hasEnd
        ? null
        : unsure(words.noEnd);
  return judgeCase(attempt, { given, output, marks, judged, explain, accident, unended });
}
