// The figures that a reader may take for a report.

export const REPORT_FIGURES = ['board', 'parts', 'recursive', 'explicit', 'counts'] as const;
export type ReportFigureName = (typeof REPORT_FIGURES)[number];

/** A flowchart shows either. */
export const CHARTED_SEARCHES = ['dfs', 'warnsdorff'] as const;
export type ChartedSearch = (typeof CHARTED_SEARCHES)[number];
