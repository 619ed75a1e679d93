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

export function readPalette(): Palette {
  const probe = document.body.appendChild(document.createElement('span'));
  const entries = Object.entries(TOKENS).map(([name, token]) => {
    probe.style.color = `var(--${token})`;
    return [name, getComputedStyle(probe).color];
  });
  probe.remove();
  return Object.fromEntries(entries) as Palette;
}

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
export function watchPalette(report: (palette: Palette) => void): () => void {
  const update = (): void => report(readPalette());
  const system = matchMedia('(prefers-color-scheme: dark)');
  const observer = new MutationObserver(update);
  observer.observe(document.documentElement, { attributeFilter: ['data-theme'] });
  system.addEventListener('change', update);
  update();
  return () => {
    observer.disconnect();
    system.removeEventListener('change', update);
  };
}
