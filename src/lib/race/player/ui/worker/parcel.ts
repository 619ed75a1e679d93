// A drawing on its way from a worker. A deep search has ten thousand bars, which cross far faster as one array.

import type { Bar, Picture } from '$lib/engine/index.ts';
import type { Drawing } from '../../../whole/lane.ts';

export interface Parcel {
  readonly rest: Omit<Picture, 'bars'> | null;
  readonly numbers: Float64Array;
  readonly isSharp: boolean;
}

const FIELDS = 4;

export function pack({ picture, isSharp }: Drawing): Parcel {
  if (!picture) return { rest: null, numbers: new Float64Array(), isSharp };
  const { bars, ...rest } = picture;
  const numbers = new Float64Array(FIELDS * bars.length);
  bars.forEach(({ level, choice, placed, lifted }, i) =>
    numbers.set([level, choice, placed, lifted], FIELDS * i),
  );
  return { rest, numbers, isSharp };
}

export function unpack({ rest, numbers, isSharp }: Parcel): Drawing {
  const bars: Bar[] = [];
  for (let at = 0; at < numbers.length; at += FIELDS)
    bars.push({
      level: numbers[at],
      choice: numbers[at + 1],
      placed: numbers[at + 2],
      lifted: numbers[at + 3],
    });
  return { picture: rest && { ...rest, bars }, isSharp };
}
