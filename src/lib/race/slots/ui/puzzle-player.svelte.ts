import { ALL_STEPS, type PuzzleFrame, type PuzzleSettings } from '$lib/engine/index.ts';
import { LanePlayback } from '../../player/ui/lane-playback.svelte.ts';
import { writeRace, type PuzzleRace } from '../address.ts';
import { SLOTS } from './description.ts';

/** What a reader can do with a race of queens or Sudoku. One for each figure. */
export class PuzzlePlayer extends LanePlayback<PuzzleSettings, PuzzleFrame, PuzzleRace> {
  constructor(race: PuzzleRace) {
    super(SLOTS, race);
  }

  /** Another puzzle is a new run, from step 0. The same one leaves the run alone. */
  change(puzzle: Partial<Pick<PuzzleRace, 'puzzle' | 'n' | 'grid'>>): void {
    const changed = { ...this.race, ...puzzle };
    if (writeRace(changed) !== this.query)
      this.open({ ...changed, limit: this.limits.lower(changed.limit), span: ALL_STEPS, step: 0 });
  }

  /** Lets the lanes that stopped at the limit run on to the next. */
  goOn(): void {
    this.open({ ...this.race, limit: this.limits.raise(this.setup.limit), step: this.step });
    this.head.setTarget(Infinity);
  }
}
