// Code stands between backticks, with its names as in C.

import { counted, dictionary, grouped } from '../../../base/index.ts';
import type { WalkFault } from '../judge/walk.ts';

type WalkSentences = Record<WalkFault, (from: string, to: string) => string[]>;

export const findingText = dictionary(
  {
    unwritten: (name: string) => `\`${name}\` is still empty. Write it next.`,
    recursion: (name: string) => `\`${name}\` still calls itself. This stage asks for no recursion.`,
    noMarks: 'Your program never wrote a move number on `board`.',
    noTrace:
      'This output has no line that begins with @. Keep the call of `trace`, and paste all that is printed.',
    otherRun: (board: string, start: string, typed: string) =>
      `This is not the whole run on ${board} from ${start}, which begins with the line “@ 1 ${typed}”.`,
    noEnd:
      'This output stops before the program’s end. Paste all of it. If the program hangs there, look for a loop that never ends.',
    notStarted:
      'The program did not start. Both commands need a JDK to be installed, and a terminal in the folder that holds Knight.java.',
    neverWaits: '`showTour` does not wait for each picture. Call `waitEnter` inside its loop.',
    onlyAnswer: 'If you have added lines that print, take them out and try again.',
    usualSlip: {
      2: 'Also check that each call is given `number + 1`, and that `visit` clears its square and gives up only after the loop.',
      3: 'Also check that each call of `visit` has its own list of moves. A deeper call overwrites a shared one.',
      4: 'Also check that `push` fills in the whole new frame, with 0 for `tried`.',
    } as Partial<Record<number, string>>,
    cut: 'The trace reached its limit, and the program had not ended.',
    javaError: (message: string) => `Your program does not compile: ${message}`,
    javaException: (message: string) => `Your program crashed: ${message}`,
    walk: {
      'other-start': (_, to) => [`The knight begins on ${to}, which is not the start that was typed.`],
      'off-board': (from, to) => [
        `From ${from} the knight jumps to ${to}, which is off the board.`,
        'Does `isFree` test all four edges? Does `firstMove` ask it about the square where the move lands?',
      ],
      revisit: (from, to) => [
        `From ${from} the knight jumps to ${to}, where it has already been.`,
        'Does `isFree` ask whether the square still holds 0?',
      ],
      'not-a-move': (from, to) => [
        `The knight goes from ${from} to ${to}, which is no knight’s move.`,
        'Are `DR` and `DC` as they were given?',
      ],
      'stops-early': (from, to) => [
        `The knight stops on ${from}, though ${to} is free and one move away.`,
        'Does `firstMove` try moves 1 to 8 before it returns 0? Does `isFree` allow the first and last rows and columns?',
      ],
    } satisfies WalkSentences as WalkSentences,
    worseMove: (from: string, to: string, exits: number, better: string, fewer: number) =>
      `From ${from} the knight goes to ${to}, which has ${counted(exits, 'exit')}. It has not yet tried ${better}, which has ${fewer}.`,
    lookAtSort:
      'Are the moves sorted by `degree`, the smallest first? Does the search take them from that list?',
    wrongCount: (printed: string, made: number) =>
      `The search is right, and makes ${grouped(made)} placements, but your program prints ${printed}. Add 1 each time the knight is put down, the start included.`,
    noCount: 'The search is right, but we find no count. Print it after the word “placements”.',
    unreadPictures: 'We cannot read the pictures. Give each row a line, and each square one of H, * and +.',
    pictureCount: (enters: number, wanted: number, drawn: number) =>
      `With Enter pressed ${enters} times there should be ${wanted} pictures. Your program draws ${drawn}.`,
    wrongPoint: (picture: number, square: string, wanted: string, drawn: string) =>
      `In picture ${picture}, square ${square} should be \`${wanted}\`, and is \`${drawn}\`.`,
    culprit: (name: string) => `Look in \`${name}\`: with ours in its place, every case passes.`,
  },
  {
    unwritten: (name) => `\`${name}\` 还是空的，接下来先写它。`,
    recursion: (name) => `\`${name}\` 还在调用自己。这一阶段要求不用递归。`,
    noMarks: '你的程序从来没有往 `board` 里写过序号。',
    noTrace: '这段输出里没有以 @ 开头的行。请保留对 `trace` 的调用，并把输出完整地粘贴过来。',
    otherRun: (board, start, typed) =>
      `这不是 ${board} 棋盘、起点 ${start} 的完整输出：它的第一行应当是“@ 1 ${typed}”。`,
    noEnd: '这段输出还没到程序结束就断了。请完整地粘贴。如果程序就卡在这里，请找找有没有死循环。',
    notStarted: '程序没有启动。这两条命令需要先装好 JDK，并且在 Knight.java 所在的文件夹里执行。',
    neverWaits: '`showTour` 没有每画一幅图就等一次回车。请在循环里调用 `waitEnter`。',
    onlyAnswer: '如果你另外加了输出语句，请去掉再试。',
    usualSlip: {
      2: '另外请检查：递归调用传的是不是 `number + 1`；`visit` 是不是等循环结束后才清空格子、返回失败。',
      3: '另外请检查：每次调用 `visit` 是否都有自己的走法数组。共用一个的话，更深的调用会把它改掉。',
      4: '另外请检查：`push` 是否填好了整个新栈帧，`tried` 是否清零。',
    },
    cut: '轨迹已经到了上限，程序还没有结束。',
    javaError: (message) => `程序没有通过编译：${message}`,
    javaException: (message) => `程序崩溃了：${message}`,
    walk: {
      'other-start': (_, to) => [`马从 ${to} 出发，这不是输入的起点。`],
      'off-board': (from, to) => [
        `马从 ${from} 跳到了 ${to}，出界了。`,
        '`isFree` 检查四条边了吗？`firstMove` 问的是落点吗？',
      ],
      revisit: (from, to) => [
        `马从 ${from} 跳到了 ${to}，这一格已经走过了。`,
        '`isFree` 有没有检查这一格还是不是 0？',
      ],
      'not-a-move': (from, to) => [
        `马从 ${from} 走到了 ${to}，这不是马的走法。`,
        '`DR` 和 `DC` 被改动过吗？',
      ],
      'stops-early': (from, to) => [
        `马停在了 ${from}，可是 ${to} 还空着，一步就能跳到。`,
        '`firstMove` 是把走法 1 到 8 都试过才返回 0 的吗？`isFree` 把首尾两行、首尾两列算在棋盘里了吗？',
      ],
    },
    worseMove: (from, to, exits, better, fewer) =>
      `马从 ${from} 跳到了 ${to}，那里有 ${exits} 个出口；而还没试过的 ${better} 只有 ${fewer} 个。`,
    lookAtSort: '走法是按 `degree` 从小到大排的吗？搜索是从排好序的数组里取走法的吗？',
    wrongCount: (printed, made) =>
      `搜索是对的，一共落子 ${grouped(made)} 次，程序输出的却是 ${printed}。每落子一次计数加 1，起点也算。`,
    noCount: '搜索是对的，但输出里没有落子次数。请把它写在“placements”或“落子次数”后面。',
    unreadPictures: '我们认不出这些图。棋盘的每一行请各占一行，每一格画成 H、* 或 +。',
    pictureCount: (enters, wanted, drawn) =>
      `按 ${enters} 次回车应当画出 ${wanted} 幅图，你的程序画了 ${drawn} 幅。`,
    wrongPoint: (picture, square, wanted, drawn) =>
      `第 ${picture} 幅图里，${square} 应当是 \`${wanted}\`，却画成了 \`${drawn}\`。`,
    culprit: (name) => `问题在 \`${name}\` 里：我们试着只换掉这一个函数，所有用例就都通过了。`,
  },
);
