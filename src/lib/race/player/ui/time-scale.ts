// The scrubber's scale. A short run is spread evenly. In a long one the first steps keep a quarter of
// the track and the rest is logarithmic, so that step 12 and step 12 million can both be picked.

import { scaleLinear, scaleLog } from 'd3';

const OPENING_STEPS = 64;
const OPENING_SHARE = 0.25;
const NOTCHES = 1024;

interface TimeScale {
  /** The slider's greatest value. */
  readonly notches: number;
  /** How far along the track a step is, from 0 to 1. */
  share(step: number): number;
  stepAt(notch: number): number;
}

export function timeScale(extent: number): TimeScale {
  if (extent <= OPENING_STEPS / OPENING_SHARE) {
    const notches = Math.max(extent, 1);
    return { notches, share: (step) => step / notches, stepAt: (notch) => notch };
  }
  const opening = scaleLinear([0, OPENING_STEPS], [0, OPENING_SHARE]);
  const rest = scaleLog([OPENING_STEPS, extent], [OPENING_SHARE, 1]);
  return {
    notches: NOTCHES,
    share: (step) => (step <= OPENING_STEPS ? opening : rest)(step),
    stepAt: (notch) =>
      Math.round((notch / NOTCHES <= OPENING_SHARE ? opening : rest).invert(notch / NOTCHES)),
  };
}
