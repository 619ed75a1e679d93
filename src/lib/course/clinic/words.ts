import { dictionary } from '../../base/index.ts';
import type { ClinicFault } from './faulty-program.ts';

interface ClinicText {
  title: (number: number, cases: number) => string;
  ask: (board: string, starts: readonly string[]) => string;
  another: string;
  solved: (programs: readonly number[]) => string;
  question: string;
  output: string;
  placements: (count: number) => string;
  event: Record<'ready' | 'enter' | 'retreat' | 'print', (square: string) => string>;
  name: Record<ClinicFault, string>;
  /** What the fault looks like from outside. It follows both `would` and `does`. */
  symptom: Record<ClinicFault, string>;
  would: (symptom: string) => string;
  does: (symptom: string) => string;
  role: { faulty: string; mend: string; missing: string };
  whole: string;
}

export const clinicText = dictionary<ClinicText>(
  {
    title: (number, cases) => `Bug clinic: program ${number} of ${cases}`,
    ask: (board, starts) =>
      `This plain DFS runs on ${board} from ${starts.join(' and then from ')}. A tour exists, and it should print one, with 1 on the start, and the count of that run’s placements.`,
    another: 'Next program',
    solved: (programs) => `Solved: ${programs.length === 1 ? 'program' : 'programs'} ${programs.join(', ')}`,
    question: 'What is its fault?',
    output: 'Output',
    placements: (count) => `Placements in this run: ${count}`,
    event: {
      ready: (square) => `About to search from ${square}.`,
      enter: (square) => `The knight goes to ${square}.`,
      retreat: (square) => `It gives up on ${square}.`,
      print: () => 'The search returns, and it prints.',
    },
    name: {
      'no-undo': 'A backtrack does not clear its square',
      'stale-count': 'The global count is not reset between runs',
      wrap: 'A flat index wraps round the edge',
      'zero-start': '0 means both “start” and “free”',
      'first-block': 'It gives up at the first blocked move',
      alias: 'The saved tour is the board itself, not a copy',
      'late-mark': 'A square is marked after the recursive call',
      'off-by-one': 'The test for the last number is off by one',
    },
    symptom: {
      'no-undo': 'numbers stay on squares that the knight has given up, and block every later path',
      'stale-count': 'the tours are right, but the second count includes the first run’s placements',
      wrap: 'the knight makes jumps that no knight can, off one side of the board and in at the other',
      'zero-start': 'the start holds 0, so it looks free, and the knight lands on it again',
      'first-block': 'the knight turns back while an untried free square is still in reach',
      alias: 'the search finds a whole tour, but clearing the board wipes it, and only zeros are printed',
      'late-mark': 'nothing is written on the way forward, so the knight keeps revisiting squares',
      'off-by-one': 'the path is sound and numbered from 1, but stops one square short',
    },
    would: (symptom) => `With that fault, ${symptom}. Does that happen here?`,
    does: (symptom) => `In this program ${symptom}.`,
    role: { faulty: 'faulty line', mend: 'the mend', missing: 'the missing line' },
    whole: 'Show the whole program',
  },
  {
    title: (number, cases) => `错误门诊：第 ${number} 个程序，共 ${cases} 个`,
    ask: (board, starts) =>
      `这个朴素深搜程序在 ${board} 棋盘上${starts.length > 1 ? '先' : ''}从 ${starts.join(' 出发，再从 ')} 出发。巡游是存在的，程序本该输出一条（起点的序号为 1），并给出本次运行的落子次数 count。`,
    another: '下一个程序',
    solved: (programs) => `已找出错误：第 ${programs.join('、')} 个程序`,
    question: '它错在哪里？',
    output: '输出',
    placements: (count) => `本次运行已落子 ${count} 次`,
    event: {
      ready: (square) => `即将从 ${square} 开始搜索。`,
      enter: (square) => `马跳到 ${square}。`,
      retreat: (square) => `放弃 ${square}，往回退。`,
      print: () => '搜索返回，程序输出结果。',
    },
    name: {
      'no-undo': '回溯时没有把格子清零',
      'stale-count': '两次运行之间，全局变量 count 没有清零',
      wrap: '一维下标越过边界，绕到了另一侧',
      'zero-start': '0 既表示起点，又表示空格',
      'first-block': '遇到第一个走不了的走法就放弃',
      alias: '保存的巡游就是棋盘本身，而不是副本',
      'late-mark': '递归调用之后才给格子做标记',
      'off-by-one': '判断走满的条件差了 1',
    },
    symptom: {
      'no-undo': '马已经放弃的格子仍留着序号，挡住了后面所有的路径',
      'stale-count': '巡游都是对的，但第二次的 count 把第一次的落子也算了进去',
      wrap: '马不按“日”字走，从棋盘一侧出去，又从另一侧进来',
      'zero-start': '起点的序号是 0，看上去像空格，于是马又踩了上去',
      'first-block': '明明还有没试过的空格可跳，马却掉头了',
      alias: '搜索找到了完整的巡游，可是清空棋盘时把它也清掉了，输出的全是 0',
      'late-mark': '前进时没有做标记，于是马反复踩到走过的格子',
      'off-by-one': '路径合法，序号也从 1 开始，却差一格就停了',
    },
    would: (symptom) => `如果是这个错误，现象应当是：${symptom}。这里是这样吗？`,
    does: (symptom) => `在这个程序里，${symptom}。`,
    role: { faulty: '出错的行', mend: '改正后的行', missing: '漏写的行' },
    whole: '显示完整程序',
  },
);
