// Boards coloured by a count, described for HeatMaps on the experiments page and HeatBoards in a lesson.

import type { Coordinates, Size } from '$lib/engine/index.ts';
import type { SearchColour } from '$lib/ui/browser.ts';

export interface HeatSquare {
  readonly square: Coordinates;
  readonly state: 'waiting' | 'impossible' | 'finished' | 'capped' | 'estimated';
  /** How far up the scale it is, from 0 to 1, and its count in short. */
  readonly paint?: { readonly share: number; readonly label: string };
  readonly about: string;
  /** The compare page's query for its run. */
  readonly run?: string;
}

interface HeatMap {
  readonly name: string;
  readonly colour: SearchColour;
  /** Its least and greatest count, in words. */
  readonly range: string;
  readonly squares: readonly HeatSquare[];
}

export interface Heat {
  readonly kind: 'heat';
  readonly size: Size;
  readonly maps: readonly HeatMap[];
  /** At shares of the way up the scale. */
  readonly ticks: readonly { readonly at: number; readonly label: string }[];
  readonly words: Readonly<
    Record<'scale' | 'row' | 'column' | 'impossible' | 'capped' | 'estimated', string>
  >;
}
