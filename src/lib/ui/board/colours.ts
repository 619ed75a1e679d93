import type { Strategy } from '$lib/engine/index.ts';

/** A value of `data-colour`, which app.css gives to the path and the knight of everything inside. */
export type SearchColour = 'blue' | 'teal' | 'violet' | 'muted' | 'ink';

/** Each search has one colour, on every board and in every chart. */
export const SEARCH_COLOURS: Record<Strategy, SearchColour> = {
  dfs: 'blue',
  warnsdorff: 'teal',
  reverse: 'violet',
  static: 'muted',
  greedy: 'ink',
  custom: 'ink',
};
