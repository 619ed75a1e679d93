import { readColours, watchTheme } from '$lib/ui/browser.ts';

const TOKENS = {
  paper: 'paper',
  ink: 'ink',
  muted: 'muted',
  rule: 'rule',
  edge: 'edge',
  blue: 'path',
  teal: 'degree',
  violet: 'code-token-keyword',
} as const;

type Colour = keyof typeof TOKENS;

/** The theme's colours as a canvas needs them. */
export type Palette = Record<Colour, string>;

export const readPalette = (): Palette => readColours(TOKENS);

/** The light theme on white, whatever the screen shows. */
export function printPalette(): Palette {
  const { dataset } = document.documentElement;
  const { theme } = dataset;
  dataset.theme = 'light';
  const palette = readPalette();
  if (theme) dataset.theme = theme;
  else delete dataset.theme;
  return { ...palette, paper: '#fff' };
}

/** Reports the palette now and whenever the theme changes. Returns how to stop. */
export const watchPalette = (report: (palette: Palette) => void): (() => void) =>
  watchTheme(() => report(readPalette()));
