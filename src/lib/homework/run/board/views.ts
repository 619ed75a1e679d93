// Every way in which an array might hold the path.

import type { Recording } from '../record/recording.ts';
import { PRINTED } from '../record/report.ts';
import { isConstant, isSweep, sitesWhere, type Sample, type Write } from './samples.ts';
import {
  isKnightMove,
  spotAt,
  unflattened,
  type Flat,
  type GridView,
  type Series,
  type StackView,
} from './view.ts';

const WIDEST = 104;
const MOST_FIELDS = 6;
/** Pairs of arrays are tried only among this many. */
const MOST_LISTS = 12;

/** Every line is a mark, whatever its number. */
const AS_PRINTED = {
  kind: 'grid',
  flat: null,
  free: NaN,
  numbering: 'values',
  setUp: new Set<number>(),
  clearing: new Set<number>(),
} as const;

function commonest(values: readonly number[]): number {
  const counts = new Map<number, number>();
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
  return [...counts].sort((a, b) => b[1] - a[1]).at(0)?.[0] ?? 0;
}

/** The width at which most of these square numbers are a knight's move from the one before. */
function flatFor(indices: readonly number[]): Flat {
  const some = indices.slice(0, 200);
  const flats = [0, 1].flatMap((first) =>
    Array.from({ length: WIDEST - 2 }, (_, i) => ({ width: i + 3, first })),
  );
  const moves = flats.map((flat) => {
    const spots = some.map((index) => unflattened(flat, index));
    return spots.filter((spot, i) => i > 0 && isKnightMove(spots[i - 1], spot)).length;
  });
  // Numbers from 1 differ from numbers from 0 only at the edge, where a faulty program wraps round too.
  const mayCountFromOne = !indices.includes(0);
  const fits = moves.map((count, i) => (flats[i].first === 0 || mayCountFromOne ? count : 0));
  return Math.max(...fits) > 0 ? flats[fits.indexOf(Math.max(...fits))] : { width: 8, first: 0 };
}

/** Move numbers rise by one. The first few are enough, and a fault may spoil the rest. */
function areNumbers(marks: readonly Write[]): boolean {
  const rises = marks.slice(1, 9).map(({ value }, i) => value - marks[i].value);
  return rises.includes(1) && rises.filter((rise) => rise === 1 || rise === 0).length >= rises.length / 2;
}

/** A look ahead goes no deeper than this. */
const DEEPEST_TRIAL = 3;

/** The sites that mark a square only to count its exits: from the first moves on, no search goes on from their marks. */
function tryingSites(search: readonly Write[], clearing: ReadonlySet<number>): number[] {
  const path: Write[] = [];
  /** By site: the most marks that ever stood on top of one of its own. */
  const heights = new Map<number, number>();
  const early = new Set<number>();
  for (const write of search.slice(0, 2000)) {
    const at = path.findLastIndex(({ row, column }) => row === write.row && column === write.column);
    if (at >= 0) path.splice(at, 1);
    if (clearing.has(write.site)) continue;
    path.push(write);
    if (path.length <= DEEPEST_TRIAL + 1) early.add(write.site);
    for (const [i, { site }] of path
      .slice(-DEEPEST_TRIAL - 1)
      .reverse()
      .entries())
      heights.set(site, Math.max(heights.get(site) ?? 0, i));
  }
  const isBusy = (site: number): boolean =>
    search.filter((write) => write.site === site).length > 2 * DEEPEST_TRIAL;
  const trying = [...early].filter((site) => (heights.get(site) ?? 0) < DEEPEST_TRIAL && isBusy(site));
  return [...heights].some(([site, height]) => height === DEEPEST_TRIAL && isBusy(site)) ? trying : [];
}

/** A loop that marks each start in turn sweeps the board too, but a search follows its first write. */
function fillingSites(writes: readonly Write[]): Set<number> {
  const sweeps = sitesWhere(writes, isSweep);
  const fills = (site: number): boolean => {
    const first = writes.findIndex((write) => write.site === site);
    return writes.slice(first + 1, first + 4).some((next) => sweeps.has(next.site));
  };
  return new Set([...sweeps].filter(fills));
}

export function gridViewOf({ array, writes, values }: Sample, { arrays }: Recording): GridView {
  if (arrays[array].name === PRINTED) return { ...AS_PRINTED, array };
  const setUp = fillingSites(writes);
  const search = writes.filter(({ site }) => !setUp.has(site));
  const firsts = new Map(
    [...search].reverse().map(({ row, column, before }) => [`${row} ${column}`, before]),
  );
  // A start with no moves may lie in the margin. [2][2] never does.
  const inside = firsts.size === 1 && !firsts.has('2 2') ? values.get(spotAt(2, 2)) : undefined;
  const free = inside ?? commonest([...firsts.values()].filter((value) => value !== undefined));
  // The write that the numbers rise from marks the start, even with the free value, or in the margin.
  const [first, second] = search;
  const clearing = sitesWhere(search, (own) => {
    if (!isConstant(own) || (own[0] === first && second?.value === first.value + 1)) return false;
    if (own[0].value === free) return true;
    if (firsts.size === 1 && own[0] === first) return false;
    const isLikeMarks = search.some(({ value, before }) => value === own[0].value && before === free);
    return !isLikeMarks && own.every(({ before }) => before !== free);
  });
  for (const site of tryingSites(search, clearing)) setUp.add(site);
  const marks = search.filter(({ site }) => !clearing.has(site) && !setUp.has(site));
  const isCleared = search.some(({ site, value }) => clearing.has(site) || value === free);
  const numbering = areNumbers(marks) ? 'values' : isCleared ? 'flags' : 'uncleared-flags';
  const flat = arrays[array].indices === 1 ? flatFor(marks.map(({ row }) => row)) : null;
  return { kind: 'grid', array, flat, free, numbering, setUp, clearing };
}

const setUpOf = (...samples: Sample[]): Set<number> =>
  sitesWhere(
    samples.flatMap(({ writes }) => writes),
    (own) => own.length >= 5 && isConstant(own) && own.some(({ row }) => row !== own[0].row),
  );

export function stackViewsOf(samples: readonly Sample[], { arrays }: Recording): StackView[] {
  const view = (row: Series, column: Series, setUp: Set<number>, flat: Flat | null = null): StackView => ({
    kind: 'stack',
    row,
    column,
    flat,
    setUp,
  });
  const lists = samples.filter(({ array }) => arrays[array].indices === 1).slice(0, MOST_LISTS);
  const ofLists = lists.flatMap((sample, i) => {
    const [series, setUp] = [{ array: sample.array, field: 0 }, setUpOf(sample)];
    const numbers = sample.writes.filter(({ site }) => !setUp.has(site)).map(({ value }) => value);
    return [
      view(series, series, setUp, flatFor(numbers)),
      ...lists
        .slice(i + 1)
        .map((other) => view(series, { array: other.array, field: 0 }, setUpOf(sample, other))),
    ];
  });
  const ofTables = samples.flatMap((sample) => {
    const { array, writes } = sample;
    const fields = [...new Set(writes.map(({ column }) => column))].sort((a, b) => a - b);
    if (arrays[array].indices === 1 || (fields.length > MOST_FIELDS && !arrays[array].fields)) return [];
    return fields.flatMap((field, i) =>
      fields.slice(i + 1).map((other) => view({ array, field }, { array, field: other }, setUpOf(sample))),
    );
  });
  return [...ofLists, ...ofTables];
}
