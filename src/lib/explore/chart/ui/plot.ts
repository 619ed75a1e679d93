// A chart, as ChartCanvas draws it on the experiments page and PlotSvg in a lesson. Positions are on plain linear
// axes: axes.ts maps counts onto them.

import type { SearchColour } from '$lib/ui/browser.ts';

export interface Axis {
  readonly title: string;
  readonly min: number;
  readonly max: number;
  readonly ticks: readonly { readonly at: number; readonly label: string | string[] }[];
  /** Where the axis is cut, to set zero apart from a log scale. */
  readonly cut?: number;
}

/** A point that is not the count of a search for a tour. */
export type Mark = 'limit' | 'exhausted' | 'stuck' | 'estimate';

export type Side = 'above' | 'below' | 'left' | 'right';

export interface PlotPoint {
  readonly x: number;
  readonly y: number;
  /** `open` if the top is only a lower bound. */
  readonly range?: { readonly low: number; readonly high: number; readonly open?: boolean };
  readonly mark?: Mark;
  /** No line joins it to the point before, since what lies between has no value. */
  readonly isAfterGap?: boolean;
  /** Written above the point, unless `labelSide` says otherwise. */
  readonly label?: string;
  readonly labelSide?: Side;
  /** The lines of its tooltip. */
  readonly about?: readonly string[];
  /** The query of the page that shows its run. */
  readonly run?: string;
}

export interface Series {
  readonly name: string;
  readonly colour: SearchColour;
  /** Tells it apart in a legend. */
  readonly shape?: 'circle' | 'rect' | 'rectRot' | 'rectRounded' | 'star';
  /** A `band` is a line with its ranges shaded; other ranges are whiskers. A `floor` is a line to compare with. */
  readonly style: 'line' | 'band' | 'dots' | 'rings' | 'bars' | 'floor';
  readonly points: readonly PlotPoint[];
  /** Tints the area under the line. Only PlotSvg does this. */
  readonly isFilled?: boolean;
}

/** A labelled line across the chart. */
export interface Guide {
  readonly axis: 'x' | 'y';
  readonly at: number;
  readonly label: string;
  /** Its label stands at the far end. */
  readonly labelAtEnd?: boolean;
  /** Where there is no room on the chart, the legend has the label. */
  readonly inLegend?: boolean;
}

export interface Plot {
  readonly kind: 'plot';
  readonly x: Axis;
  readonly y: Axis;
  readonly series: readonly Series[];
  readonly guides?: readonly Guide[];
  /** The words for the marks. */
  readonly marks?: Readonly<Record<Mark, string>>;
  /** Gives each series a small frame of its own, under its name. Only PlotSvg does this. */
  readonly isSplit?: boolean;
  /** What PlotSvg draws in place of the above, to make one point. */
  readonly brief?: Partial<Pick<Plot, 'x' | 'y' | 'series' | 'guides' | 'isSplit'>>;
}
