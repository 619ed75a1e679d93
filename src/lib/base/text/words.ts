import { dictionary, type Language } from '../words/language.ts';
import { counted, grouped, sizeName } from '../words/numbers.ts';
import { CHESS_COLUMNS } from './input.ts';
import { excerpt, type Expected, type Refusal, type SudokuMistake } from './refusal.ts';
import { wordMistake } from './score-words.ts';

const ZH_FIELDS: Record<string, string | undefined> = {
  board: '棋盘',
  rows: '行数',
  cols: '列数',
  holes: '挖去的格子',
  start: '起点',
  score: '评分式',
  strategy: '搜索方法',
  left: '左侧搜索方法',
  right: '右侧搜索方法',
  order: '走法顺序',
  tieBreak: '并列规则',
  seed: '随机种子',
  prune: '剪枝',
  closed: '闭合巡游',
  limit: '落子上限',
  tour: '巡游序号',
  from: '起点',
  move: '序号',
  count: '统计方式',
  kind: '题型',
  scene: '环节',
  beat: '屏',
  part: '打印内容',
  step: '步数',
  experiment: '实验',
  sizes: '边长范围',
  samples: '样本数',
  counter: '统计项',
  format: '输出格式',
  scale: '刻度',
  forecast: '预测',
  skip: '跳过失败分支',
  skipStep: '步数',
  port: '端口',
  fromZero: '从 0 数起',
  columnFirst: '先列后行',
  timeout: '时间限制',
  input: '输入格式',
  points: '分值',
  assignment: '作业',
  due: '截止日期',
  puzzle: '问题',
  n: '皇后数',
  grid: '数独',
};

export const sudokuMistakeText = dictionary(
  {
    cause: (mistake: SudokuMistake): string => {
      switch (mistake.problem) {
        case 'too-long':
          return 'This text is far too long for one Sudoku.';
        case 'no-cells':
          return 'There are no cells here. A Sudoku has 9 rows of 9.';
        case 'not-cell':
          return `Line ${mistake.line} has “${excerpt(mistake.found)}”. A cell is one digit, or a dot or 0 if it is empty. Do not number the rows, or leave a space for an empty cell.`;
        case 'row': {
          const { line, row, cells } = mistake;
          const hint = cells < 9 ? ' Write a dot or 0 for each empty one.' : '';
          return `${row ? `Row ${row}, on line ${line},` : `Line ${line}`} has ${counted(cells, 'cell')}, and a row needs 9.${hint}`;
        }
        case 'total': {
          const { line, lastLine, cells } = mistake;
          return line === lastLine
            ? `Line ${line} has ${counted(cells, 'cell')}, and a Sudoku needs 81.`
            : `Lines ${line} to ${lastLine} hold ${counted(cells / 9, 'row')}, and one Sudoku has 9.`;
        }
      }
    },
  },
  {
    cause: (mistake) => {
      switch (mistake.problem) {
        case 'too-long':
          return '这段文字太长了，远远超过一道数独。';
        case 'no-cells':
          return '没有找到格子。数独有 9 行，每行 9 格。';
        case 'not-cell':
          return `文本第 ${mistake.line} 行有“${excerpt(mistake.found)}”。每格只能是一个数字，没填的格子写点或 0。不要写行号，也不要用空格代替没填的格子。`;
        case 'row': {
          const { line, row, cells } = mistake;
          const hint = cells < 9 ? '没填的格子都要写点或 0。' : '';
          return `${row ? `数独第 ${row} 行（在文本第 ${line} 行）` : `文本第 ${line} 行`}有 ${grouped(cells)} 格，而每行应有 9 格。${hint}`;
        }
        case 'total': {
          const { line, lastLine, cells } = mistake;
          return line === lastLine
            ? `文本第 ${line} 行有 ${grouped(cells)} 格，而数独应有 81 格。`
            : `文本第 ${line} 到 ${lastLine} 行的格子共排成 ${grouped(cells / 9)} 行，而一道数独应有 9 行。`;
        }
      }
    },
  },
);

