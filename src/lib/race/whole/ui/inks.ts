// The colours of a picture, as a canvas needs them.

import { interpolateRgb, quantize } from 'd3';
import { readColours } from '$lib/ui/browser.ts';

const TOKENS = {
  paper: 'paper',
  ground: 'sunken',
  ink: 'ink',
  muted: 'muted',
  rule: 'rule',
  edge: 'edge',
  kept: 'path',
  red: 'red',
  heat: 'heat',
} as const;

export interface Inks extends Record<keyof typeof TOKENS, string> {
  /** For lifted bars from the narrowest, which melt into the shading, to the widest. */
  readonly reds: readonly string[];
}

/** In the present theme, for a search of this colour. */
export function readInks(colour: string): Inks {
  const colours = readColours(TOKENS, colour);
  const faint = interpolateRgb(colours.ground, colours.heat)(0.72);
  const reds = [
    ...quantize(interpolateRgb(faint, colours.heat), 6),
    ...quantize(interpolateRgb(colours.heat, colours.red), 11).slice(1),
  ];
  return { ...colours, reds };
}
