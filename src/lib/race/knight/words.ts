import type { Outcome, Placement, Retreat, StrategyTraits, TieBreak } from '../../engine/index.ts';
import { counted, dictionary, grouped, sEquals } from '../../base/index.ts';

/** What an ended search has shown. */
interface Ending {
  readonly placements: number;
  readonly backtracks: number;
  readonly tours: number;
  readonly closed: boolean;
}

interface Narration {
  empty: (start: string) => string;
  start: (square: string) => string;
  place: (step: Placement, square: string, traits: StrategyTraits, tieBreak: TieBreak) => string;
  lift: Record<Retreat['why'], (square: string) => string>;
  backTo: (square: string | null) => string;
  cameBack: (square: string) => string;
  next: (placement: string) => string;
  blurred: string;
  subject: (size: string, start: string) => string;
  embedTitle: string;
  badge: Record<Outcome, string>;
  allFound: string;
  outcome: Record<Exclude<Outcome, 'limit'>, (ending: Ending) => string> & {
    limit: (ending: Pick<Ending, 'placements'>) => string;
  };
}

/** One sentence on each step, and on each way to end. */
export const narration = dictionary<Narration>(
  {
    empty: (start) => `The board is empty. The knight will start on ${start}.`,
    start: (square) => `Put the knight on the start, ${square}, and number it 1.`,
    place: ({ move, degree, retry, why }, square, { sort, onEmptyBoard, byScore }, tieBreak) => {
      const exits = `${sort === 'descending' ? 'most' : 'fewest'} exits${onEmptyBoard ? ' on the empty board' : ''}`;
      const best = `the ${byScore ? 'lowest score' : exits}${retry ? ' of those left' : ''} (${sEquals(degree ?? 0)})`;
      const decider = {
        first: 'comes first in the order',
        random: 'wins the draw',
        far: 'wins by distance from the centre, then order',
        lookahead: 'wins by looking ahead, then order',
      }[tieBreak];
      const reason = {
        only: retry ? 'it is the last one not yet tried' : 'it is the only free square in reach',
        order: `it is the ${retry ? 'next' : 'first'} in the order that lands on a free square`,
        degree: `it has ${best}`,
        tie: Number.isNaN(degree)
          ? `no score left is a number, and it ${decider}`
          : `it ties for ${best} and ${decider}`,
      }[why];
      return `Move ${move} to ${square}: ${reason}.`;
    },
    lift: {
      blocked: (square) => `Dead end: no free square is in reach of ${square}`,
      spent: (square) => `Every move from ${square} has been tried`,
      unreachable: (square) => `Pruned: some free square can no longer be reached from ${square}`,
      'two-ends': (square) => `Pruned at ${square}: two squares would both have to come last`,
      unclosed: (square) => `The board is full, but ${square} is not a move from the start`,
      tour: (square) => `A tour ended on ${square}; we want the next one`,
    },
    backTo: (square) => (square ? `, so backtrack to ${square}.` : ', so lift the knight off the start.'),
    cameBack: (square) => `Back from ${square}. `,
    next: (placement) => `Next, ${placement[0].toLowerCase()}${placement.slice(1)}`,
    subject: (size, start) => `${size} from ${start}`,
    embedTitle: 'A knight’s tour search, step by step',
    blurred: 'Too fast to follow: red shows where it is backtracking. Pause to read a step.',
    badge: { tour: 'Tour found', exhausted: 'No tour', limit: 'Limit reached', stuck: 'Stuck' },
    allFound: 'No more tours',
    outcome: {
      tour: ({ backtracks, tours, closed }) =>
        `${tours > 1 ? `Tour ${grouped(tours)}: every` : 'Every'} square is visited${closed ? ' and the tour closes' : ''}, ${backtracks ? `after ${counted(backtracks, 'backtrack')}` : 'without a single backtrack'}.`,
      exhausted: ({ tours, closed }) =>
        `Every path has been tried, which proves that this start has ${tours ? `exactly ${grouped(tours)}` : 'no'} ${closed ? 'closed ' : ''}tour${tours > 1 ? 's' : ''}.`,
      limit: ({ placements }) =>
        `Stopped at the limit of ${counted(placements, 'placement')}, which proves nothing.`,
      stuck: () => 'Greedy search stops at its first dead end, which proves nothing.',
    },
  },
  {
    empty: (start) => `棋盘还空着，马将从 ${start} 出发。`,
    start: (square) => `把马放在起点 ${square}，记作第 1 格。`,
    place: ({ move, degree, retry, why }, square, { sort, onEmptyBoard, byScore }, tieBreak) => {
      const least = byScore ? '低' : sort === 'descending' ? '多' : '少';
      const best = `${retry ? '在剩下的走法里，' : ''}它${onEmptyBoard ? '在空棋盘上' : ''}的${byScore ? '分数' : '出口'}${why === 'tie' ? '并列' : ''}最${least}（${sEquals(degree ?? 0)}）`;
      const decider = {
        first: '按走法顺序它排在前面',
        random: '抽签抽中了它',
        far: '再比较离中心的距离和走法顺序，选中了它',
        lookahead: '再多看一步并比较走法顺序，选中了它',
      }[tieBreak];
      const reason = {
        only: retry ? '只剩这一种走法没试过' : '这是唯一能跳到的空格',
        order: `按顺序试探，这是${retry ? '下' : '第'}一个能跳到的空格`,
        degree: best,
        tie: `${Number.isNaN(degree) ? '剩下的走法都算不出分数' : best}，${decider}`,
      }[why];
      return `用走法 ${move} 跳到 ${square}：${reason}。`;
    },
    lift: {
      blocked: (square) => `死路：从 ${square} 跳不到任何空格`,
      spent: (square) => `${square} 的走法都试过了`,
      unreachable: (square) => `剪枝：从 ${square} 出发，有的空格再也到不了`,
      'two-ends': (square) => `在 ${square} 剪枝：有两个空格都只能作终点`,
      unclosed: (square) => `棋盘已走满，但从 ${square} 跳不回起点`,
      tour: (square) => `走到 ${square} 完成了一条巡游，还要找下一条`,
    },
    backTo: (square) => (square ? `，所以要回溯到 ${square}。` : '，所以要把马从起点撤下。'),
    cameBack: (square) => `已从 ${square} 退回。`,
    next: (placement) => `下一步${placement}`,
    subject: (size, start) => `${size}，起点 ${start}`,
    embedTitle: '逐步演示马踏棋盘的搜索',
    blurred: '速度太快，只用红色标出正在回溯的地方。暂停后可以细看每一步。',
    badge: { tour: '找到巡游', exhausted: '无解', limit: '达到上限', stuck: '走进死路' },
    allFound: '已全部找到',
    outcome: {
      tour: ({ backtracks, tours, closed }) =>
        `${tours > 1 ? `第 ${grouped(tours)} 条巡游：` : ''}每一格都走到了，${closed ? '还能跳回起点，' : ''}${backtracks ? `共回溯 ${grouped(backtracks)} 次` : '一次也没有回溯'}。`,
      exhausted: ({ tours, closed }) =>
        `所有路径都试过了，这就证明从这个起点出发${tours ? `恰有 ${grouped(tours)} 条` : '不存在'}${closed ? '闭合' : ''}巡游。`,
      limit: ({ placements }) =>
        `落子达到上限 ${grouped(placements)} 次，搜索停止；单凭这一点不能说明是否有解。`,
      stuck: () => '贪心搜索遇到第一条死路就停下；这不能说明是否有解。',
    },
  },
);
