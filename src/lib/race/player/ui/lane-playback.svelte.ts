import type { BasicFrame, Milestone } from '$lib/engine/index.ts';
import type { Language } from '$lib/base/index.ts';
import { sidesShown, type Side } from '../../comparison.ts';
import { RaisedLimits } from '../limits.ts';
import { playerText } from '../words.ts';
import type { BasicRace, PuzzleDescription } from './description.ts';
import { Playback } from './playback.svelte.ts';
import { Playhead, type BySide } from './playhead.svelte.ts';

/** The parts of a race that say what is looked at, and leave its searches alone. */
type Displayed = 'show' | 'view' | 'inspect' | 'span' | 'skip' | 'skipStep' | 'shade' | 'look';

/** Playback of a race, whose searches run as they are watched. A subclass adds its puzzle's ways to change them. */
export abstract class LanePlayback<
  Settings,
  Frame extends BasicFrame,
  Race extends BasicRace = BasicRace,
> extends Playback {
  readonly puzzle: PuzzleDescription<Settings, Frame, Race>;
  readonly head: Playhead<Settings, Frame>;
  /** Returns to the run that a click on a square discarded, until another is opened. */
  undoStart: (() => void) | null = $state.raw(null);
  protected readonly limits = new RaisedLimits();
  #opened: Race;
  /** Whether the target comes from lanes that were shown before. It is kept, even if these lanes end sooner. */
  #isTargetInherited = false;

  constructor(puzzle: PuzzleDescription<Settings, Frame, Race>, race: Race) {
    super(race.speed);
    this.puzzle = puzzle;
    this.#opened = $state.raw(race);
    this.head = new Playhead(puzzle, this.searchesOf(race), race.step, () => this.blurred);
  }

  /** Lets a lane that has stopped run on to its next stop. */
  abstract goOn(side: Side): void;

  /** The race without its time, so that reading it does not follow every step. */
  get setup(): Omit<Race, 'step' | 'speed'> {
    return this.#opened;
  }

  /** All that the address holds. */
  get race(): Race {
    return { ...this.#opened, speed: this.speed, step: this.place };
  }

  get query(): string {
    return this.puzzle.write(this.race);
  }

  get levels(): number {
    return Math.max(...Object.values(this.head.lanes).map(({ settings }) => this.puzzle.depthOf(settings)));
  }

  /** A lane is called after its search, unless both have the same one. */
  nameOf(side: Side, language: Language): string {
    const name = (of: Side): string =>
      this.puzzle.words[language].name(this.puzzle.settingsOf(this.#opened, of));
    return name('left') === name('right') ? playerText[language].lane[side] : name(side);
  }

  /** Opens a race, paused at its step. */
  open(race: Race): void {
    this.stopClock();
    this.undoStart = null;
    this.#opened = race;
    this.speed = race.speed;
    this.head.load(this.searchesOf(race), race.step);
  }

  /** Changes what is looked at, and keeps the run and its step. */
  display(change: Partial<Pick<Race, keyof Race & Displayed>>): void {
    this.#opened = { ...this.#opened, ...change };
    if (!('show' in change)) return;
    this.head.load(this.searchesOf(this.#opened), this.place);
    this.#isTargetInherited = true;
  }

  get step(): number {
    return this.head.step;
  }

  get extent(): number {
    return this.head.extent;
  }

  get complete(): boolean {
    return this.head.complete;
  }

  get settled(): boolean {
    return this.head.settled;
  }

  protected override get place(): number {
    return this.playing && !this.head.arriving ? this.head.step : this.head.target;
  }

  /** A seek to a step that is not yet explored can be paused too. */
  override get moving(): boolean {
    const { settled, failure, lanes } = this.head;
    return this.playing || (!settled && !failure && Object.values(lanes).some(({ glow }) => glow));
  }

  get backtrackAhead(): boolean {
    return Object.values(this.head.lanes).some(
      ({ frame, progress }) => !progress.outcome || progress.backtracks > frame.backtracks,
    );
  }

  seek(step: number): void {
    const wasPlaying = this.playing;
    this.stopClock();
    if (wasPlaying || step === 0) this.head.jump(step);
    else this.head.setTarget(step);
  }

  /** Counts from the target, so that quick presses add up and a step on its way is not lost. */
  stepBy(change: number): void {
    const last = this.complete && !this.head.arriving ? this.extent : Infinity;
    // Where the end is not yet known, Infinity stays the target.
    const from = Math.min(this.place, last);
    if (from < Infinity && from + change <= last) this.seek(Math.max(0, from + change));
  }

  nextBacktrack(): void {
    if (!this.backtrackAhead || this.head.arriving) return;
    const milestones = Object.entries(this.head.lanes).map(([side, { frame }]) => [
      side,
      { kind: 'backtracks', count: frame.backtracks + 1 } satisfies Milestone,
    ]);
    this.stopClock();
    this.head.seekMilestone(Object.fromEntries(milestones));
  }

  override pause(): void {
    super.pause();
    this.head.jump(this.step);
  }

  override setVisible(visible: boolean): void {
    super.setVisible(visible);
    this.head.setAwake(visible);
  }

  override close(): void {
    super.close();
    this.head.close();
  }

  protected searchesOf(race: Race): BySide<Settings> {
    return Object.fromEntries(
      sidesShown(race.show).map((side) => [side, this.puzzle.settingsOf(race, side)]),
    );
  }

  protected begin(step: number): void {
    this.#isTargetInherited = false;
    this.head.jump(step);
  }

  protected tick(steps: number): void {
    const { head } = this;
    if (head.failure) return this.pause();
    if (head.arriving) return;
    if (this.atEnd && head.target >= head.extent)
      return this.#isTargetInherited ? this.stopClock() : this.pause();
    this.#isTargetInherited = false;
    // If the search falls behind, drop the backlog, so that playback does not jump later.
    const target = Math.min(head.target, head.step + Math.ceil(this.pace / 4)) + steps;
    if (target !== head.target) head.setTarget(target);
  }
}
