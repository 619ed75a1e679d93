import { expose } from 'comlink';
import { gridOf } from '$lib/engine/board/board.ts';
import { buildTour } from '$lib/engine/solve/tour.ts';
import type { Puzzle } from '$lib/engine/solve/verdict.ts';
import { SlicedService } from '$lib/tasks/sliced-service.ts';
import { csvLine } from '$lib/text/csv.ts';
import { gridLines } from '$lib/text/grid.ts';

export interface FileRequest {
  readonly puzzle: Puzzle;
  readonly format: 'txt' | 'csv';
}

// Building the tour again costs less than copying it here would cost the page.
function* writeTour({ puzzle, format }: FileRequest): Generator<number, Blob> {
  const grid = gridOf(puzzle, buildTour(puzzle));
  const lines: string[] = [];
  for (const line of format === 'csv' ? grid.map(csvLine) : gridLines(grid)) {
    yield lines.push(`${line}\n`) / grid.length;
  }
  return new Blob(lines, { type: format === 'csv' ? 'text/csv' : 'text/plain' });
}

expose(new SlicedService(writeTour));
