// Judges one case of a stage, from a run in the page or from a pasted trace.
//
// Nothing is compared with the output of our own program, so any order of moves can pass. The marks must be a correct
// search, the answer must be true, and then comes whatever else the stage demands.

import { coordinatesOf, reasonAgainst } from '../../../engine/index.ts';
import { squareName } from '../../../base/index.ts';
import {
  isSeveral,
  isTour,
  OPEN_TERMS,
  replayOf,
  review,
  wordAssessment,
  type Assignment,
  type Judgement,
  type Marks,
  type Replay,
} from '../../../homework/index.ts';
import { lineOfFunction } from '../functions.ts';
import type { StageCase } from '../stages.ts';
import { findingText } from '../words/findings.ts';
import { firstWorseMove } from './fewest-exits.ts';
import type { Attempt, CaseResult, Finding } from './finding.ts';
import { pictureFaultIn } from './pictures.ts';
import { judgeWalk } from './walk.ts';

/** What was seen of a program on one case. */
export interface Sighting {
  readonly given: StageCase;
  readonly output: string;
  /** It waits for Enter, and so has not yet printed its count. */
  readonly isWaiting?: boolean;
  readonly marks: Marks;
  /** Null in stage 1, and where the marks make no sense as a search. */
  readonly judged: Judgement | null;
  /** Words the fault or the doubt of `judged`, as a fault or as a doubt. */
  explain(isSure: boolean): Pick<Finding, 'sentences' | 'line' | 'isExact'>;
  /** A crash, or an index out of range. */
  readonly accident: Finding | null;
  /** What to say if it should have ended. Null if it did. */
  readonly unended: Finding | null;
}

/** A search that has made this many correct placements with no tour is slow, and not stuck. */
const BUSY = 500;

function found(attempt: Attempt, kind: Finding['kind'], within: string, ...sentences: string[]): Finding {
  return { kind, isSure: true, sentences, line: lineOfFunction(attempt.source, within) };
}

const placerOf = ({ stage }: Attempt): string =>
  stage.number === 1 ? 'walk' : stage.demands.includes('no-recursion') ? 'push' : 'visit';

function noMarks(attempt: Attempt): Finding {
  const { noMarks, noTrace } = findingText[attempt.page];
  return found(
    attempt,
    'no-marks',
    placerOf(attempt),
    attempt.source.language === 'java' ? noTrace : noMarks,
  );
}

function walkOf(attempt: Attempt, seen: Sighting): Pick<CaseResult, 'finding' | 'replay'> {
  if (seen.marks.rows.length === 0) return { finding: seen.accident ?? noMarks(attempt), replay: null };
  const { fault, ...replay } = judgeWalk(seen.marks, seen.given);
  const { parting } = replay;
  const mishap = seen.accident ?? seen.unended;
  // A crash also stops the walk early.
  if (!fault || !parting || (mishap && fault === 'stops-early'))
    return { finding: mishap, replay: { ...replay, parting: null } };
  const [from, to] = [parting.from, parting.to].map((square) => (square ? squareName(square) : ''));
  const within = fault === 'off-board' || fault === 'revisit' ? 'isFree' : 'firstMove';
  return {
    finding: found(attempt, 'walk', within, ...findingText[attempt.page].walk[fault](from, to)),
    replay,
  };
}

function worseMove(attempt: Attempt, replay: Replay): Finding | null {
  const worse = firstWorseMove(replay);
  if (!worse) return null;
  const { step, taken, better } = worse;
  const [from, to, other] = [worse.from, taken.square, better.square].map((square) =>
    coordinatesOf(replay.size, square),
  );
  const text = findingText[attempt.page];
  const happened = text.worseMove(
    squareName(from),
    squareName(to),
    taken.exits,
    squareName(other),
    better.exits,
  );
  return {
    ...found(attempt, 'exits', 'sortMoves', happened, text.lookAtSort),
    parting: { step, from, to, yours: [taken.square], correct: [better.square] },
  };
}

function wrongCount(attempt: Attempt, output: string, { placements }: Judgement): Finding | null {
  const printed = /(?:placements?|落子)[^\d\n]*(\d+)/i.exec(output)?.[1];
  if (Number(printed) === placements) return null;
  const text = findingText[attempt.page];
  const sentence = printed ? text.wrongCount(printed, placements) : text.noCount;
  return found(attempt, 'count', placerOf(attempt), sentence);
}

