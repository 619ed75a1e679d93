// The verdict on a run, in words. The page and the command both show these.

import { isRectangle, reasonAgainst, coordinatesOf, type Coordinates } from '../../../engine/index.ts';
import { boardName, closeUp, sizeName, wordAmount, type Language } from '../../../base/index.ts';
import { wordMethod } from '../../diagnosis/words.ts';
import { wordTour } from '../../reader/words/verdicts.ts';
import { isSeveral, startsOf } from '../../trace/searches.ts';
import { traceText, wordMisstep } from '../../trace/words/trace.ts';
import { crashOf, type Examination } from '../board/examine.ts';
import { lineIn } from '../board/lead.ts';
import { spotFor } from '../board/frame.ts';
import type { RunJudgement } from '../board/judge.ts';
import type { Trial } from '../board/trial-inputs.ts';
import type { TrialsOutcome } from '../board/trials.ts';
import { columnAt, rowAt } from '../board/view.ts';
import { hasRightTable } from '../move-table.ts';
import type { SourceLanguage } from '../program.ts';
import { wordMessage } from './messages.ts';
import { otherSearchIn } from '../board/other-search.ts';
import { wordSearches } from './searches.ts';
import { verdictText } from './verdict-text.ts';

const LONGEST_QUOTE = 160;

export interface RunWording {
  readonly tone: 'pass' | 'fail' | 'unsure';
  readonly headline: string;
  /** The line of the program that it speaks of, as written there. */
  readonly quote?: string;
  readonly sentences: readonly string[];
}

/** As the program counts, so that the student can find it in their array. */
function squareNamer(judged: RunJudgement, { candidate }: Examination): (square: Coordinates) => string {
  const hasIndices = candidate.view.kind === 'grid' && !candidate.view.flat;
  return (square) => {
    const own = [rowAt, columnAt].map((part) => part(spotFor(judged, square)));
    return hasIndices ? `[${own.join('][')}]` : `(${own.join(',')})`;
  };
}

function wordRace(judged: RunJudgement, trials: TrialsOutcome | null, language: Language): string[] {
  const text = verdictText[language];
  const { race, method, size, closed, path, foundTour, isCut } = judged;
  const isHopeless =
    isRectangle(size) && reasonAgainst({ ...size, closed, start: coordinatesOf(size, path[0]) });
  const isSlow = isCut && !foundTour && !judged.printedLater;
  const methodName = method.strategy && wordMethod(method.strategy, [], language);
  return [
    methodName && traceText[language].method(methodName),
    isSlow && isHopeless && text.hopeless,
    isSlow && race?.needed && text.needs(wordAmount(race.needed, language)),
    isSlow && trials?.foundTour && !trials.failure && race?.needed && text.onlySlow,
    race?.ours && race.ours < judged.searches[0].placementsToTour && text.ours(race.ours),
  ].filter((sentence) => typeof sentence === 'string');
}

const wordTrial = ({ size, input }: Trial, language: Language): string =>
  verdictText[language].trial(sizeName(size), input.trim().replace(/\s*\n\s*/g, ' ⏎ '));

export function wordTrials({ tried, passed, failure }: TrialsOutcome, language: Language): string {
  const text = verdictText[language];
  if (!failure) return passed > 0 ? text.passed(passed, tried) : text.unjudged(tried);
  return (failure.isSure ? text.failed : text.doubted)(wordTrial(failure.trial, language));
}

