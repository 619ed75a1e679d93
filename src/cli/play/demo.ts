import type { Status } from '../status.ts';
import type { CaptionedBoard } from './screen.ts';

export const KNIGHT = '马';
export const VISITED = '●';

export interface DemoStep extends CaptionedBoard {
  /** Null until the last step. */
  readonly ending: { readonly lines: readonly string[]; readonly status: Status } | null;
}

/** Something to step through. Each round makes a new one, so no counter outlives its round. */
export interface Demo {
  /** Steps count from 1. Any number past the end gives the last step. */
  stepAt(number: number): Promise<DemoStep>;
}