/** What is printed to debug a search comes before the answer, which only the count follows. */
function answerIn({ output, given, judged }: Sighting, assignment: Assignment): ReturnType<typeof review> {
  const whole = review(output, assignment);
  if (whole.passes || !judged || judged.fault || judged.doubt) return whole;
  const { rows, cols } = given;
  const numbers = (output.match(/\d+/g) ?? []).slice(-rows * cols - 1, -1);
  const board = Array.from({ length: rows }, (_, row) =>
    numbers.slice(row * cols, (row + 1) * cols).join(' '),
  );
  const lastWords = output
    .trim()
    .split('\n')
    .slice(-2)
    .map((line) => line.replace(/^.*(?=No solution)/, ''));
  const ending = review((judged.foundTour ? board : lastWords).join('\n'), assignment);
  return ending.passes ? ending : whole;
}

function searchFinding(attempt: Attempt, seen: Sighting): Finding | null {
  const { given, output, judged } = seen;
  const { stage, page } = attempt;
  const text = findingText[page];
  const assignment = { ...OPEN_TERMS, rows: given.rows, cols: given.cols, start: given.start };
  const answer = answerIn(seen, assignment);
  const isWrong = seen.unended?.isSure ?? (!answer.passes && answer.reason !== 'unclear');
  function explained(isSure: boolean): Finding {
    const { sentences, ...place } = seen.explain(isSure);
    // In a run we saw the mark stay. From a paste we only infer that.
    const sawCause =
      (judged?.fault ?? judged?.doubt)?.sign === 'not-cleared' && attempt.source.language !== 'java';
    const slip = isSure && !place.isExact && !sawCause && text.usualSlip[stage.number];
    return { kind: 'search', isSure, ...place, sentences: slip ? [...sentences, slip] : sentences };
  }

  if (judged?.fault) return seen.accident?.kind === 'crash' ? seen.accident : explained(true);
  if (seen.accident) return seen.accident;
  if (seen.marks.rows.length === 0) {
    if (seen.unended) return seen.unended;
    // A rule may tell that there is no tour. A pasted "no" proves nothing, since anyone can type it.
    const isByRule = reasonAgainst({ ...given, closed: false }) && attempt.source.language !== 'java';
    if (!isByRule) return noMarks(attempt);
  }
  const isPlain = judged && !judged.doubt && !isSeveral(judged);
  const worse = isPlain && stage.demands.includes('fewest-exits') && worseMove(attempt, replayOf(judged));
  if (worse) return worse;
  // The stage asks for one open tour, so a wrong answer takes away every excuse.
  if (judged?.doubt && isWrong) return explained(true);
  if (seen.unended) return seen.unended;
  if (!answer.passes) {
    const sentence = wordAssessment(answer, answer.tours[answer.deciding ?? 0], assignment, page);
    return {
      ...found(attempt, 'answer', placerOf(attempt), sentence, ...(isWrong ? [] : [text.onlyAnswer])),
      isSure: isWrong,
    };
  }
  if (seen.marks.rows.length > 0 && (!judged || judged.doubt)) return explained(false);

  const miscount = isPlain && !judged.isCut && !seen.isWaiting && wrongCount(attempt, output, judged);
  if (miscount) return miscount;
  const tour = stage.demands.includes('pictures') && answer.tours.find(isTour);
  const fault = tour && pictureFaultIn(output, tour.board, given);
  if (!fault) return null;
  if (fault.kind === 'unread') return found(attempt, 'pictures', 'draw', text.unreadPictures);
  if (fault.kind === 'number')
    return found(
      attempt,
      'pictures',
      'showTour',
      text.pictureCount(given.enters ?? 0, fault.wanted, fault.drawn),
    );
  const { picture, square, wanted, drawn } = fault;
  return found(attempt, 'pictures', 'draw', text.wrongPoint(picture, squareName(square), wanted, drawn));
}

export function judgeCase(attempt: Attempt, seen: Sighting): CaseResult {
  const { given, output, judged } = seen;
  if (attempt.stage.number === 1) return { given, output, wasStopped: false, ...walkOf(attempt, seen) };

  const finding = searchFinding(attempt, seen);
  const wasStopped =
    finding?.kind === 'endless' && !!judged && !judged.foundTour && judged.placements >= BUSY;
  const replay = judged && replayOf(judged);
  return {
    given,
    output,
    wasStopped,
    finding: wasStopped ? null : finding,
    replay: replay && {
      ...replay,
      parting: finding?.parting ?? (finding?.kind === 'search' ? replay.parting : null),
    },
  };
}
