// Writes an outline as a Word document. The library is large, so import this file only when it is asked for.

import {
  BuilderElement,
  Document,
  Footer,
  ImageRun,
  Packer,
  PageNumber,
  Paragraph,
  SimpleField,
  Table,
  TableCell,
  TableRow,
  TextRun,
  type ParagraphChild,
  type XmlComponent,
} from 'docx';
import type { Language } from '../../base/index.ts';
import type { Block, Picture, ShownRun } from './outline.ts';
import { CODE_SIZE, PAGE, stylesIn, TEXT_WIDTH } from './word-styles.ts';
import { outlineText } from './words.ts';

type Words = (typeof outlineText)[Language];

/** In pixels, at 96 to the inch. A figure's labels then come out at the size of its caption. */
const PICTURE_WIDTH = 400;

const COLUMNS = [1100, 1500, TEXT_WIDTH - 2600];
const CELL_MARGIN = 80;
const EMPTY_ROWS = 3;
/** A letter of Courier New is 0.6 of its size wide: 6 twentieths of a point for each half point. */
const LETTER_WIDTH = 6;
const SMALLEST_CODE = 12;

const element = (name: string, ...children: XmlComponent[]): XmlComponent =>
  new BuilderElement({ name, children });

/** A placeholder: a click selects it all, and what is typed in its place is not grey. */
function promptRun(text: Words, prompt: string): ParagraphChild {
  const run = new TextRun({ text: text.bracketed(prompt), style: 'PlaceholderText' });
  const settings = element('w:sdtPr', element('w:temporary'), element('w:showingPlcHdr'));
  return element('w:sdt', settings, element('w:sdtContent', run)) as ParagraphChild;
}

const codeLine = (line: string, size?: number): Paragraph =>
  new Paragraph({ style: 'Code', children: [new TextRun({ text: line, size })], run: { size } });

/** The number is a field, so that Word counts in the reader's own captions. */
const captionRuns = (label: string, number: number, title: string): ParagraphChild[] => [
  new TextRun(label),
  new SimpleField(`SEQ ${label.trim()} \\* ARABIC`, String(number)),
  new TextRun(`  ${title}`),
];

function figure(text: Words, { name, title, png, aspect }: Picture, number: number): Paragraph[] {
  const image = new ImageRun({
    type: 'png',
    data: png,
    transformation: { width: PICTURE_WIDTH, height: Math.round(PICTURE_WIDTH * aspect) },
    altText: { id: String(number), name, description: title },
  });
  const credit = new TextRun({ text: text.figureCredit, break: 1, size: 18 });
  return [
    new Paragraph({ style: 'Figure', children: [image] }),
    new Paragraph({ style: 'Caption', children: [...captionRuns(text.figure, number, title), credit] }),
  ];
}

/** In smaller type where a board's rows would otherwise wrap. */
function outputLines(text: Words, { output, more }: ShownRun): Paragraph[] {
  const widest = Math.max(...output.map((line) => line.length));
  const fitting = Math.floor((COLUMNS[2] - 2 * CELL_MARGIN) / (LETTER_WIDTH * widest));
  const size = fitting < CODE_SIZE ? Math.max(fitting, SMALLEST_CODE) : undefined;
  const rest = more > 0 ? [new Paragraph({ style: 'TableText', text: text.moreLines(more) })] : [];
  return [...output.map((line) => codeLine(line, size)), ...rest];
}

function table(text: Words, runs: readonly ShownRun[]): (Paragraph | Table)[] {
  const row = (cells: Paragraph[][], tableHeader?: true): TableRow =>
    new TableRow({
      tableHeader,
      cantSplit: true,
      children: cells.map(
        (children, i) => new TableCell({ children, width: { size: COLUMNS[i], type: 'dxa' } }),
      ),
    });
  const blank = (): Paragraph[] => [
    new Paragraph({ style: 'TableText', children: [promptRun(text, text.fillIn)] }),
  ];
  const heads = text.columns.map((head) => [
    new Paragraph({
      style: 'TableText',
      keepNext: true,
      children: [new TextRun({ text: head, bold: true })],
    }),
  ]);
  const rows =
    runs.length > 0
      ? runs.map((run) => row([run.input.map((line) => codeLine(line)), blank(), outputLines(text, run)]))
      : Array.from({ length: EMPTY_ROWS }, () => row(COLUMNS.map(blank)));
  return [
    new Paragraph({ style: 'Caption', keepNext: true, children: captionRuns(text.table, 1, text.runs) }),
    new Table({
      layout: 'fixed',
      width: { size: TEXT_WIDTH, type: 'dxa' },
      columnWidths: COLUMNS,
      margins: { top: 40, bottom: 40, left: CELL_MARGIN, right: CELL_MARGIN },
      rows: [row(heads, true), ...rows],
    }),
  ];
}

function written(text: Words, block: Block): (Paragraph | Table)[] {
  switch (block.kind) {
    case 'title':
      return [new Paragraph({ heading: 'Title', text: block.text })];
    case 'heading':
      return [new Paragraph({ heading: 'Heading1', text: block.text, pageBreakBefore: block.opensPage })];
    case 'text':
      return [new Paragraph({ style: 'BodyText', text: block.text })];
    case 'prompt':
      return [new Paragraph({ style: 'BodyText', children: [promptRun(text, block.text)] })];
    case 'field': {
      const children = [new TextRun({ text: block.label, bold: true }), promptRun(text, block.prompt)];
      return [new Paragraph({ style: block.isOnCover ? 'Cover' : 'BodyText', children })];
    }
    case 'figure':
      return figure(text, block.picture, block.number);
    case 'runs':
      return table(text, block.runs);
    case 'code':
      return block.lines.map((line) => codeLine(line));
  }
}

export function wordDocument(language: Language, blocks: readonly Block[]): Promise<Blob> {
  const text = outlineText[language];
  const pageNumber = new Paragraph({
    alignment: 'center',
    children: [new TextRun({ children: [PageNumber.CURRENT], size: 18 })],
  });
  const section = {
    properties: { page: PAGE, titlePage: true },
    footers: { default: new Footer({ children: [pageNumber] }) },
    children: blocks.flatMap((block) => written(text, block)),
  };
  const names = { title: text.title, creator: '', lastModifiedBy: '' };
  return Packer.toBlob(new Document({ ...names, styles: stylesIn(language), sections: [section] }));
}
