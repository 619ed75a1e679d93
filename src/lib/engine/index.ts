// All of engine/ that other modules may use, and that runs anywhere.

export {
  areaOf,
  columnOf,
  contains,
  coordinatesOf,
  gridLengthOf,
  gridOf,
  HOLE,
  holesOf,
  isHole,
  isRectangle,
  numberSquares,
  rectangleOf,
  rowOf,
  squareAt,
  squaresOf,
  tourLengthOf,
  withHoles,
  type Coordinates,
  type Grid,
  type Shape,
  type Size,
  type Square,
} from './board/board.ts';
export { colourOf, colourSurplus, squaresByColour } from './board/colours.ts';
export {
  CLOCKWISE,
  COLUMN_CHANGE,
  COUNTERCLOCKWISE,
  moveBetween,
  MOVES,
  movesInOrder,
  neighboursOf,
  ROW_CHANGE,
  targetOf,
  type Move,
  type Order,
} from './board/moves.ts';

export { countByStartInSlices, countInSlices, type CountQuestion } from './count/count.ts';
export { isByStartWithinReach, isCountable } from './count/reach.ts';

export { Costing, type Effort } from './forecast/cost.ts';
export { Decider, MOST_TESTS, type Decision } from './forecast/decision.ts';
export { Enumerator } from './forecast/enumeration.ts';
export { prospectOf, type Evidence, type Prospect, type Shortage } from './forecast/fatal-move.ts';
export { forecastOf, type Forecast } from './forecast/forecast.ts';
export { counted, meanOf, RUNS, sumOf, type Amount, type Magnitude } from './forecast/magnitude.ts';
export { isWithinReach, LONGEST_FORECAST_SIDE, whyNoForecast, type Hindrance } from './forecast/reach.ts';
export { findRoute } from './forecast/route.ts';

export { verdictOf, type BoardVerdict } from './holes/verdict.ts';

export {
  explain,
  explainNext,
  type Explanation,
  type Placement,
  type Retreat,
} from './position/explanation.ts';
export {
  areTied,
  optionsIn,
  type Degrees,
  type Option,
  type Options,
  type OptionStatus,
} from './position/options.ts';

export {
  FUNCTIONS,
  LONGEST_SCORE,
  mentions,
  NAMES,
  SIGNS_BY_PRECEDENCE,
  type Name,
} from './score/expression.ts';
export { Mistake, parseScore, type ScoreProblem } from './score/parse.ts';

export { everyTour } from './search/every-tour.ts';
export { machineAfter } from './search/machine-after.ts';
export { Machine } from './search/machine.ts';
export { nanosecondsPerPlacement, REFERENCE_SPEED, searchToEnd, stepsBetweenPauses } from './search/pace.ts';
export { JUMP, LONGEST_SIDE, PaddedBoard } from './search/padded-board.ts';
export { Pruning, type Doom } from './search/pruning.ts';
export { restOf } from './search/queue.ts';
export { seededHash } from './search/random.ts';
export {
  COUNTERS,
  DEFAULTS,
  identityOf,
  isRandom,
  sameRules,
  TIE_BREAKS,
  tieBreakOf,
  type Counters,
  type Outcome,
  type RectangleSettings,
  type Rules,
  type RunResult,
  type Settings,
  type Stop,
  type TieBreak,
} from './search/rules.ts';
export { scorerFor } from './search/scorer.ts';
export { measureSpeed } from './search/speed.ts';
export {
  CHECKS_PER_PLACEMENT,
  NAMED_STRATEGIES,
  STRATEGIES,
  traitsOf,
  type NamedStrategy,
  type Strategy,
  type StrategyTraits,
} from './search/strategies.ts';

export { grainFor, sharpPicture, type Picture, type PictureRequest } from './sketch/picture.ts';
export { ALL_STEPS, Sketch, wholeRunPlan, type Bar, type SketchPlan, type Span } from './sketch/sketch.ts';

export { EXAMPLES, type SudokuName } from './slots/examples.ts';
export { nextStepOf, type NextStep } from './slots/explanation.ts';
export type { PuzzleAction, PuzzleFrame, PuzzleLane } from './slots/frame.ts';
export { PuzzleMachine, SLOT_SEARCH } from './slots/machine.ts';
export { candidatesOf, fillingOf, type Filling, type PuzzleModel } from './slots/model.ts';
export { candidatesAfter, modelAfter, type Candidates } from './slots/position.ts';
export {
  identityOfPuzzle,
  modelOf,
  PUZZLE_NAMES,
  type PuzzleName,
  type PuzzleOutcome,
  type PuzzleSettings,
  type SlotPuzzle,
  type SlotRule,
} from './slots/puzzle.ts';
export { MOST_QUEENS } from './slots/queens.ts';
export { judgeSudoku } from './slots/sudoku-verdict.ts';
export { CELLS, conflictsIn, SUDOKU_SIDE, type Conflict, type SudokuGrid } from './slots/sudoku.ts';

export type { Link } from './solve/hinges.ts';
export { homeOf, type Block } from './solve/layout.ts';
export { constructionOf, type Construction } from './solve/stages.ts';
export { buildTour, LONGEST_SOLVED_SIDE } from './solve/tour.ts';
export { reasonAgainst, type Puzzle, type Reason, type ShapePuzzle } from './solve/verdict.ts';

export { stepOfPlacement } from './timeline/branches.ts';
export { lastAction, type Action, type Frame } from './timeline/frame.ts';
export { KNIGHT_SEARCH } from './timeline/knight.ts';
export { laneAt, laneOf, type Lane, type LaneOf } from './timeline/lane.ts';
export { TRACE_STEPS, type BasicFrame, type SearchKind } from './timeline/search.ts';
export { Timeline, type Milestone, type SearchProgress } from './timeline/timeline.ts';

export { finish, mapProgress, type Work } from './work.ts';
