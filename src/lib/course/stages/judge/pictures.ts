// Stage 5: one picture of the tour for each Enter. The first may come before any Enter.

import { coordinatesOf, type Coordinates, type Grid } from '../../../engine/index.ts';
import type { StageCase } from '../stages.ts';

export type PictureFault =
  | { readonly kind: 'unread' }
  | { readonly kind: 'number'; readonly drawn: number; readonly wanted: number }
  | {
      readonly kind: 'point';
      /** Counted from 1. */
      readonly picture: number;
      readonly square: Coordinates;
      readonly drawn: string;
      readonly wanted: string;
    };

/** The assignment draws 马, ● and the lines of a Xiangqi board. H, * and + suit any console. */
const POINT = /([马馬]|H)|([●•*])|[+十┌┬┐├┼┤└┴┘]/g;
const UP_TO_LAST_WORD = /^.*(?![马馬十H])\p{L}[.:：?!]*/u;

function pointsIn(line: string): string[] {
  const drawn = line.normalize('NFKC').replace(UP_TO_LAST_WORD, '').replace(/[.·]/g, '+');
  return [...drawn.matchAll(POINT)].map(([, horse, visited]) => (horse ? 'H' : visited ? '*' : '+'));
}

/** `tour` holds the move numbers that the program printed. */
export function pictureFaultIn(output: string, tour: Grid, given: StageCase): PictureFault | null {
  const { rows, cols, enters = 0 } = given;
  const lines = output.split('\n').map(pointsIn);
  const points = lines.filter(({ length }) => length === cols).flat();
  const area = rows * cols;
  const hasBrokenRow = lines.some((line) => line.length !== cols && line.length > 1 && line.includes('H'));
  if (hasBrokenRow || points.length % area !== 0 || (points.length === 0 && lines.flat().length > 0))
    return { kind: 'unread' };

  const numbers = tour.flat();
  for (const [index, drawn] of points.slice(0, area * area).entries()) {
    const [picture, square] = [Math.floor(index / area) + 1, index % area];
    const wanted = numbers[square] === picture ? 'H' : numbers[square] < picture ? '*' : '+';
    if (drawn !== wanted)
      return { kind: 'point', picture, square: coordinatesOf(given, square), drawn, wanted };
  }
  const [drawn, wanted] = [points.length / area, Math.min(enters, area)];
  return drawn === wanted || drawn === Math.min(enters + 1, area) ? null : { kind: 'number', drawn, wanted };
}
