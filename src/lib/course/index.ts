// All of course/ that other modules may use, and that runs anywhere.

export { Draws, firstGood } from './exercises/draws.ts';
export { VERDICTS } from './exercises/exists.ts';
export { EXERCISE_STRATEGIES, knightOf, type ExerciseStrategy, type Position } from './exercises/position.ts';
export {
  GREATEST_SEED,
  questionFor,
  type Kind,
  type Question,
  type QuestionOf,
} from './exercises/question.ts';
export { exerciseText } from './exercises/words.ts';

export { courseText } from './figures/words/course.ts';

export {
  BLANKS,
  PATTERN_PUZZLES,
  patternFile,
  type Blank,
  type PatternPart,
  type PatternPuzzle,
} from './pattern/pattern.ts';

export { runByLine, stepsOf, type LineRun } from './recursion/run.ts';

export { lineHashesOf } from './report/origin.ts';

export { backtracksOf, wholeTreeOf, type WholeTree } from './tree/whole-tree.ts';
