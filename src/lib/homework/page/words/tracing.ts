import { isRectangle } from '../../../engine/index.ts';
import { closeUp, dictionary, grouped, nameOf, type Language } from '../../../base/index.ts';
import type { TraceSummary } from '../../trace/words/trace.ts';

export const tracingText = dictionary(
  {
    pick: '1. Which line marks a square as taken?',
    tap: 'If it is another, tap that line in your code.',
    tapAny: 'Tap that line in your code.',
    printed: 'What we print there',
    names: ['Move number', 'Row', 'Column'],
    needsNames: 'Type what your program calls the row and the column there.',
    noNumber: 'We found no move number here. Type yours, or the length of your path: then we can tell more.',
    take: '2. Run this copy on your computer',
    copy: 'Copy the program',
    added: (lines: number): string =>
      `We added one line. It prints each move, and stops your program after ${grouped(lines)} of them.`,
    paste: '3. Paste all that it prints',
    old: 'You have edited the program since this trace.',
    whichBoard: 'Which board did it run on?',
    board: 'Size that you ran',
    such: 'e.g. 8x8',
    use: (board: string): string => `It ran on ${board}`,
    hasEnded: 'My program ended by itself',
    working: 'Following the trace',
    yours: 'Your program',
    correct: 'A correct search',
    cut: 'The added line stopped your program before its search ended. On 3×4, a correct search ends in time.',
    breaksOff: (square: string): string =>
      `The trace ends on ${square}. If your program ended by itself, tick the box above. If it crashed there, check that the test for the edge comes before you read a square. If it hangs, check that the loop moves on to the next direction, and goes back when none is left.`,
  },
  {
    pick: '1. 哪一行把格子标记为已走过？',
    tap: '如果是别的行，请在代码里点那一行。',
    tapAny: '请在代码里点那一行。',
    printed: '在这里输出哪些变量',
    names: ['序号', '行', '列'],
    needsNames: '请填写程序在这里表示行和列的变量。',
    noNumber: '这里没有找到序号变量。填上你的序号或路径长度，能查出更多问题。',
    take: '2. 在你的电脑上运行这份副本',
    copy: '复制程序',
    added: (lines) => `副本里加了一行语句：每走一步输出一行，满 ${grouped(lines)} 行就终止程序。`,
    paste: '3. 粘贴全部输出',
    old: '得到这份轨迹之后，你又修改过程序。',
    whichBoard: '运行时用的是多大的棋盘？',
    board: '本次运行的棋盘',
    such: '如 8x8',
    use: (board) => closeUp(`用的是 ${board}`),
    hasEnded: '程序是自己结束的',
    working: '正在核对轨迹',
    yours: '你的程序',
    correct: '正确的搜索',
    cut: '搜索还没结束，跟踪语句就终止了程序。在 3×4 棋盘上，正确的搜索来得及结束。',
    breaksOff: (square) =>
      `轨迹到 ${square} 为止。如果程序是自己结束的，请勾选上面的选项。如果它在这里崩溃，请确认先判断边界、再读格子；如果卡住不动，请检查循环有没有换到下一个方向，方向用完时有没有回退。`,
  },
);

/** What to do next, if a trace shows no fault and stops short. */
export function wordAfterTrace(judged: TraceSummary, language: Language): string[] {
  const text = tracingText[language];
  const { verdict, doubt, isCut, foundTour, path, size } = judged;
  if (verdict !== 'unfinished' || doubt || foundTour || judged.isFirstOnly) return [];
  if (isCut) return isRectangle(size) ? [text.cut] : [];
  return path.length > 0 ? [text.breaksOff(nameOf(size, path[path.length - 1]))] : [];
}
