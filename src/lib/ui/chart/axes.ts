import { range, tickStep } from 'd3';
import type { Language } from '$lib/i18n/language.ts';
import { powerOfTen } from '$lib/i18n/magnitudes.ts';
import type { Axis } from './plot.ts';

export interface Scaled extends Axis {
  place(value: number): number;
}

/** Where zero goes on a log axis: a step below 1. */
const ZERO = -1;
const MOST_DECADES = 12;

export const compact = (language: Language): Intl.NumberFormat =>
  new Intl.NumberFormat(language, { notation: 'compact' });

/** Whole decades around some counts. */
export function logAxis(title: string, values: readonly number[], language: Language): Scaled {
  const place = (value: number): number => (value < 1 ? ZERO : Math.log10(value));
  const places = values.length > 0 ? values.map(place) : [1, 6];
  const hasZero = places.includes(ZERO);
  const first = Math.max(0, Math.floor(Math.min(...places)));
  const last = Math.max(first + 1, Math.floor(Math.max(...places)) + 1);
  const step = Math.ceil((last - first) / MOST_DECADES);
  const short = compact(language);
  const ticks = range(first, last + 1, step).map((at) => ({
    at,
    label: last > MOST_DECADES ? powerOfTen(at) : short.format(10 ** at),
  }));
  if (!hasZero) return { title, min: first, max: last, ticks, place };
  return {
    title,
    min: ZERO - 0.4,
    max: last,
    ticks: [{ at: ZERO, label: '0' }, ...ticks],
    cut: ZERO / 2,
    place,
  };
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
