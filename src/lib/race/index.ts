// All of race/ that other modules may use, and that runs anywhere.

export {
  DEFAULT_COMPARISON,
  inspectedSide,
  OPENING_COMPARISON,
  readComparison,
  SIDES,
  sidesShown,
  withSettings,
  writeComparison,
  type Comparison,
  type Side,
  type View,
} from './comparison.ts';

export { fatalText } from './forecast/words/fatal.ts';
export { wordEvidence } from './forecast/words/proofs.ts';

export {
  CODE_FORMS,
  CODE_LANGUAGES,
  languageOfFile,
  listingFile,
  listingText,
  type CodeLanguage,
  type Listing,
  type ListingLine,
} from './inspectors/listing.ts';
export { listingLabels } from './inspectors/words.ts';

export { nextLimit } from './player/limits.ts';
export { playerText } from './player/words.ts';

export { LONGEST_QR, reachOf } from './share/links.ts';
export { shareText } from './share/words.ts';

export {
  DEFAULT_RACE,
  OPENING_RACE,
  puzzleOf,
  readQueens,
  readRace,
  settingsOf,
  writeRace,
} from './slots/address.ts';
export { parseSudoku, writeSudoku } from './slots/sudoku-reader.ts';
export { puzzleLaneText } from './slots/words/lane.ts';
export { termsText } from './slots/words/terms.ts';

export type { WholeLane } from './whole/lane.ts';
