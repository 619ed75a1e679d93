// The colours of a picture, as a canvas needs them.

import { hsl, interpolateRgb, interpolateRgbBasis, lab, quantize } from 'd3';
import { readColours } from '$lib/ui/browser.ts';

const TOKENS = {
  paper: 'paper',
  ground: 'raised',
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
  readonly keptBar: string;
  readonly onRed: string;
}

/** In the present theme, for a search of this colour. */
export function readInks(colour: string): Inks {
  const colours = readColours(TOKENS, colour);
  const { ground, heat, red, kept } = colours;
  // A dark theme's colours are made for thin lines, and would glare over so large an area.
  const isDark = hsl(ground).l < 0.5;
  const [faint, towardsRed] = [interpolateRgb(ground, heat)(0.7), interpolateRgb(heat, red)];
  const stops = isDark ? [faint, heat, heat, towardsRed(0.3)] : [faint, heat, towardsRed(0.65), red];
  const reds = quantize(interpolateRgbBasis(stops), 24);
  const keptBar = interpolateRgb(ground, kept)(isDark ? 0.8 : 0.94);
  return { ...colours, reds, keptBar, onRed: lab(reds[reds.length - 1]).l < 65 ? '#fff' : '#000' };
}
