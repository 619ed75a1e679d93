// All of explore/ that other modules may use, and that runs anywhere.

export { compareText } from './compare/words.ts';

export { setupFrom } from './experiments/address.ts';
export { PATIENCE_SECONDS, worstCaseOf } from './experiments/cost.ts';
export { growthPlan } from './experiments/growth/experiment.ts';
export { growthColumns, growthForecastColumns, growthRecord } from './experiments/growth/records.ts';
export type { Job, StartsResult } from './experiments/job.ts';
export { EXPERIMENT_NAMES, jobsOf, usualSetup } from './experiments/list.ts';
export { complete, perform } from './experiments/perform.ts';
export { isCapped, quantityOf, type Run } from './experiments/quantity.ts';
export { Results } from './experiments/results.ts';
export { searchOf, squareBoard, type Setup } from './experiments/setup.ts';
export { STATISTICS } from './experiments/statistics.ts';
export { experimentText } from './experiments/words/page.ts';

export { failsOnColours } from './holes/colour-count.ts';
export { afterStroke } from './holes/drawing.ts';
export { holesEditorText } from './holes/words/editor.ts';
export { explain, wordVerdict } from './holes/words/explanation.ts';
export { verdictText } from './holes/words/verdict.ts';

export { mapPath, type TourMap } from './map/tour-map.ts';

export { queensGrowth } from './puzzles/growth.ts';
export { puzzlesText } from './puzzles/words/page.ts';

export { EXAMPLES } from './rule/examples.ts';
export { squaresReached, unluckyStarts } from './rule/exercise.ts';
export { bestOfBoth } from './rule/ladder.ts';
export { settingsOf } from './rule/runs.ts';
export { ruleEditorText } from './rule/words/editor.ts';

export { readBoard } from './solve/address.ts';
export { solvePath } from './solve/solve-path.ts';
export { solveText } from './solve/words/page.ts';
export { proofText } from './solve/words/proofs.ts';

export { answerInSlices, type CountRequest, type CountResult } from './tours/count-request.ts';
export { countsByStart, galleryFrom } from './tours/gallery.ts';
export { countText } from './tours/words/count.ts';
export { obstacleTo } from './tours/words/obstacle.ts';
export { toursText } from './tours/words/page.ts';
