import { range, tickStep } from 'd3';
import { powerOfTen, type Language } from '$lib/base/index.ts';
import type { Axis } from './plot.ts';

export interface Scaled extends Axis {
  /** Where a count goes, given its decimal logarithm too: a count may pass 10^308. */
  place(value: number, log?: number): number;
}

/** Where zero goes on a log axis: a step below 1. */
const ZERO = -1;
const MOST_DECADES = 12;

export const compact = (language: Language): Intl.NumberFormat =>
  new Intl.NumberFormat(language, { notation: 'compact' });

/** Sets zero apart, if the counts have one. */
const withZero = (axis: Scaled, logs: readonly number[]): Scaled =>
  logs.includes(-Infinity)
    ? { ...axis, min: ZERO - 0.4, ticks: [{ at: ZERO, label: '0' }, ...axis.ticks], cut: ZERO / 2 }
    : axis;

/** Whole decades around some counts, which are given as their logarithms. */
export function logAxis(title: string, logs: readonly number[], language: Language): Scaled {
  const known = logs.length > 0 ? logs : [1, 6];
  const least = Math.max(0, Math.floor(Math.min(...known)));
  const last = Math.max(least + 1, Math.floor(Math.max(...known)) + 1);
  const step = last - least > MOST_DECADES ? tickStep(least, last, 6) : 1;
  const first = least - (least % step);
  const short = compact(language);
  const ticks = range(first, last + 1, step).map((at) => ({
    at,
    label: last > MOST_DECADES && at > 0 ? powerOfTen(at) : short.format(10 ** at),
  }));
  const place = (value: number, log = Math.log10(value)): number => (log < 0 ? ZERO : log);
  return withZero({ title, min: first, max: last, ticks, place }, logs);
}

const SQUEEZED_TICKS = [0, 1, 3, 6, 10, 20, 50, 100, 150, 200, 300, 400];

/** For counts of very different lengths. A place is the cube root of the logarithm, which leaves room for small ones. */
export function squeezedAxis(title: string, logs: readonly number[]): Scaled {
  const place = (value: number, log = Math.log10(value)): number => (log < 0 ? ZERO : Math.cbrt(log));
  const [least, most] = [Math.min(...logs), Math.max(...logs)];
  const [min, max] = [least < 0.8 ? 0 : 0.9, 1.08 * Math.cbrt(most)];
  const ticks = SQUEEZED_TICKS.map((log) => ({
    at: Math.cbrt(log),
    label: log < 2 ? String(10 ** log) : powerOfTen(log),
  }));
  return withZero({ title, min, max, ticks: ticks.filter(({ at }) => at >= min && at <= max), place }, logs);
}

/** From zero to a round number above `most`, in whole steps. */
export function linearAxis(title: string, most: number, write: (value: number) => string): Scaled {
  const step = Math.max(1, tickStep(0, Math.max(1, most), 5));
  const max = step * (Math.floor(most / step) + 1);
  const ticks = range(0, max + step / 2, step).map((at) => ({ at, label: write(at) }));
  return { title, min: 0, max, ticks, place: (value) => value };
}

/** One place for each label, from 0. */
export const categoryAxis = (title: string, labels: readonly (string | string[])[]): Axis => ({
  title,
  min: -0.5,
  max: labels.length - 0.5,
  ticks: labels.map((label, at) => ({ at, label })),
});