const refusalText = dictionary(
  {
    refused: (field: string, value: string): string => `Cannot use “${value}” for ${field}. `,
    expected: (expected: Expected): string => {
      switch (expected.kind) {
        case 'size':
          return `Give rows and columns from 1 to ${expected.longest}, such as 8x8.`;
        case 'sizes':
          return `Give a side from 1 to ${expected.longest}, or a range with the smaller first, such as 5-8.`;
        case 'square': {
          const { size, countedFromZero } = expected;
          const hint = countedFromZero ? 'Rows and columns count from 1. ' : '';
          const name = size.cols <= CHESS_COLUMNS ? ` or a${size.rows}` : '';
          return `${hint}On ${sizeName(size)}, give a row from 1 to ${size.rows} and a column from 1 to ${size.cols}, such as 1,1${name}.`;
        }
        case 'pair':
          return `Give two numbers, from ${expected.least},${expected.least} to ${expected.last}.`;
        case 'with-board':
          return 'It is part of an assignment, so give the board too.';
        case 'not-hole':
          return 'That square is a hole, so give another start.';
        case 'square-left':
          return 'Leave at least one square.';
        case 'rectangle':
          return expected.longest
            ? `With holes, this takes boards up to ${expected.longest}x${expected.longest}.`
            : 'This works only on a whole rectangle, with no holes.';
        case 'score':
          return wordMistake(expected, 'en');
        case 'sudoku':
          return `${sudokuMistakeText.en.cause(expected)} An example is shown instead.`;
        case 'with-custom':
          return 'Only the strategy custom takes a score.';
        case 'with-score':
          return 'Give a score too, such as “exits * 10 + edge”.';
        case 'known-name':
          return 'This page has no setting of that name.';
        case 'foreseeable':
          return {
            'random-ties':
              'A random tie depends on how many placements came before it, and a forecast skips them. Give first, far or lookahead.',
            'random-score':
              'The value of random depends on how many placements came before it, and a forecast skips them. Leave it out.',
            'no-backtracking':
              'It never backtracks, so there is nothing to forecast: search runs it at once.',
          }[expected.hindrance];
        case 'drawn-holes':
          return 'With withHoles, each case has its own holes and start.';
        case 'link':
          return 'Give the link that “Set homework” made.';
        case 'date':
          return 'Give the year, month and day, such as 2027-03-15.';
        case 'order':
          return 'Give each of the digits 1 to 8 once, such as 43218765, or clockwise or counterclockwise.';
        case 'choice':
          return `Give one of: ${expected.choices.join(', ')}.`;
        case 'whole':
          return `Give a whole number from ${grouped(expected.least)} to ${grouped(expected.most)}.`;
      }
    },
  },
  {
    refused: (field, value) => {
      const name = ZH_FIELDS[field.replace(/^(left|right)\./, '')];
      return `${typeof name === 'string' ? `${name}（${field}）` : `${field} `}不能是“${value}”。`;
    },
    expected: (expected) => {
      switch (expected.kind) {
        case 'size':
          return `行数和列数须在 1 到 ${expected.longest} 之间，例如 8x8。`;
        case 'sizes':
          return `请输入 1 到 ${expected.longest} 之间的边长，或从小到大的范围，例如 5-8。`;
        case 'square': {
          const { size, countedFromZero } = expected;
          const hint = countedFromZero ? '行和列都从 1 数起。' : '';
          const name = size.cols <= CHESS_COLUMNS ? ` 或 a${size.rows}` : '';
          return `${hint}在 ${sizeName(size)} 棋盘上，行号为 1 到 ${size.rows}，列号为 1 到 ${size.cols}，例如 1,1${name}。`;
        }
        case 'pair':
          return `请输入两个数，范围从 ${expected.least},${expected.least} 到 ${expected.last}。`;
        case 'with-board':
          return '这一项属于作业要求，请同时指定棋盘。';
        case 'not-hole':
          return '这一格已被挖去，请另选起点。';
        case 'square-left':
          return '至少要留下一格。';
        case 'rectangle':
          return expected.longest
            ? `挖去格子时，棋盘最大为 ${expected.longest}x${expected.longest}。`
            : '这项功能只适用于完整的矩形棋盘，不能挖去格子。';
        case 'score':
          return wordMistake(expected, 'zh');
        case 'sudoku':
          return `${sudokuMistakeText.zh.cause(expected)}现在显示的是一道例题。`;
        case 'with-custom':
          return '只有搜索方法 custom 才使用评分式。';
        case 'with-score':
          return '请同时给出评分式（score），例如“exits * 10 + edge”。';
        case 'known-name':
          return '本页没有这项设置。';
        case 'foreseeable':
          return {
            'random-ties':
              '随机抽签的结果与此前的落子次数有关，而预测会跳过这些落子。请改用 first、far 或 lookahead。',
            'random-score': 'random 的值与此前的落子次数有关，而预测会跳过这些落子。请去掉 random。',
            'no-backtracking': '这种搜索从不回溯，用不着预测：用 search 立刻就能算完。',
          }[expected.hindrance];
        case 'drawn-holes':
          return '使用 withHoles 时，每个用例各有自己挖去的格子和起点。';
        case 'link':
          return '请使用“布置作业”页生成的链接。';
        case 'date':
          return '请按年、月、日填写，例如 2027-03-15。';
        case 'order':
          return '请把 1 到 8 各写一次，例如 43218765；也可以写 clockwise 或 counterclockwise。';
        case 'choice':
          return `可选的值：${expected.choices.join('、')}。`;
        case 'whole':
          return `请输入 ${grouped(expected.least)} 到 ${grouped(expected.most)} 之间的整数。`;
      }
    },
  },
);

export function wordRefusal({ field, value, expected }: Refusal, language: Language): string {
  const text = refusalText[language];
  return text.refused(excerpt(field), excerpt(value)) + text.expected(expected);
}
