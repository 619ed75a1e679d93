// The beginning of what each array went through, which is enough to tell what it is for.

import type { Work } from '../../../engine/index.ts';
import type { Recording } from '../record/recording.ts';
import { spotAt, type Spot } from './view.ts';

export interface Write {
  readonly event: number;
  readonly site: number;
  readonly row: number;
  readonly column: number;
  readonly value: number;
  /** What the entry held, if that is known. */
  readonly before: number | undefined;
}

export interface Sample {
  readonly array: number;
  /** Of every kind, in order. */
  readonly events: number[];
  readonly writes: Write[];
  /** As the last of those events left them. */
  readonly values: Map<Spot, number>;
}

/** Each site has its own share, so that clearing a large array leaves room for the search. */
const EVENTS_A_SITE = 3000;
const EVENTS_BETWEEN_PAUSES = 100_000;

export function* samplesOf(recording: Recording): Work<Sample[], void> {
  const { sites, arrays, eventCount } = recording;
  const samples = arrays.map((_, array): Sample => ({ array, events: [], writes: [], values: new Map() }));
  const counts = new Int32Array(sites.length);
  /** An array's sample ends where one of its sites, having had its share, is at work again after another. */
  const [latest, isOver] = [new Int32Array(arrays.length), new Uint8Array(arrays.length)];
  for (let event = 0; event < eventCount; event++) {
    if (event % EVENTS_BETWEEN_PAUSES === 0) yield;
    const site = recording.siteNumberOf(event);
    const { kind, array } = sites[site];
    if (array < 0 || isOver[array]) continue;
    const sample = samples[array];
    const spot = spotAt(recording.rowOf(event), recording.columnOf(event));
    const isBeyond = ++counts[site] > EVENTS_A_SITE;
    if (kind === 'write') {
      isOver[array] = Number(isBeyond && latest[array] !== site);
      latest[array] = site;
    }
    // What a square held at first matters, however much was found before.
    if (isBeyond && (kind !== 'found' || counts[site] > 20 * EVENTS_A_SITE)) continue;
    const [row, column, value] = [
      recording.rowOf(event),
      recording.columnOf(event),
      recording.valueAt(event),
    ];
    if (kind === 'write')
      sample.writes.push({ event, site, row, column, value, before: sample.values.get(spot) });
    if (kind !== 'pop') sample.values.set(spot, value);
    sample.events.push(event);
  }
  return samples.filter(({ writes }) => writes.length > 0);
}

function bySite(writes: readonly Write[]): Map<number, Write[]> {
  const groups = new Map<number, Write[]>();
  for (const write of writes) {
    if (!groups.has(write.site)) groups.set(write.site, []);
    groups.get(write.site)?.push(write);
  }
  return groups;
}

export const sitesWhere = (writes: readonly Write[], test: (writes: Write[]) => boolean): Set<number> =>
  new Set([...bySite(writes)].filter(([, own]) => test(own)).map(([site]) => site));

export const isConstant = (writes: readonly Write[]): boolean =>
  writes.every(({ value }) => value === writes[0].value);

/** A loop over the array goes from each entry to the next, or to the next row. A knight never does. */
export function isSweep(writes: readonly Write[]): boolean {
  const steps = writes
    .slice(1)
    .map(({ row, column }, i) => [row - writes[i].row, column - writes[i].column].map(Math.abs))
    .filter(([rows, cols]) => rows + cols > 0);
  const along = steps.filter(
    ([rows, cols]) => rows + cols === 1 || (Math.min(rows, cols) <= 1 && rows + cols > 3),
  );
  const beside = steps.filter(([rows, cols]) => rows + cols === 1);
  return steps.length >= 2 && along.length >= 0.8 * steps.length && beside.length >= 0.3 * steps.length;
}
