// What a stage's judge says of one case.

import type { Language } from '../../../base/index.ts';
import type { Replay } from '../../../homework/index.ts';
import type { SourceText } from '../functions.ts';
import type { BuildStep, StageCase } from '../stages.ts';

/** The program that is judged, and the language in which to speak of it. */
export interface Attempt {
  readonly stage: BuildStep;
  readonly source: SourceText;
  readonly page: Language;
}

export interface Finding {
  readonly kind:
    | 'unwritten'
    | 'recursion'
    | 'no-wait'
    | 'crash'
    | 'index'
    | 'endless'
    | 'no-marks'
    | 'other-run'
    | 'walk'
    | 'search'
    | 'answer'
    | 'exits'
    | 'count'
    | 'pictures';
  /** Otherwise a correct program could do the same. */
  readonly isSure: boolean;
  /** Code stands between backticks. */
  readonly sentences: readonly string[];
  /** Counted from 1. */
  readonly line: number | null;
  /** The fault is on that very line. Otherwise the line is only the likeliest place. */
  readonly isExact?: boolean;
  /** Where the search parts from a correct one. */
  readonly parting?: Replay['parting'];
}

export interface CaseResult {
  readonly given: StageCase;
  /** Without the lines of a trace. */
  readonly output: string;
  readonly finding: Finding | null;
  /** It was searching rightly when we stopped it. Some orders of moves take very long. */
  readonly wasStopped: boolean;
  /** Null if it marked no square that we can draw. */
  readonly replay: Replay | null;
}
