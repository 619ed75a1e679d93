import type { Settings } from '../search/rules.ts';
import type { Frame } from './frame.ts';
import { Timeline, type SearchProgress } from './timeline.ts';

/** A search as it is on screen. It is replaced whole, so its settings and its frame always belong together. */
export interface Lane {
  readonly settings: Settings;
  readonly frame: Frame;
  readonly progress: SearchProgress;
  /** By square, from 0 to 1: how much it has backtracked lately. Null unless steps pass too fast to see. */
  readonly glow: Float32Array | null;
}

/** Computed on the spot, so only for early steps. */
export function laneAt(settings: Settings, step: number): Lane {
  const timeline = new Timeline(settings);
  timeline.explore(step);
  return { settings, frame: timeline.frameAt(step), progress: timeline.progress, glow: null };
}

const FADE_SECONDS = 0.7;

/** A new backtrack lights its square at once, and the light fades slowly: a busy square stays steady. */
export function glowAfter(lane: Lane, frame: Frame, seconds: number): Float32Array {
  // Plain loops, since this runs on the page's thread for up to 10,000 squares a frame.
  const [before, now] = [lane.frame.heat, frame.heat];
  let most = 1;
  for (let square = 0; square < now.length; square++) most = Math.max(most, now[square] - before[square]);
  const kept = Math.exp(-seconds / FADE_SECONDS);
  const glow = lane.glow?.slice() ?? new Float32Array(now.length);
  for (let square = 0; square < now.length; square++) {
    glow[square] = Math.max(glow[square] * kept, Math.sqrt(Math.max(0, now[square] - before[square]) / most));
  }
  return glow;
}
