// What a report's outline holds, in order. It has none of the reader's prose, only a prompt where some belongs.

import type { Language } from '../../base/index.ts';
import { hasEntry, withoutControls } from '../../homework/index.ts';
import type { ReportFigureName } from '../figures/report-figures.ts';
import type { ReportProgram } from './programs.ts';
import { outlineText, wordOrigin } from './words.ts';

export interface Picture {
  readonly name: ReportFigureName;
  readonly title: string;
  readonly png: Uint8Array;
  /** Its height divided by its width. */
  readonly aspect: number;
}

export interface ShownRun {
  readonly input: readonly string[];
  readonly output: readonly string[];
  /** The lines of output that are left out. */
  readonly more: number;
}

export type Block =
  | { readonly kind: 'title' | 'prompt' | 'text'; readonly text: string }
  | { readonly kind: 'heading'; readonly text: string; readonly opensPage?: boolean }
  | { readonly kind: 'field'; readonly label: string; readonly prompt: string; readonly isOnCover?: boolean }
  | { readonly kind: 'figure'; readonly picture: Picture; readonly number: number }
  | { readonly kind: 'runs'; readonly runs: readonly ShownRun[] }
  | { readonly kind: 'code'; readonly lines: readonly string[] };

const SECTIONS = [
  'requirements',
  'outline',
  'detail',
  'debugging',
  'tests',
  'time',
  'space',
  'instructions',
] as const;
type Section = (typeof SECTIONS)[number];

const SECTION_OF: Record<ReportFigureName, Section> = {
  board: 'requirements',
  parts: 'outline',
  recursive: 'detail',
  explicit: 'detail',
  counts: 'tests',
};

/** Enough for the largest board, with a verdict and a count. Stage 5 goes on with a picture for each move. */
const MOST_OUTPUT_LINES = 24;
const TAB_STOP = 4;

/** XML forbids these, as it does controls. One of them would make Word refuse the whole file. */
const NO_CHARACTERS = /[\ufffe\uffff\p{Cs}]/gu;

function linesOf(text: string): string[] {
  const lines = withoutControls(text).replace(NO_CHARACTERS, '').trimEnd().split('\n');
  return lines.map((line) =>
    line.split('\t').reduce((left, right) => left + ' '.repeat(TAB_STOP - (left.length % TAB_STOP)) + right),
  );
}

function shownRuns({ runs }: ReportProgram): ShownRun[] {
  return runs.map(({ input, output }) => {
    const lines = linesOf(output);
    // A Java program prints a trace for us, before its answer.
    const shown = lines.filter((line) => !hasEntry(line) && line !== '@ cut').slice(0, MOST_OUTPUT_LINES);
    return { input: linesOf(input), output: shown, more: lines.length - shown.length };
  });
}

/** `pictures` are in the order of the report. */
export function outlineOf(
  language: Language,
  program: ReportProgram | null,
  pictures: readonly Picture[],
): Block[] {
  const text = outlineText[language];
  const prompt = (words: string): Block => ({ kind: 'prompt', text: words });
  const runs = program ? shownRuns(program) : [];
  const credit = program && wordOrigin(language, program);

  const section = (name: Section, i: number): Block[] => [
    { kind: 'heading', text: text.numbered(i + 1, text.heading[name]) },
    prompt(text.prompt[name]),
    ...(name === 'tests' ? [{ kind: 'runs' as const, runs }] : []),
    ...pictures.flatMap((picture, before) =>
      SECTION_OF[picture.name] === name ? [{ kind: 'figure' as const, picture, number: before + 1 }] : [],
    ),
  ];

  return [
    { kind: 'title', text: text.title },
    ...text.cover.map((label): Block => ({ kind: 'field', label, prompt: text.fillIn, isOnCover: true })),
    { kind: 'heading', text: text.heading.abstract, opensPage: true },
    prompt(text.prompt.abstract),
    { kind: 'field', label: text.keywords, prompt: text.prompt.keywords },
    ...SECTIONS.flatMap(section),
    { kind: 'heading', text: text.heading.references },
    { kind: 'text', text: text.reference },
    prompt(text.prompt.references),
    { kind: 'heading', text: text.heading.appendix, opensPage: true },
    ...(credit ? [{ kind: 'text' as const, text: credit }] : []),
    program ? { kind: 'code', lines: linesOf(program.text) } : prompt(text.prompt.appendix),
  ];
}
