// Each way that a trace goes wrong: what the trace shows, and what to look for in the code, which is only likely.

import { dictionary } from '../../../base/index.ts';
import type { Sign } from '../misstep.ts';

/** Ready to print. `change` is the move from one square to the other, such as (-2, +1). */
export interface SignFacts {
  readonly from: string;
  readonly to: string;
  readonly back: string;
  readonly change: string;
  readonly board: string;
  readonly depth: number;
  readonly area: number;
}

type Wording = readonly [happened: (facts: SignFacts) => string, lookFor: string];

export const signText = dictionary<Record<Sign, Wording>>(
  {
    'off-board': [
      ({ from, to, board }) =>
        `Your program went ${from && `from ${from} `}to ${to}, which is off the ${board} board.`,
      'First check that it ran on the board given here. Then look at the test for the edge. It needs four comparisons: the row and the column, each at both ends. Check < against <=, and that rows and columns are not swapped.',
    ],
    'start-outside': [
      ({ board }) => `Your program starts on a square that is off the ${board} board.`,
      'Look at how it reads the start. If you type it counting from 1 and the array counts from 0, take 1 from the row and the column.',
    ],
    'start-in-margin': [
      ({ board }) =>
        `Your program keeps its ${board} board in an array with a margin, and its start lies in that margin.`,
      'Shift the start as the board is shifted. With a margin of 2, add 2 to a row and a column that count from 0, or 1 to those that count from 1.',
    ],
    'other-start': [
      ({ from, to }) => `Your program starts on ${from}, and the given start is ${to}.`,
      'Look at how it reads the start. If you type it counting from 1 and the array counts from 0, take 1 from the row and the column.',
    ],
    swapped: [
      ({ board }) => `The search fits the ${board} board only if the column comes before the row.`,
      'Check that the row is compared with the number of rows, and the column with the number of columns.',
    ],
    hole: [
      ({ from, to }) => `Your program went ${from && `from ${from} `}to ${to}, which is a hole.`,
      'Mark each hole as taken before the search, and after the board is cleared. Check that holes count from the same number as the start. The search ends when the squares that are left are all numbered.',
    ],
    wrapped: [
      ({ from, to }) =>
        `Your program went from ${from} to ${to}. That move leaves one side of the board and comes in at the other.`,
      'Look at the test for the edge. Test the row and the column separately, at both ends, before you use them as an index.',
    ],
    'not-a-move': [
      ({ from, to, change }) =>
        `Your program went from ${from} to ${to}. The change ${change} is not a knight’s move.`,
      'Look for that pair in your table of moves: each entry needs one 1 and one 2. If the table is right, check that the loop stays inside it, and that every move is added to the knight’s own square, not to the last one tried.',
    ],
    stays: [
      ({ from }) => `The move number rises, and the knight stays on ${from}.`,
      'No move is chosen, or the chosen one is never added to the row and the column. Look at the test that picks the best move, and at what happens when no move is free.',
    ],
    revisit: [
      ({ from, to }) => `Your program went from ${from} to ${to}, which is already on its path.`,
      'Mark a square before you move on from it, not after, and test that mark before each move. On the way back, clear only the square that you leave.',
    ],
    'start-again': [
      ({ from, to }) => `Your program went from ${from} back to its start, ${to}.`,
      'The start looks free. Check that it is marked before the first move, and not with 0 if 0 also means “free”. Then check that each move tests the mark.',
    ],
    repeat: [
      ({ from, to }) => `Back on ${from}, your program tried ${to} a second time.`,
      'Each square must remember which move it tried last. With a stack, save that in the square’s own entry, and go on from the move after it, and pop a square that has none left. With recursion, check that the loop’s counter moves on, and that no move is in your table twice.',
    ],
    'count-rises': [
      ({ from, to }) =>
        `After the dead end at ${from}, your program rightly went back and took ${to}. But its move number went on rising.`,
      'Lower the counter by one whenever you take a move back.',
    ],
    number: [
      ({ to }) =>
        `The move number of ${to} does not fit the path. It should be one more than that of the square before.`,
      'Pass step + 1 to the next call, not step++ or ++step, and start again from 1 for each run.',
    ],
    'not-cleared': [
      ({ from, to }) =>
        `Back on ${from}, your program never tried ${to}. That square was used earlier, and seems not to have been cleared.`,
      'When a move fails, set its square back to “free”, for example board[x][y] = 0, before you try the next. If you have such a line, check that it clears the right square, and is not skipped by a return.',
    ],
    'later-skip': [
      ({ from, to }) => `In a later search, your program never tried ${to} from ${from}.`,
      'Check that every search begins on an empty board. A tour leaves all its squares marked, and a failed search may leave its start.',
    ],
    'edge-unused': [
      ({ from, to }) =>
        `On ${from}, your program never tried ${to}. In this run, no move enters that row or column.`,
      'First check that it ran on the board given here. If it did, the test for the edge may be too strict: check > against >=, and < against <=.',
    ],
    'shared-rows': [
      ({ from, to }) =>
        `On ${from}, your program never tried ${to}. Once it has visited a square, it passes over that whole line of the board.`,
      'Most likely, all the rows of your board are one and the same list. In Python, write [[0] * cols for _ in range(rows)], not [[0] * cols] * rows (with one more of each if you count from 1). In JavaScript, make a new array for each row.',
    ],
    'move-unused': [
      ({ from, to, change }) =>
        `On ${from}, your program never tried ${to}. In this run, it never makes the move ${change}.`,
      'Check that your table has all eight moves, and that the loop reaches both its first entry and its last.',
    ],
    'dead-end': [
      ({ from, back, to }) =>
        `Your program stopped at the dead end ${from}. It should have gone back to ${back}, and tried ${to === from ? 'another move' : to} from there.`,
      'When a move fails, the loop must go on to the next. Return from inside the loop only if the call succeeded, and make the loop variable local, not global. A program that only ever takes the best move needs backtracking added.',
    ],
    'left-early': [
      ({ from, to }) => `Your program gave up on ${from} without trying ${to}, which was free.`,
      'The loop over the eight moves may end too soon. A blocked move needs continue, not break or return. The loop variable must be local, and must start from the first move on each new square. If you prune, that test may throw away too much.',
    ],
    'last-skipped': [
      ({ from, to }) => `On ${from}, only ${to} was left, a move away, and your program did not mark it.`,
      'Look at the test for the last square: it may come one move too soon. If you pass over squares that have no way on, make an exception for the last.',
    ],
    'depth-limit': [
      ({ from, to, depth, area }) =>
        `On ${from}, your program never tried ${to}. It turns back whenever ${depth} of the ${area} squares are filled.`,
      'Look at the test for the last square. If the start is number 1, the last is rows × columns. If the start is 0, it is one less.',
    ],
    stuck: [
      ({ from }) => `The search stops at the dead end ${from}, and your program has never gone back.`,
      'When no move is free, clear the square, lower the move number, and return or pop the stack. Then go on with the next move of the square before.',
    ],
    'cut-short': [
      ({ from }) => `Your program backtracked correctly, and then dropped the whole search on ${from}.`,
      'Look for a limit on steps or time. If the program tries again, check that it resets its counter and its board before each try.',
    ],
    denied: [
      ({ from, area }) =>
        `Your program filled all ${area} squares, ending on ${from}, and yet says that there is no tour.`,
      'Check that success is passed up from each call, and that the caller tests it the right way round. Then look at the test for the last square.',
    ],
    'stopped-short': [
      ({ from, depth, area }) =>
        `Your program stopped on ${from}, with only ${depth} of the ${area} squares filled.`,
      'Look at the test for the last square. If the start is number 1, the last is rows × columns. If the start is 0, it is one less.',
    ],
    'went-on': [
      ({ from, area }) =>
        `Your program filled all ${area} squares, ending on ${from}, and then took that move back.`,
      'Check that success is passed up: when the recursive call succeeds, report success at once. Then look at the test for the last square. If the start is number 1, the last is rows × columns; if it is 0, one less.',
    ],
  },
  {
    'off-board': [
      ({ from, to, board }) => `你的程序${from && `从 ${from} `}走到了 ${to}，它在 ${board} 棋盘之外。`,
      '先确认程序用的就是这里填的棋盘，再检查边界判断。行和列各有上下界，一共要比较四次。留意 < 和 <= 的区别，以及行数、列数有没有写反。',
    ],
    'start-outside': [
      ({ board }) => `你的程序的起点在 ${board} 棋盘之外。`,
      '请检查读入起点的代码。如果输入从 1 数起，而数组从 0 数起，行和列就要各减 1。',
    ],
    'start-in-margin': [
      ({ board }) => `你的程序把 ${board} 棋盘放在一个带边框的数组里，而起点落在了边框上。`,
      '棋盘平移了多少，起点也要平移多少。边框宽 2 格时，从 0 数起的行和列要各加 2，从 1 数起的各加 1。',
    ],
    'other-start': [
      ({ from, to }) => `你的程序从 ${from} 出发，而给定的起点是 ${to}。`,
      '请检查读入起点的代码。如果输入从 1 数起，而数组从 0 数起，行和列就要各减 1。',
    ],
    swapped: [
      ({ board }) => `只有按“先列后行”来读，这次搜索才放得进 ${board} 棋盘。`,
      '请确认行是和行数比较的，列是和列数比较的。',
    ],
    hole: [
      ({ from, to }) => `你的程序${from && `从 ${from} `}走到了 ${to}，而这一格已被挖去。`,
      '请在清空棋盘之后、开始搜索之前，把挖去的格子标记为不可走，并确认它们的坐标与起点从同一个数数起。剩下的格子都走完，搜索就该结束。',
    ],
    wrapped: [
      ({ from, to }) => `你的程序从 ${from} 走到了 ${to}。这一步从棋盘一侧出去，又从另一侧绕了回来。`,
      '请检查边界判断。行和列要分别判断，上下界都要判断，然后才能用作下标。',
    ],
    'not-a-move': [
      ({ from, to, change }) => `你的程序从 ${from} 走到了 ${to}，行列增量 ${change} 不符合马的走法。`,
      '请在走法表里找这一对数：每一项都应该是一个 1 配一个 2。如果表没错，再看循环有没有越出表的范围，以及每种走法是不是都加在马所在的格子上，而不是上一次试探的格子上。',
    ],
    stays: [
      ({ from }) => `序号在增加，马却停在 ${from} 没有动。`,
      '要么没有选出走法，要么选出的走法没有加到行和列上。请检查挑选最优走法的条件，以及无路可走时程序怎么处理。',
    ],
    revisit: [
      ({ from, to }) => `你的程序从 ${from} 走到了 ${to}，而这一格已经在路径上了。`,
      '先标记格子，再从它往下走，不能反过来；每走一步之前都要检查这个标记。回溯时只清空正要离开的那一格。',
    ],
    'start-again': [
      ({ from, to }) => `你的程序从 ${from} 跳回了起点 ${to}。`,
      '起点被当成了空格。请确认走第一步之前已经标记了起点；如果 0 表示“未走过”，就不能把它记成 0。再确认每一步都检查了标记。',
    ],
    repeat: [
      ({ from, to }) => `回到 ${from} 之后，你的程序又试了一次 ${to}。`,
      '每一格都要记住自己试到了哪个方向。用栈时，把方向存进这一格的栈帧，回来后从下一个方向接着试，方向用完就出栈。用递归时，看看循环变量有没有往前走，走法表里是不是有重复的项。',
    ],
    'count-rises': [
      ({ from, to }) => `在 ${from} 走进死路后，你的程序正确地退回去改走 ${to}，可是序号还在继续增加。`,
      '每撤回一步，步数计数器都要减一。',
    ],
    number: [
      ({ to }) => `${to} 的序号与路径对不上，它应该比前一格的序号大 1。`,
      '递归时传 step + 1，不要传 step++ 或 ++step；每次运行都从 1 重新数起。',
    ],
    'not-cleared': [
      ({ from, to }) => `回到 ${from} 之后，你的程序一直没有试 ${to}。这一格先前用过，看起来没有清空。`,
      '某一步走不通时，先把那一格恢复成“未走过”（例如 board[x][y] = 0），再试下一个方向。如果已经写了这样的语句，请确认它清空的格子没错，也没有被 return 跳过。',
    ],
    'later-skip': [
      ({ from, to }) => `在后面的一次搜索中，你的程序没有从 ${from} 试走 ${to}。`,
      '请确认每次搜索开始时棋盘都是空的。找到巡游后，所有格子都还留着标记；搜索失败后，起点也可能还留着。',
    ],
    'edge-unused': [
      ({ from, to }) => `在 ${from}，你的程序没有试 ${to}。在这次运行中，没有一步走进过那一行或那一列。`,
      '先确认程序用的就是这里填的棋盘。如果是，那可能是边界判断太严了：留意 > 和 >=、< 和 <= 的区别。',
    ],
    'shared-rows': [
      ({ from, to }) => `在 ${from}，你的程序没有试 ${to}。只要走过一格，它就不再走那一整列（或一整行）。`,
      '棋盘的各行很可能是同一个列表。Python 里要写 [[0] * cols for _ in range(rows)]，不能写 [[0] * cols] * rows（下标从 1 起，行数、列数就各加 1）；JavaScript 里要为每一行新建数组。',
    ],
    'move-unused': [
      ({ from, to, change }) =>
        `在 ${from}，你的程序没有试 ${to}。在这次运行中，它一次也没用过 ${change} 这种走法。`,
      '请确认走法表里八种走法齐全，并且循环从第一项一直试到最后一项。',
    ],
    'dead-end': [
      ({ from, back, to }) =>
        `你的程序走到死路 ${from} 就停了。它本该退回 ${back}，再从那里试${to === from ? '别的走法' : ` ${to}`}。`,
      '一个方向失败后，循环必须接着试下一个。只有递归成功时才能在循环里 return；循环变量要用局部变量，不能用全局变量。如果程序每次只走最优的一步，就要补上回溯。',
    ],
    'left-early': [
      ({ from, to }) => `你的程序放弃了 ${from}，却没有试过空着的 ${to}。`,
      '八个方向的循环可能结束得太早。某个方向走不通时应该 continue，而不是 break 或 return。循环变量要用局部变量，每到新的一格都从第一个方向试起。如果用了剪枝，也可能是剪多了。',
    ],
    'last-skipped': [
      ({ from, to }) => `在 ${from}，只剩下一步之遥的 ${to}，你的程序却没有标记它。`,
      '请检查“走完了”的判断条件，它可能早了一步。如果程序会跳过没有出口的格子，最后一格必须例外。',
    ],
    'depth-limit': [
      ({ from, to, depth, area }) =>
        `在 ${from}，你的程序没有试 ${to}。棋盘有 ${area} 格，它每次走到 ${depth} 格就往回退。`,
      '请检查“走完了”的判断条件。起点记为 1 时，最后一格是行数 × 列数；起点记为 0 时，要少 1。',
    ],
    stuck: [
      ({ from }) => `搜索停在死路 ${from}，而你的程序一次也没有回溯过。`,
      '无路可走时，要清空这一格、把序号减一，再返回或出栈，然后接着试前一格的下一个方向。',
    ],
    'cut-short': [
      ({ from }) => `你的程序一直在正确地回溯，却在 ${from} 放弃了整个搜索。`,
      '请找找有没有步数或时间的上限。如果程序会重试，请确认每次重试之前都重置了计数器和棋盘。',
    ],
    denied: [
      ({ from, area }) => `你的程序走满了 ${area} 格，终点是 ${from}，却输出了“无解”。`,
      '请确认成功的结果逐层返回了，调用者对成败的判断也没有写反。再检查“走完了”的判断条件。',
    ],
    'stopped-short': [
      ({ from, depth, area }) => `你的程序停在了 ${from}，${area} 格只走了 ${depth} 格。`,
      '请检查“走完了”的判断条件。起点记为 1 时，最后一格是行数 × 列数；起点记为 0 时，要少 1。',
    ],
    'went-on': [
      ({ from, area }) => `你的程序走满了 ${area} 格，终点是 ${from}，却又把这一步撤了回去。`,
      '请确认成功的结果逐层返回了：递归调用一成功，就立即返回“成功”。再检查“走完了”的判断条件：起点记为 1 时，最后一格是行数 × 列数；记为 0 时要少 1。',
    ],
  },
);
