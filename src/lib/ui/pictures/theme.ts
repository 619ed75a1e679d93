// The theme's colours, as a canvas needs them.

/** Each name's token of app.css, as it is inside an element with this `data-colour`. */
export function readColours<Name extends string>(
  tokens: Readonly<Record<Name, string>>,
  searchColour = 'blue',
): Record<Name, string> {
  const probe = document.body.appendChild(document.createElement('span'));
  probe.style.setProperty('forced-color-adjust', 'none');
  probe.dataset.colour = searchColour;
  const entries = Object.entries<string>(tokens).map(([name, token]) => {
    probe.style.color = `var(--${token})`;
    return [name, getComputedStyle(probe).color];
  });
  probe.remove();
  return Object.fromEntries(entries) as Record<Name, string>;
}

/** Reports now and whenever the theme changes. Returns how to stop. */
export function watchTheme(report: () => void): () => void {
  const system = matchMedia('(prefers-color-scheme: dark)');
  const observer = new MutationObserver(report);
  observer.observe(document.documentElement, { attributeFilter: ['data-theme'] });
  system.addEventListener('change', report);
  report();
  return () => {
    observer.disconnect();
    system.removeEventListener('change', report);
  };
}