export function wordRun(
  examination: Examination,
  trials: TrialsOutcome | null,
  source: SourceLanguage,
  language: Language,
): RunWording {
  const text = verdictText[language];
  const { judged, lead, ending, recording, candidate } = examination;
  if (judged.verdict === 'several-cases')
    return { tone: 'unsure', headline: text.severalCases, sentences: [text.oneCase] };
  const other = otherSearchIn(examination);
  if (!('steps' in judged)) {
    if (other) return { tone: 'unsure', headline: text.notSure, sentences: [text.oneSearch(other.name)] };
    const reason = judged.verdict === 'empty' || judged.verdict === 'unseen' ? judged.verdict : 'other';
    const why =
      judged.verdict === 'other-board'
        ? closeUp(text.otherBoard(boardName(judged.size, language)))
        : text.reasons[reason](candidate.name);
    return {
      tone: 'unsure',
      headline: judged.verdict === 'other-board' ? text.otherSize : text.notSure,
      sentences: [why],
    };
  }

  const { fault, doubt, misprint } = judged;
  const quoted = (line: number | null): string =>
    lineIn(examination.source, line).trim().slice(0, LONGEST_QUOTE);
  const nameOf = squareNamer(judged, examination);
  if (trials?.failure?.isSure) return { tone: 'fail', headline: wordTrials(trials, language), sentences: [] };
  const [misstep, crash] = [fault ?? doubt, crashOf(examination)];
  if (misstep && lead && (fault || !crash)) {
    const [happened, lookFor] = wordMisstep(misstep, judged, language, nameOf);
    const isNotTheTable = misstep.sign === 'not-a-move' && hasRightTable(examination.source);
    const isGreedy =
      misstep.sign === 'dead-end' && lead.clue.kind === 'last-write' && examination.film.lastBacktrack === 0;
    const isOnlyMark = lead.clue.kind === 'last-write' || lead.clue.kind === 'wrong-write';
    const excuse = doubt && { ...traceText[language].excuses, ...text.excuses }[doubt.excuse];
    return {
      tone: fault ? 'fail' : 'unsure',
      headline: (fault ? (isOnlyMark ? text.showsAt : text.faulty) : text.unproved)(
        lead.clue.line ?? lead.markLine,
      ),
      quote: quoted(lead.clue.line),
      sentences: [
        happened,
        ...(excuse ? [excuse] : []),
        wordMessage(lead.clue, source, language),
        ...(lead.isExact ? [] : [isNotTheTable ? text.rightTable : isGreedy ? text.neverGoesBack : lookFor]),
      ],
    };
  }
  if (crash) {
    const sentences = [wordMessage(crash, source, language)];
    return { tone: 'fail', headline: text.crashed(crash.line), quote: quoted(crash.line), sentences };
  }
  if (judged.isStuck && ending.status === 'stopped') {
    const sentences = [text.fewPlacements(judged.placements)];
    return { tone: 'unsure', headline: text.stuck(ending.line), quote: quoted(ending.line), sentences };
  }
  if (misprint)
    return { tone: 'unsure', headline: text.misprint, sentences: wordTour(misprint, language).slice(2) };
  if (judged.claimsTour) return { tone: 'unsure', headline: text.claimsTour, sentences: [text.testAnswer] };

  if (judged.counted !== null)
    return {
      tone: 'pass',
      headline:
        judged.counted === 'each'
          ? text.countedEach(startsOf(judged).length)
          : text.counted(judged.counted, startsOf(judged).length),
      sentences: trials ? [wordTrials(trials, language)] : [],
    };

  // What our other cases put to the test is no longer untested.
  const unshown = judged.unshown.filter(
    (part) => !trials?.shown.includes(part) && !(part === 'last-square' && judged.printedLater),
  );
  const { headline, sentences: searched, isCorrect } = wordSearches({ ...judged, unshown }, nameOf, language);
  const stray = recording.warnings.find(({ kind }) => kind.endsWith('index'));
  const sentences = [
    other ? text.alsoSearches(candidate.name, other.name) : judged.printsOther && text.printsOther,
    stray?.line && text.outOfRange(stray.line),
    ...searched,
    ...(isSeveral(judged) ? [] : wordRace(judged, trials, language)),
    trials?.ignoresStart ? text.ignoresStart : trials && wordTrials(trials, language),
  ].filter((sentence) => typeof sentence === 'string');
  return {
    tone:
      isCorrect && !stray && !other && !judged.printsOther && !trials?.failure && !trials?.ignoresStart
        ? 'pass'
        : 'unsure',
    headline,
    sentences,
  };
}
