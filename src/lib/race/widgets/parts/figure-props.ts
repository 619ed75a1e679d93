import type { Snippet } from 'svelte';
import { Player } from '../../knight/ui/player.svelte.ts';
import type { BasicRace } from '../../player/ui/description.ts';
import { LANE_PARTS, type LanePart } from '../../player/ui/lane/PlainLane.svelte';
import { readChoice, wordRefusal, type ParsedQuery } from '$lib/base/index.ts';
import { readComparison, type Comparison } from '../../comparison.ts';
import { carry, getCue, readProps } from '$lib/ui/browser.ts';

export interface RunProps {
  /** The search, written as the compare page's address writes it: `board=8x8&start=1,1&step=2`. */
  run?: string;
  /** The caption. */
  children?: Snippet;
}

/** A mistake in a lesson stops the build, where a reader's would only be reported. */
export function readRun<Race>(read: (query: string) => ParsedQuery<Race>, run: string): Race {
  const { state, refusals } = read(run);
  if (refusals.length > 0) throw new Error(`In run="${run}": ${wordRefusal(refusals[0], 'en')}`);
  return state;
}

/** It does unless the lesson names a speed, or the reader has chosen one. */
export const picksOwnPace = (run: string, speed: number, usual: number): boolean =>
  !new URLSearchParams(run).has('speed') && speed === usual;

/** From a widget's `shows`, such as `moves sentence`. */
export const readParts = (widget: string, shows: string): LanePart[] =>
  readProps(widget, () => (shows.match(/\S+/g) ?? []).map((part) => readChoice(part, LANE_PARTS, 'shows')));

interface Reopenable<Race> {
  readonly race: Race;
  readonly puzzle: { write(race: Race): string };
  open(race: Race): void;
}

/** A step that the prose names is one of the lesson's own run, whatever start or lanes the reader has since chosen. */
export function keepForProse<Race extends BasicRace>(player: Reopenable<Race>, written: Race): void {
  const cue = getCue();
  if (!cue) return;
  cue.restore = () => {
    const { step, speed, span } = player.race;
    const race = { ...written, step, speed, span };
    if (player.puzzle.write(race) !== player.puzzle.write(player.race)) player.open(race);
  };
}

export function playerFor(run: string, defaults = ''): Player {
  const first = readRun(readComparison, defaults ? `${run}&${defaults}` : run);
  const carried = carry(
    () => [run, defaults],
    (): Comparison => player.race,
  );
  const player = new Player(carried ?? first);
  player.isSelfPaced = picksOwnPace(run, player.speed, first.speed);
  keepForProse(player, first);
  return player;
}

export interface InspectorProps extends RunProps {
  /** Shows the lane's board beside the view. */
  board?: boolean;
}
