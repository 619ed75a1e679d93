// What the reader has set at each figure of the report. It lasts until the tab is closed.

import { keep, kept } from '$lib/base/browser.ts';
import { fieldsOf } from '$lib/base/index.ts';
import type { ChartedSearch, ReportFigureName } from '../../figures/report-figures.ts';

export interface FigureChoice {
  /** Whether it goes into the outline. */
  readonly isChosen: boolean;
  readonly search: ChartedSearch;
}

export function choiceAt(name: ReportFigureName): FigureChoice {
  const { isChosen, search } = Object.fromEntries(fieldsOf(kept(`report/${name}`)));
  return { isChosen: isChosen === true, search: search === 'dfs' ? search : 'warnsdorff' };
}

export const choose = (name: ReportFigureName, change: Partial<FigureChoice>): void =>
  keep(`report/${name}`, { ...choiceAt(name), ...change });
