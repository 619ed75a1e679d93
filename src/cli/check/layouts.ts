// One row for each file, written as soon as that file is checked.

import {
  REPORT_COLUMNS,
  reportRow,
  visibleName,
  type Summary,
} from '../../lib/features/check/core/report.ts';
import { fileReportText, wordSummary, wordTotal } from '../../lib/features/check/words/report.ts';
import { BYTE_ORDER_MARK, csvLine } from '../../lib/text/csv.ts';
import type { Terminal } from '../terminal.ts';
import { widthOf } from '../width.ts';
import type { CheckedFile } from './files.ts';

export const FORMATS = ['text', 'csv', 'json'] as const;

interface Layout {
  readonly head: string;
  row(file: string, summary: Summary, checked: CheckedFile, index: number): string;
  foot(summaries: readonly Summary[]): string;
}

/** One long name must not push every row off the screen. */
const WIDEST_NAME = 40;

const padded = (text: string, width: number): string => text + ' '.repeat(Math.max(width - widthOf(text), 0));

/** `JSON.stringify` lets through some characters that a terminal obeys. */
const jsonName = (file: string): string =>
  JSON.stringify(file).replace(/[\p{Cc}\p{Cf}\p{Zl}\p{Zp}]/gu, (mark) =>
    mark.replace(/[^]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`),
  );

function textLayout(files: readonly string[], { language, colours }: Terminal): Layout {
  const { statuses } = fileReportText[language];
  const statusWidth = Math.max(...Object.values(statuses).map(widthOf));
  const widest = files.reduce((width, file) => Math.max(width, widthOf(visibleName(file))), 0);
  return {
    head: '',
    row(file, summary) {
      const status = padded(statuses[summary.status], statusWidth);
      const name = padded(visibleName(file), Math.min(widest, WIDEST_NAME));
      const shown = summary.status === 'pass' ? status : colours.yellow(status);
      return `${shown}  ${name}  ${wordSummary(summary, language)}\n`;
    },
    foot: (summaries) => `\n${wordTotal(summaries, language)}\n`,
  };
}

export const LAYOUTS: Record<(typeof FORMATS)[number], typeof textLayout> = {
  text: textLayout,
  csv: (files) => ({
    // Excel needs the mark for such names. Other programs do better without it.
    head: `${files.some((file) => /\P{ASCII}/u.test(visibleName(file))) ? BYTE_ORDER_MARK : ''}${csvLine(REPORT_COLUMNS)}\n`,
    row: (file, summary) => `${csvLine(reportRow(visibleName(file), summary))}\n`,
    foot: () => '',
  }),
  json: () => ({
    head: '[',
    row: (file, _, checked, index) =>
      `${index > 0 ? ',' : ''}{"file":${jsonName(file)},${JSON.stringify(checked).slice(1)}`,
    foot: () => ']\n',
  }),
};
