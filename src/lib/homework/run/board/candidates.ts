// Lists the arrays that a program wrote, with the likeliest board first. It is a guess, for the student to confirm.

import type { Work } from '../../../engine/index.ts';
import type { Recording } from '../record/recording.ts';
import { PRINTED } from '../record/report.ts';
import { GridFollower } from './grid.ts';
import { samplesOf, type Sample } from './samples.ts';
import { StackFollower } from './stack.ts';
import { arraysOf, isKnightMove, MARKED, type Follower, type Spot, type View } from './view.ts';
import { gridViewOf, stackViewsOf } from './views.ts';

export interface Candidate {
  /** Its array's name, or those of its two arrays. */
  readonly name: string;
  readonly view: View;
  /** Its writes look like a search. */
  readonly isPlausible: boolean;
  /** From its first writes: the squares that were marked, the longest path, and what its first array held. */
  readonly spots: readonly Spot[];
  /** The events of those marks. */
  readonly events: readonly number[];
  readonly longest: readonly Spot[];
  readonly values: ReadonlyMap<Spot, number>;
  /** The squares that were set up as taken, as a margin is. */
  readonly border: readonly Spot[];
}

export const followerOf = (view: View): Follower =>
  view.kind === 'grid' ? new GridFollower(view) : new StackFollower(view);

interface Scored extends Candidate {
  /** The share of its marks that are a knight's move from the square before. */
  readonly fit: number;
}

/** Fewer moves than this may be a knight's by chance, in a list of the eight moves or of the squares to try. */
const FEW = 8;

function scored(view: View, samples: readonly Sample[], recording: Recording): Scored {
  const own = samples.filter(({ array }) => arraysOf(view).includes(array));
  const follower = followerOf(view);
  const [spots, events]: number[][] = [[], []];
  let [longest, border]: Spot[][] = [[], []];
  let [moves, links] = [0, 0];
  for (const event of own.flatMap((sample) => sample.events).sort((a, b) => a - b)) {
    if (follower.follow(recording, event) !== MARKED) continue;
    if (spots.length === 0 && view.kind === 'grid')
      border = [...follower.values].flatMap(([spot, value]) => (value === view.free ? [] : [spot]));
    const { path } = follower;
    const [from, to] = [path[path.length - 2], path[path.length - 1]];
    spots.push(to);
    events.push(event);
    if (path.length > longest.length) longest = [...path];
    // A square that is written twice says nothing either way.
    if (path.length < 2 || from === to) continue;
    links++;
    if (isKnightMove(from, to)) moves++;
  }
  const fit = moves / Math.max(links, 1);
  const { indices, fields } = recording.arrays[own[0].array];
  const isBoard = view.kind === 'grid' && indices === 2 && !fields;
  const looksRight = isBoard
    ? spots.length > 0 && (links === 0 || fit >= (view.numbering === 'values' ? 0.2 : 0.5))
    : longest.length > (view.kind === 'grid' ? 3 : FEW) && fit >= 0.7;
  const name = own.map(({ array }) => recording.arrays[array].name).join(', ');
  const isPlausible = looksRight || name === PRINTED;
  return { name, view, isPlausible, spots, longest, border, values: own[0].values, fit, events };
}

/** Higher is likelier. Each term outweighs those after it. */
function likelihoodOf({ name, view, isPlausible, fit, events, longest }: Scored, begins: number): number {
  if (name === PRINTED) return Infinity;
  if (!isPlausible) return fit;
  // A board that is filled in only once the tour is known shows nothing of the search.
  const isLive = events[0] <= begins;
  const kind = view.kind === 'stack' ? 0 : view.numbering === 'values' ? 2 : 1;
  return 100 + 40 * Number(longest.length > 3 && fit >= 0.5) + 20 * Number(isLive) + 2 * kind + fit;
}

export function* candidatesOf(recording: Recording): Work<Candidate[], void> {
  const samples = yield* samplesOf(recording);
  const all: Scored[] = [];
  for (const view of [
    ...samples.map((each) => gridViewOf(each, recording)),
    ...stackViewsOf(samples, recording),
  ]) {
    const each = scored(view, samples, recording);
    if (view.kind === 'grid' || each.isPlausible) all.push(each);
    yield;
  }
  const searches = all.filter(({ isPlausible, longest }) => isPlausible && longest.length > 3);
  const begins = Math.min(...searches.map(({ events }) => events[3]));
  all.sort((a, b) => likelihoodOf(b, begins) - likelihoodOf(a, begins));
  // Each array is listed once, as what it most likely is.
  const isFirst = (each: Scored, at: number): boolean =>
    all.findIndex(({ view }) => arraysOf(view).some((array) => arraysOf(each.view).includes(array))) === at;
  // Two functions may each have a parameter of the same name.
  return all.filter(isFirst).map((each, at, listed) => {
    const namesakes = listed.slice(0, at).filter(({ name }) => name === each.name).length;
    return namesakes > 0 ? { ...each, name: `${each.name}#${namesakes + 1}` } : each;
  });
}
