import { dictionary, grouped } from '../../../base/index.ts';
import { BLIND_LIMIT, type Challenge } from '../ladder.ts';

export const ladderText = dictionary(
  {
    challenge: {
      'beat-dfs': {
        title: 'Beat plain DFS.',
        task: 'On 6×6 from (1,1), find a tour in fewer placements than plain DFS.',
        hint: 'Almost any sensible idea will do. Which squares are hard to get to later?',
      },
      'no-counting': {
        title: 'No counting.',
        task: `Without exits or lookahead, find a tour from every start on 8×8, each in at most ${grouped(BLIND_LIMIT)} placements.`,
        hint: 'The rim first is a good idea, but edge cannot tell a corner from the middle of a side. Which name can? A minus sign puts the largest first.',
      },
      chessboard: {
        title: 'A clean chessboard.',
        task: 'No backtrack from any start on 8×8.',
        hint: 'Fewest exits first loses just one start, at a tie. Multiply exits by a large number and add something small: the small part then decides only the ties.',
      },
      'small-boards': {
        title: 'Four boards.',
        task: 'No backtrack from any start that has a tour, on each square board from 5×5 to 8×8.',
        hint: '7×7 is the hard one, and keeping to the rim is not enough there. Think of where the knight began, and try two tie-breaks together.',
      },
      'all-boards': {
        title: 'Eight boards.',
        task: 'The same, on each square board from 5×5 to 12×12.',
        hint: 'Ask three questions in turn, each weighing far less than the one before. Which comes second matters: try swapping the last two.',
      },
    } satisfies Record<Challenge['name'], { title: string; task: string; hint: string }>,
    working: 'Marking your rule',
    summary: (met: number, all: number) => `This rule meets ${met} of the ${all} challenges.`,
    hint: 'Hint',
    met: 'Met',
    notMet: 'Not yet',
    notNow: 'Not with this rule',
    done: 'done',
    starts: (passed: number, starts: number) => `${passed} of ${starts} starts`,
    placements: (count: number) => `${grouped(count)} placements`,
    beats: (count: number, toBeat: number) => `${grouped(count)} placements, against ${grouped(toBeat)}.`,
    loses: (toBeat: number) => `plain DFS needs ${grouped(toBeat)} placements, and your rule needs no fewer.`,
    uses: (name: string) => `your rule uses ${name}.`,
    watch: (start: string, board: string) => `See ${start} on ${board}`,
    best: (result: string) => `Your best, ${result}:`,
    colon: ': ',
    stop: '.',
  },
  {
    challenge: {
      'beat-dfs': {
        title: '胜过朴素深搜。',
        task: '在 6×6 棋盘上从 (1,1) 出发找到巡游，落子次数要比朴素深搜少。',
        hint: '只要想法合理，多半都能过关。哪些格子留到后面就很难再走到？',
      },
      'no-counting': {
        title: '不数出口。',
        task: `不用 exits 和 lookahead，在 8×8 棋盘上从每个起点都找到巡游，每个起点的落子都不超过 ${grouped(BLIND_LIMIT)} 次。`,
        hint: '先走外圈是个好主意，可是 edge 分不清角上和边的中间。哪个名称分得清？加上负号，就是数值大的先走。',
      },
      chessboard: {
        title: '一步不退。',
        task: '在 8×8 棋盘上，从任何起点出发都不回溯。',
        hint: '“出口少的先走”只在一个起点上失手，原因是并列。把 exits 乘上一个大数，再加一个小的量，这个小量就只在并列时起作用。',
      },
      'small-boards': {
        title: '四种棋盘。',
        task: '在 5×5 到 8×8 的每种正方形棋盘上，从任何有解的起点出发都不回溯。',
        hint: '难在 7×7，光靠先走外圈还不够。想想马是从哪里出发的，再试试把两条并列规则合起来用。',
      },
      'all-boards': {
        title: '八种棋盘。',
        task: '要求同上，棋盘扩大到 5×5 至 12×12。',
        hint: '依次比较三个量，每一个的权重都远小于前一个。谁排第二很要紧，不妨把后两个对调试试。',
      },
    },
    working: '正在评判你的规则',
    summary: (met, all) => `这条规则达成了 ${all} 项挑战中的 ${met} 项。`,
    hint: '提示',
    met: '达成',
    notMet: '未达成',
    notNow: '当前规则未达成',
    done: '曾经达成',
    starts: (passed, starts) => `${starts} 个起点中有 ${passed} 个通过`,
    placements: (count) => `落子 ${grouped(count)} 次`,
    beats: (count, toBeat) => `落子 ${grouped(count)} 次，朴素深搜要 ${grouped(toBeat)} 次。`,
    loses: (toBeat) => `朴素深搜要落子 ${grouped(toBeat)} 次，你的规则并不比它少。`,
    uses: (name) => `你的规则用到了 ${name}。`,
    watch: (start, board) => `查看 ${board} 的 ${start}`,
    best: (result) => `最好成绩（${result}）：`,
    colon: '：',
    stop: '。',
  },
);
