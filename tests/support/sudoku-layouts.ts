// Ways that people write a Sudoku. Each takes rows of numbers, with 0 for an empty cell, and a mark for that.

export const rowsOf = (grid) => grid.match(/.{9}/g).map((row) => [...row].map(Number));

const marked = (row, blank) => row.map((digit) => digit || blank);
const threes = (items) => [items.slice(0, 3), items.slice(3, 6), items.slice(6)];
const boxed = (row, blank, inner, bar) =>
  threes(marked(row, blank))
    .map((box) => box.join(inner))
    .join(bar);
const banded = (lines, rule) =>
  threes(lines)
    .map((band) => band.join('\n'))
    .join(`\n${rule}\n`);

const joined = (inner, outer, gap) => (rows, blank) =>
  rows.map((row) => marked(row, gap ?? blank).join(inner)).join(outer);

const framed =
  (bar, [top, rule, bottom], gap) =>
  (rows, blank) => {
    const lines = rows.map((row) => `${bar} ${boxed(row, gap ?? blank, ' ', ` ${bar} `)} ${bar}`);
    return [top, banded(lines, rule), bottom].join('\n');
  };

const tableRow = (row) => `| ${marked(row, ' ').join(' | ')} |`;
const markdown = ([header, ...rows]) =>
  [tableRow(header), `${'|:-:'.repeat(9)}|`, ...rows.map(tableRow)].join('\n');
const ASCII = Array(3).fill('+-------+-------+-------+');

export const LAYOUTS = {
  'one line of 81': joined('', ''),
  'one line of 81 with a label': (rows, blank) => `Puzzle: ${joined('', '')(rows, blank && '.')}`,
  'one line of 81 fields': joined(',', ',', ''),
  'rows on one line': joined('', ' '),
  'rows between slashes': joined('', ' / '),
  'nine lines': joined('', '\n'),
  spaces: joined(' ', '\n\n'),
  'commas, with one at the end': joined(', ', ',\n'),
  'Chinese commas': joined('、', '；\n'),
  tabs: joined('\t', '\n'),
  'a spreadsheet': joined('\t', '\n', ''),
  CSV: joined(',', '\n', ''),
  'CSV with semicolons': joined(';', '\n', ''),
  'bars with no frame': joined('|', '\n', ' '),
  'inner borders': (rows, blank) =>
    banded(
      rows.map((row) => boxed(row, blank, '', '|')),
      '---+---+---',
    ),
  'ASCII borders': framed('|', ASCII),
  'ASCII borders round spaces': framed('|', ASCII, ' '),
  'box-drawing borders': framed('│', ['┌───────┬───────┐', '├───────┼───────┤', '└───────┴───────┘']),
  'a line round every cell': (rows) =>
    rows.map((row) => `║ ${boxed(row, ' ', ' │ ', ' ║ ')} ║`).join('\n╟───┼───╫───╢\n'),
  'double bars': (rows) =>
    banded(
      rows.map((row) => `|| ${boxed(row, ' ', ' | ', ' || ')} ||`.slice(1, -1)),
      '=====',
    ),
  Markdown: markdown,
  'Markdown with an empty header': (rows) => markdown([Array(9).fill(0), ...rows]),
  'Markdown with column numbers': (rows) => markdown([[1, 2, 3, 4, 5, 6, 7, 8, 9], ...rows]),
  C: (rows) =>
    `/* 0 is empty,\n 1-9 given */\nint board[9][9] = {\n${rows.map((row, i) => `\t{${row}}, // row ${i}`).join('\n')}\n};`,
  Java: (rows) => `char[][] b2 = new char[][]{${rows.map((row) => `{'${marked(row, '.').join("', '")}'}`)}};`,
  Python: (rows) => `grid = np.array([${rows.map((row) => `[${marked(row, 'None')}]`).join(',  # next\n')}])`,
  MATLAB: (rows) => `A = [${joined(' ', '; ')(rows, 0)}];`,
  JSON: (rows, blank) => JSON.stringify(rows.map((row) => marked(row, blank).map(String))),
  'JSON with empty strings': (rows) => JSON.stringify(rows.map((row) => marked(row, ''))),
  'JSON strings': (rows, blank) => JSON.stringify(rows.map((row) => marked(row, blank).join(''))),
  'indented JSON': (rows) => JSON.stringify({ board: rows }, null, 2),
};
