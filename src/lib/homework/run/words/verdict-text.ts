import { closeUp, counted, dictionary, grouped } from '../../../base/index.ts';
import type { Excuse } from '../../trace/misstep.ts';

export const verdictText = dictionary(
  {
    faulty: (line: number): string => `The search goes wrong. Look at line ${line}.`,
    showsAt: (line: number): string => `The search goes wrong. It first shows at line ${line}.`,
    stuck: (line: number): string => `It seems to be stuck in a loop, around line ${line}.`,
    fewPlacements: (placements: number): string =>
      `In all that time it made only ${counted(placements, 'placement')}. Check that each loop changes its counter, and can end.`,
    neverGoesBack:
      'It never takes a move back. At a dead end it must clear the square, return to the one before, and try its next move.',
    start: (square: string): string => `It starts on ${square}.`,
    countUnchecked:
      'It goes on after a tour, as if to count them or list them. We could not confirm the answer that it prints.',
    noTourSeen: 'We saw it find no tour in that part, so we have not checked its test for the last square.',
    deniesLater:
      'Later it says that there is no tour, which may answer another case or another search. If it is about this one, check that success is passed up, and that every search begins on an empty board.',
    severalCases: 'We cannot tell which case this search belongs to.',
    oneCase: 'The input seems to hold boards of more than one size. Run it again with one case only.',
    alsoSearches: (judged: string, other: string): string =>
      `This verdict is about ${judged} only. Your program also searches on ${other}, and we have not checked that.`,
    printsOther:
      'Later it prints a board that is no tour. If that comes from a second search, we have not checked it.',
    oneSearch: (other: string): string =>
      `Your program also searches on ${other}, and we cannot tell whose output is whose. Run it with one search only.`,
    otherSize: 'The size does not fit this run.',
    unproved: (line: number): string => `Nothing is proved wrong, but look at line ${line}.`,
    crashed: (line: number | null): string =>
      `Its moves are legal, but it crashes${line ? ` at line ${line}` : ''}.`,
    misprint: 'Its search finds a tour, but the board that it prints is not one.',
    claimsTour: 'Its search rightly finds no tour, but it says that it has found one.',
    testAnswer: 'Test what the search returns before you print the board.',
    ignoresStart:
      'Its search did not always begin on the start that we typed. Check that it uses what it reads.',
    notSure: 'We cannot judge this array.',
    reasons: {
      empty: (name: string): string => `No square is marked in ${name}. Choose another array.`,
      unseen: (name: string): string =>
        `${name} also changes in a way that we cannot follow, such as by copying or through a pointer. Choose another array, or print a line “@ NUMBER ROW COL” for each move.`,
      other: (name: string): string =>
        `The writes to ${name} do not lead to the tour that the program printed. Choose another array.`,
    },
    otherBoard: (board: string): string => `The program searches ${board}, which is not the size given here.`,
    excuses: {
      'cut-off': 'If it hangs or crashes there, this is the bug.',
      'from-zero':
        'That is right only if the 0 on its board is the start. If your start is 1, this is a bug.',
      'unmarked-end': 'That is right only if your program counts the last square without marking it.',
      'column-first': 'That is right if this array has the column first. If it does not, this is a bug.',
      'other-number': 'That is harmless only if these numbers are not meant to be move numbers.',
      'trial-marks':
        'It still reaches a correct tour, so this may be on purpose: a square that is only tried out, or a search that is cut short. If it is not, this is a bug.',
    } satisfies Partial<Record<Excuse, string>>,
    rightTable:
      'Your table of moves is right. So check that each move is added to the knight’s own square, that the loop stays inside the table, and what happens when no move is free.',
    counted: (tours: number, starts: number): string =>
      `It counts the tours from ${starts === 1 ? 'this start' : `${starts} starts`}, and ${grouped(tours)} is right.`,
    countedEach: (starts: number): string =>
      `It counts the tours from each of ${starts} starts, and each count is right.`,
    wantsMore:
      'After printing it, the program goes on to look for more tours. We have not confirmed any count of them.',
    watchedOnly: (placements: number): string =>
      `Only its first ${grouped(placements)} placements were recorded and judged.`,
    printedLater: 'The search is correct as far as we watched it, and it prints a correct tour.',
    outOfRange: (line: number): string =>
      `But line ${line} uses an index that is out of range. On another computer, that may change what it does.`,
    ours: (placements: number): string =>
      `From the same start, fewest exits first needs ${counted(placements, 'placement')}.`,
    needs: (amount: string): string => `In this order of moves, a correct search needs ${amount} placements.`,
    onlySlow: 'It finds tours in our other cases, so here it seems only to be slow.',
    hopeless: 'A search has to try everything to find that out, so it is bound to be slow.',
    unjudged: (tried: number): string =>
      `We tried ${counted(tried, 'other case')}, but could follow none to its end.`,
    passed: (passed: number, tried: number): string =>
      passed === tried
        ? `We ran it on ${counted(tried, 'other case')}, and its search is right in ${tried === 1 ? 'that one' : 'all'}.`
        : `We ran it on ${counted(tried, 'other case')}, and found no fault. ${tried - passed} of them took too long to finish, or could not be judged.`,
    failed: (where: string): string => `This run proves no fault, but the program fails on ${where}.`,
    doubted: (where: string): string => `On ${where}, it does something that is worth a look.`,
    trial: (board: string, input: string): string => `${board} with the input “${input}”`,
  },
  {
    faulty: (line) => `搜索有错，请看第 ${line} 行。`,
    showsAt: (line) => `搜索有错，最早表现在第 ${line} 行。`,
    stuck: (line) => `程序似乎陷入了死循环，位置在第 ${line} 行附近。`,
    fewPlacements: (placements) =>
      `这么长时间里它只落子 ${grouped(placements)} 次。请检查每个循环是否改变了循环变量，能不能结束。`,
    neverGoesBack: '它从不撤回走过的步。走到死路时，应该清空这一格，退回上一格，再试那里的下一种走法。',
    start: (square) => `它从 ${square} 出发。`,
    countUnchecked: '找到巡游后它还在继续，像是要计数或全部列出。它输出的答案，我们没能确认。',
    noTourSeen: '在这一部分里它没有找到巡游，所以我们还没有检验“走完了”的判断条件。',
    deniesLater:
      '后来它输出了“无解”，这可能是另一个用例或另一次搜索的答案。如果说的就是这一次，请检查成功的结果有没有逐层返回，以及每次搜索开始时棋盘是不是空的。',
    severalCases: '无法确定这次搜索属于哪个用例。',
    oneCase: '输入里似乎有几种大小不同的棋盘。请只输入一个用例，再运行一次。',
    alsoSearches: (judged, other) =>
      `这个结论只针对 ${judged}。你的程序还在 ${other} 上搜索，那一部分我们没有检查。`,
    printsOther: '后来它又输出了一个不是巡游的棋盘。如果那来自第二次搜索，我们没有检查。',
    oneSearch: (other) =>
      `你的程序还在 ${other} 上搜索，我们分不清哪段输出属于哪一次。请只保留一种搜索，再运行一次。`,
    otherSize: '棋盘大小与这次运行对不上。',
    unproved: (line) => `还不能断定有错，但请留意第 ${line} 行。`,
    crashed: (line) => `它走的每一步都合法，但程序${line ? `在第 ${line} 行` : ''}崩溃了。`,
    misprint: '搜索找到了巡游，但程序输出的棋盘不是巡游。',
    claimsTour: '搜索没有找到巡游，这是对的，可程序却说找到了。',
    testAnswer: '输出棋盘之前，请先判断搜索的返回值。',
    ignoresStart: '它的搜索并不总是从我们输入的起点出发。请检查读入的起点有没有用上。',
    notSure: '无法根据这个数组作出判断。',
    reasons: {
      empty: (name) => `${name} 里没有标记过格子。请换一个数组。`,
      unseen: (name) =>
        `${name} 还通过复制、指针等方式改变过，我们跟踪不到。请换一个数组，或者让程序每走一步输出一行“@ 序号 行 列”。`,
      other: (name) => `对 ${name} 的写入与程序输出的巡游对不上。请换一个数组。`,
    },
    otherBoard: (board) => `程序搜索的是 ${board}，与这里填的大小不同。`,
    excuses: {
      'cut-off': '如果程序在这里卡住或崩溃，错就出在这里。',
      'from-zero': '只有当棋盘上的 0 是起点时，这才是对的。如果你的起点记为 1，这里就有错。',
      'unmarked-end': '只有程序把最后一格算了进去、只是没有标记它时，这才是对的。',
      'column-first': '如果这个数组先列后行，这就是对的。否则这里就有错。',
      'other-number': '只有这些数本来就不是步数时，这才不要紧。',
      'trial-marks':
        '它最终还是得到了正确的巡游，所以这也许是有意的，比如只是试探一格，或者有意提前放弃。如果不是，这里就有错。',
    },
    rightTable:
      '你的走法表没有错。请检查每一步是否从马当前所在的格子算起，循环是否越出了走法表，以及无路可走时程序做了什么。',
    counted: (tours, starts) =>
      `它数出了从${starts === 1 ? '这' : ` ${starts} `}个起点出发的巡游，${grouped(tours)} 条是对的。`,
    countedEach: (starts) => `它分别数出了从 ${starts} 个起点出发的巡游，每个数都是对的。`,
    wantsMore: '输出之后，程序还在继续寻找别的巡游。它数出的条数（如果有）我们没有确认。',
    watchedOnly: (placements) => `只记录并检查了前 ${grouped(placements)} 次落子。`,
    printedLater: '就我们观察到的部分而言，搜索是正确的，它也输出了正确的巡游。',
    outOfRange: (line) => `不过第 ${line} 行的下标越界了。换一台电脑，程序的行为可能就不一样。`,
    ours: (placements) => `从同一起点出发，“出口少的先走”需要落子 ${grouped(placements)} 次。`,
    needs: (amount) => closeUp(`按这个走法顺序，正确的搜索需要落子 ${amount} 次。`),
    onlySlow: '它在我们的其他用例里能找到巡游，所以这里看来只是慢。',
    hopeless: '搜索要试遍所有走法才能发现这一点，所以必然很慢。',
    unjudged: (tried) => `我们又试了 ${tried} 个用例，但都没能跟踪到最后。`,
    passed: (passed, tried) =>
      passed === tried
        ? `我们又用 ${tried} 个用例运行了它，搜索全都正确。`
        : `我们又用 ${tried} 个用例运行了它，没有发现错误。其中 ${tried - passed} 个用时太长或无法判断。`,
    failed: (where) => `这次运行没有暴露错误，但它在${where}时出错。`,
    doubted: (where) => `在${where}时，它的做法值得看一看。`,
    trial: (board, input) => ` ${board} 棋盘上、输入“${input}”`,
  },
);
