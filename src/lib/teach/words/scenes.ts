// The lesson's words. tests/unit/teaching.test.ts checks every number in them against the engine.

import { dictionary } from '../../base/index.ts';
import type { SceneName } from '../scenes.ts';

interface SceneText {
  title: string;
  question: string;
  /** What the class votes between, if it does. */
  options?: string[];
  /** One for each beat: what sets up the question, its answer, and what follows. */
  lines: [setup: string, answer: string, ...more: string[]];
}

export const sceneText = dictionary<Record<SceneName, SceneText>>(
  {
    puzzle: {
      title: 'The puzzle',
      question: 'How many squares can this knight reach in one jump?',
      lines: [
        'A knight jumps in an L. A tour visits every square exactly once. We name a square by (row,column).',
        '8 squares. We number the moves clockwise.',
        'A tour of all 25 squares. How could a program find one?',
        'In code, move k adds DR[k] to the row and DC[k] to the column. Each call of isFree is one check.',
      ],
    },
    plain: {
      title: 'Plain DFS',
      question: 'Where does the search go from (2,3)?',
      lines: [
        'Try the moves by number, and take the first that lands on a free square. This is plain depth-first search, or DFS.',
        'To (1,5). Move 1 leaves the board, so move 2 is the first that fits.',
        'There it asks the same question again. That is the recursion.',
        'It never looks ahead, and still it covers 23 of the 25 squares.',
      ],
    },
    'dead-end': {
      title: 'The first dead end',
      question: 'What should the program do now?',
      options: ['Give up', 'Start again', 'Undo one move'],
      lines: [
        'No move from (3,1) lands on a free square, and 2 squares are left.',
        'Backtrack: clear (3,1), return to (1,2) and look for an untried move there.',
        'It retreats until it finds one. After 3 backtracks, (5,2) has one.',
        'Place, fail, undo, try the next: a tour after 41 placements and 16 backtracks.',
      ],
    },
    code: {
      title: 'The code: a call',
      question: 'The new call sets k to 1. What is its caller’s k then?',
      options: ['Still 5', '1', '6'],
      lines: [
        'On 3×4, visit numbers its square and tries each move k. Move 5 from (1,4) lands on a free square, so visit calls itself for (3,3).',
        'Still 5. Each call has a frame (one row of the table), with its own row, col, number and k.',
        'Each call waits for the one that it made. A path of 6 squares is a stack of 6 frames.',
      ],
    },
    return: {
      title: 'The code: a return',
      question: 'Which move does the call for (3,4) try next?',
      options: ['Move 1', 'Move 7', 'Move 8'],
      lines: [
        'The loop for (2,2) found no free square. The call clears (2,2), which is the backtrack, and will report failure to the call for (3,4).',
        'Move 8. Its frame kept k = 7, so its loop goes on where it stopped.',
        'Much later, a call places square 12. The board is full, so it reports success.',
        'Each waiting call passes that on, and clears nothing. The tour is left on the board.',
      ],
    },
    stack: {
      title: 'Your own stack',
      question: 'How many frames are popped before the next push?',
      options: ['1', '2', 'All 6'],
      lines: [
        'Keep a stack yourself, with a frame (a row) for each square of the path. A placement pushes one on top; a backtrack pops it off.',
        '2 frames: (2,2) is a dead end, and (3,4) has no other move. (1,3) still has one to try.',
        'So each frame must hold its square and the last move tried. (1,3) tried move 4, and goes on with move 5.',
        'Push (3,2). No recursion is needed: loop until the stack holds all 12 squares (a tour) or is empty (no tour).',
      ],
    },
    tree: {
      title: 'The search tree',
      question: 'Guess: how many of the 67 nodes will the search visit?',
      options: ['12', '31', '62'],
      lines: [
        'Each node is a placement, drawn under the one before it. The search takes branches from left to right, and stops at a star: a tour.',
        '62 nodes. It goes down to place and up to backtrack, and 50 of them turn out to lead nowhere.',
        'This is depth-first search. The program never stores the tree, only the blue path: at most 12 nodes.',
      ],
    },
    explosion: {
      title: 'The explosion',
      question: 'Guess: about how many placements will 8×8 take?',
      options: ['300', '30,000', '3,000,000', '300,000,000'],
      lines: [
        'On 5×5, plain DFS takes 41 placements. This is the same program on a chessboard.',
        '3,242,065, and all but 64 of them are taken back.',
        'Try the moves counterclockwise, and it takes 8,250,733. A fixed order is a gamble.',
        '9×9 would take about 4.2\u00a0×\u00a010²⁰ placements, and 20×20 about 6\u00a0×\u00a010¹⁴⁸. We can watch only the beginning.',
      ],
    },
    'fatal-move': {
      title: 'The fatal move',
      question: 'Guess: at which square did a tour first become impossible?',
      options: ['Square 12', 'Square 38', 'Square 50'],
      lines: [
        'After 1,000 steps the search is still shuffling its last few moves.',
        'Square 38. Now (1,2) and (7,8) each have a way in but no way out, and a tour can end on only one.',
        'The search makes 1,518,218 more placements before it leaves square 38.',
        'From (5,1), square 3 is fatal: (1,1) must come last, but tours from here end on the other colour. It takes about 7.6\u00a0×\u00a010²⁰ placements.',
      ],
    },
    whole: {
      title: 'The whole search',
      question: 'Guess: on 8×8, how many wrong choices cause 98% of the work?',
      options: ['2', '2,000', '2,000,000'],
      lines: [
        'As a clue, here is 5×5. Each placement is a bar for as long as it stays on the board. Red ones are taken back.',
        'Just 2, both for square 38. Everything under a wrong choice is tried before it is taken back.',
        'Zoom in on 3% of the run, and the shape is the same. Each level multiplies the work.',
        'At step 3,036,475, square 38 is lifted at last. The next step is the second wrong choice.',
      ],
    },
    exits: {
      title: 'Exits and s[]',
      question: 'Fill in s[] at (2,3). Which move should go first?',
      lines: [
        's[k] counts the exits of move k: the free squares in reach of where it lands.',
        's = [–, 3, 7, 7, 5, 3, –, –]. Fewest exits first, ties by number: moves 2, 6, 5, 3, 4.',
        'Move 2 lands on (1,5), which has only 3 exits. Go there before it is cut off.',
        'That is “fewest exits first”, or Warnsdorff’s rule: the same search, with its moves sorted at every square.',
      ],
    },
    'your-turn': {
      title: 'Your turn',
      question: 'Where does “fewest exits first” go from (7,6)?',
      lines: [
        'Work in pairs. Visited squares are not exits, and nor is the knight’s own.',
        'To (6,8). Moves 2 and 6 tie with 3 exits, and the lower number wins. Plain DFS would go to (5,7).',
        'It keeps near the edge, and saves the easy middle for later.',
      ],
    },
    sort: {
      title: 'The code: the sort',
      question: 'What does this function count?',
      lines: [
        '“Fewest exits first” needs only two new functions. This is the first.',
        'A square’s exits, on the board as it is now. s[k] is this count for the square where move k lands.',
        'Each move slides left in m[] past those with more exits, so ties stay in order. visit then loops over m[], a list of its own.',
      ],
    },
    race: {
      title: 'The race',
      question: 'How many placements will “fewest exits first” need?',
      options: ['64', '640', '64,000', '640,000'],
      lines: [
        'Both searches start on (1,1) of 8×8 and take their steps together.',
        'Just 64: one for each square, and no backtrack. Plain DFS has a long way to go.',
        'Plain DFS needs 3,242,065. Counting exits costs checks (“is this square free?”), but only 1,848 against 25,936,253.',
      ],
    },
    ordering: {
      title: 'Ordering the tree',
      question: 'What does “fewest exits first” do to the tree’s size?',
      options: ['Shrinks it', 'Nothing', 'Enlarges it'],
      lines: [
        'Plain DFS visits 62 of these 67 nodes. Now sort the branches at each node, fewest exits first.',
        'Nothing: the same 67 nodes. The branches only change places.',
        'But a tour now comes first: 12 placements, not 62. In a tree with no tour, sorting would save nothing.',
      ],
    },
    pruning: {
      title: 'Pruning',
      question: 'How many free squares can the knight still get to?',
      options: ['1', '4', 'All 7'],
      lines: [
        'The knight is on (3,4). It may jump as often as it likes, but only onto free squares.',
        'Only 1. The 6 amber squares are out of reach, so no tour lies below. Backtrack at once: that is pruning.',
        'Another test: (2,1) and (2,2) each have a way in but no way out, and only one can come last. Here that saves 18 nodes.',
        'Pruning cuts 41 of the 67 nodes, and never a tour. On 8×8 from (1,1), the search then takes 276 placements instead of 3,242,065.',
      ],
    },
    chart: {
      title: 'The chart',
      question: 'Where will the line for “fewest exits first” go?',
      options: ['Above this one', 'Across it', 'Always below it'],
      lines: [
        'Plain DFS from the corner is erratic: 7×7 costs more than 8×8. Each grid line is a hundred times the last.',
        'Along the very bottom: 25, 36, 49, 64. No tour of n×n takes fewer than n².',
      ],
    },
    stumble: {
      title: 'The heuristic stumbles',
      question: 'Does “fewest exits first” ever backtrack?',
      options: ['Never', 'Sometimes', 'From every start'],
      lines: [
        'Take a vote. Then we try it, starting on (6,5).',
        'Sometimes. Here it meets a dead end after 60 squares. The rule is a heuristic: a good guess, not a promise.',
        'Backtracking rescues it in 110 placements. No other start on 8×8 needs that.',
        'It can be far worse: 7×7 from (5,5) takes 1,434,074.',
      ],
    },
    'no-tour': {
      title: 'No tour',
      question: 'Which search finds a tour first?',
      options: ['Plain DFS', 'Fewest exits first', 'Neither'],
      lines: [
        'The board is 5×5, and both searches start on (1,2).',
        'Neither: there is none. Both take 1,829,421 placements to prove it, since sorting the moves removes none of them.',
      ],
    },
    colours: {
      title: 'The colours',
      question: 'Without searching: is there a tour from here?',
      lines: [
        'Look at the colour of the square that the knight leaves, and of those it can land on.',
        'No. Every jump changes colour, so a tour of 25 squares needs 13 of its start’s colour. The colour of (1,2) has only 12.',
        'From a corner the colours work out, and here is a tour. Counting colours can rule out a start with no search at all.',
      ],
    },
    elsewhere: {
      title: 'The same idea elsewhere',
      question: 'In the spirit of fewest exits first, which row would you fill next?',
      options: ['Row 4', 'Row 6', 'Row 8'],
      lines: [
        'Put a queen in every row, with no two in one column or diagonal. The search is the knight’s: choose, explore, undo.',
        'Row 6. It has only 1 safe square, or candidate, while row 4 has 3 and row 8 has 4. Fill the row with the fewest first.',
        'Alike, but not the same. Fewest exits first orders the values: which move to try first. This rule chooses the slot: which row to fill.',
        'With 20 queens, filling the rows from the top takes 199,635 placements. Fewest candidates first takes 145.',
      ],
    },
    lab: {
      title: 'The lab',
      question: 'What should your program print?',
      lines: [
        'Your homework is to write the search yourself.',
        'The board, with each square’s place in the tour. If every path fails, it says so.',
        'This link has the assignment. One press there runs your program on the cases that will mark it.',
      ],
    },
  },
  {
    puzzle: {
      title: '马踏棋盘问题',
      question: '这匹马跳一次，能到达几个格子？',
      lines: [
        '马走“日”字。不重复地走遍每一格，就是一条巡游。格子的位置写作 (行,列)。',
        '共 8 格。我们按顺时针给走法编号。',
        '这是一条走遍 25 格的巡游。程序怎样才能找到它？',
        '写成代码：按走法 k，行号加 DR[k]，列号加 DC[k]。每调用一次 isFree，算一次判断。',
      ],
    },
    plain: {
      title: '朴素深搜',
      question: '马从 (2,3) 会跳到哪一格？',
      lines: [
        '按编号依次试探，哪种走法先落在空格上，就走哪种。',
        '跳到 (1,5)。走法 1 出界，走法 2 是第一个可行的。',
        '到了新的一格，再问同样的问题。这就是递归。',
        '这样不作任何预判，也一口气走了 23 格，而棋盘一共 25 格。',
      ],
    },
    'dead-end': {
      title: '第一条死路',
      question: '程序现在该怎么办？',
      options: ['宣布无解', '从头再来', '退回一格'],
      lines: [
        '从 (3,1) 已经跳不到任何空格，可还有 2 格没走。',
        '回溯：擦掉 (3,1)，退回 (1,2)，看那里是否还有没试过的走法。',
        '没有就继续退。回溯 3 次后退到 (5,2)，这里还有路可试。',
        '能走就落子，走不通就回溯：落子 41 次、回溯 16 次后，找到了巡游。',
      ],
    },
    code: {
      title: '代码：递归调用',
      question: '新的调用把 k 设为 1，这时调用者的 k 是多少？',
      options: ['仍是 5', '变成 1', '变成 6'],
      lines: [
        '换成 3×4 棋盘。visit 先落子，再用 k 依次试探各种走法。走法 5 能从 (1,4) 跳到空格，于是对 (3,3) 递归调用 visit。',
        '仍是 5。每次调用都有一个栈帧（表中的一行），存放它自己的 row、col、number 和 k。',
        '每一层调用都在等它发起的调用返回。路径有 6 格，栈里就有 6 个栈帧。',
      ],
    },
    return: {
      title: '代码：返回与回溯',
      question: '回到 (3,4) 这一层，接着试哪种走法？',
      options: ['走法 1', '走法 7', '走法 8'],
      lines: [
        '(2,2) 的循环没找到空格，于是把 (2,2) 清零，这就是回溯。接下来向 (3,4) 这一层报告失败。',
        '走法 8。栈帧里还记着 k = 7，循环从停下的地方继续。',
        '搜索继续下去，终于走到第 12 格。棋盘已满，这次调用报告成功。',
        '成功的结果逐层返回，不再清除任何一格，巡游就留在了棋盘上。',
      ],
    },
    stack: {
      title: '显式栈',
      question: '要出栈几次，才会再次入栈？',
      options: ['1 次', '2 次', '6 次'],
      lines: [
        '自己设一个栈，路径上的每一格对应一个栈帧（一行）。落子时在栈顶加一行，叫入栈；回溯时去掉它，叫出栈。',
        '2 次。(2,2) 是死路，(3,4) 也没有别的走法，而 (1,3) 还有一种走法没试。',
        '所以每个栈帧要记下格子的位置和上次试到的走法。(1,3) 试过走法 4，接着就试走法 5。',
        '(3,2) 入栈。不用递归，一个循环就够了：栈里存满 12 格就是找到了巡游，栈空了就是无解。',
      ],
    },
    tree: {
      title: '搜索树',
      question: '猜一猜：67 个结点中，搜索会访问多少个？',
      options: ['12 个', '31 个', '62 个'],
      lines: [
        '每个结点是一次落子，画在前一格的下方。搜索从左到右试探各个分支，遇到星号（巡游）就停止。',
        '62 个。向下是落子，向上是回溯，其中 50 个结点都白走了。',
        '这就是深度优先搜索。程序不必保存整棵树，只需记住蓝色的路径，最多 12 个结点。',
      ],
    },
    explosion: {
      title: '搜索量爆炸',
      question: '猜一猜：8×8 大约要落子多少次？',
      options: ['300', '30,000', '3,000,000', '300,000,000'],
      lines: [
        '朴素深搜在 5×5 上落子 41 次。程序不变，换成国际象棋棋盘。',
        '3,242,065 次，其中只有 64 次没有被撤销。',
        '改成逆时针试探，要 8,250,733 次。固定的走法顺序是好是坏，全凭运气。',
        '9×9 要落子约 4.2\u00a0×\u00a010²⁰ 次，20×20 约 6\u00a0×\u00a010¹⁴⁸ 次。我们只能看个开头。',
      ],
    },
    'fatal-move': {
      title: '致命的一步',
      question: '猜一猜：这条路径从第几格起就注定走不通？',
      options: ['第 12 格', '第 38 格', '第 50 格'],
      lines: [
        '搜索了 1,000 步，程序还在路径末尾的几格里反复试探。',
        '第 38 格。此后 (1,2) 和 (7,8) 都只能进、不能出，而巡游只有一个终点。',
        '搜索又落子 1,518,218 次，才回溯到第 38 格，把它撤销。',
        '从 (5,1) 出发，第 3 格就走错了：(1,1) 只能作终点，可终点必定是另一种颜色。总共要落子约 7.6\u00a0×\u00a010²⁰ 次。',
      ],
    },
    whole: {
      title: '搜索全貌',
      question: '猜一猜：在 8×8 上，98% 的工作量来自几个错误选择？',
      options: ['2', '2,000', '2,000,000'],
      lines: [
        '先看 5×5 作参考。每次落子是一根横条，停留多久就画多长。红色的后来都撤回了。',
        '只有 2 个，都在第 38 格。错误选择下面的一切都得试完，它才会被撤回。',
        '放大全程的 3%，形状还是一样。每多一层，工作量就成倍增加。',
        '到第 3,036,475 步，第 38 格终于撤回。下一步就是第二个错误选择。',
      ],
    },
    exits: {
      title: '出口数 s[]',
      question: '填出 (2,3) 处的 s[]。该先试哪种走法？',
      lines: [
        's[k] 是走法 k 的落点的出口数：跳过去之后，还能跳到几个空格。',
        's = [–, 3, 7, 7, 5, 3, –, –]。出口少的先走，并列时按编号：依次试走法 2、6、5、3、4。',
        '走法 2 落在 (1,5)，它只有 3 个出口。趁还进得去，先走它。',
        '这就是“出口少的先走”，也叫 Warnsdorff 规则：搜索不变，只是每到一格先给走法排序。',
      ],
    },
    'your-turn': {
      title: '你来试试',
      question: '按“出口少的先走”，从 (7,6) 该跳到哪里？',
      lines: [
        '同桌一起算。走过的格子不算出口，马所在的格子也不算。',
        '跳到 (6,8)。走法 2 和 6 都有 3 个出口，编号小的优先。朴素深搜则会跳到 (5,7)。',
        '它倾向于先走边角，把出口多的中央留到后面。',
      ],
    },
    sort: {
      title: '代码：给走法排序',
      question: '这个函数在统计什么？',
      lines: [
        '“出口少的先走”只需新写两个函数。这是第一个。',
        '一格在当前棋盘上的出口数。对走法 k 的落点调用它，就得到 s[k]。',
        '每种走法在 m[] 中前移，越过出口更多的走法，并列的不换位。每层 visit 各有一个 m[]，按它的顺序试探。',
      ],
    },
    race: {
      title: '两种搜索比快慢',
      question: '“出口少的先走”要落子多少次？',
      options: ['64', '640', '64,000', '640,000'],
      lines: [
        '两种搜索都从 (1,1) 出发，在 8×8 棋盘上同步前进。',
        '只要 64 次：每格一次，没有回溯。朴素深搜还远没有走完。',
        '朴素深搜要落子 3,242,065 次。数出口要多判断“这格能不能走”，但总共只判断 1,848 次，朴素深搜则要 25,936,253 次。',
      ],
    },
    ordering: {
      title: '给分支排序',
      question: '用了“出口少的先走”，搜索树的大小会怎样？',
      options: ['变小', '不变', '变大'],
      lines: [
        '朴素深搜访问了 62 个结点，而整棵树只有 67 个。现在把每个结点的分支按出口数从少到多排序。',
        '不变，还是这 67 个结点，只是分支换了位置。',
        '但巡游排到了最前面：只需落子 12 次，而不是 62 次。如果树里没有巡游，排序就毫无帮助。',
      ],
    },
    pruning: {
      title: '剪枝',
      question: '马还能到达几个空格？',
      options: ['1 个', '4 个', '全部 7 个'],
      lines: [
        '马在 (3,4)。跳多少次都可以，但只能落在空格上。',
        '只有 1 个。另外 6 格（琥珀色）再也到不了，往下不会有巡游，可以立即回溯。这就是剪枝。',
        '另一种情形：(2,1) 和 (2,2) 都只能进、不能出，而终点只有一个。这里剪掉了 18 个结点。',
        '一共剪掉 41 个结点（原有 67 个），巡游一条不少。在 8×8 上从 (1,1) 出发，只需落子 276 次，不剪枝要 3,242,065 次。',
      ],
    },
    chart: {
      title: '增长曲线',
      question: '“出口少的先走”的曲线会在哪里？',
      options: ['始终在上方', '与它相交', '始终在下方'],
      lines: [
        '朴素深搜从角上出发，落子次数忽高忽低：7×7 比 8×8 还多。纵轴每升高一个刻度，次数就乘以一百。',
        '贴着最底下：25、36、49、64。走遍 n×n，至少要落子 n² 次。',
      ],
    },
    stumble: {
      title: '启发式也会失灵',
      question: '“出口少的先走”需要回溯吗？',
      options: ['从不需要', '有时需要', '每次都需要'],
      lines: [
        '先举手表决，再让马从 (6,5) 出发试一试。',
        '有时需要。这次走到第 60 格就进了死路。这条规则是启发式，只是经验之谈，不保证一次走通。',
        '靠回溯，落子 110 次后还是走通了。8×8 上只有这个起点需要回溯。',
        '还有糟得多的：7×7 从 (5,5) 出发，要落子 1,434,074 次。',
      ],
    },
    'no-tour': {
      title: '无解',
      question: '哪种搜索先找到巡游？',
      options: ['朴素深搜', '出口少的先走', '都找不到'],
      lines: [
        '在 5×5 棋盘上，两种搜索都从 (1,2) 出发。',
        '都找不到，因为巡游不存在。两者都要落子 1,829,421 次才能证明：排序并不会去掉任何一种走法。',
      ],
    },
    colours: {
      title: '黑白染色',
      question: '不用搜索，你能看出从这里出发有没有巡游吗？',
      lines: [
        '看看马所在格子的颜色，再看看它能跳到的格子的颜色。',
        '没有。马每跳一次，格子就换一种颜色，走遍 25 格需要 13 格与起点同色，而与 (1,2) 同色的只有 12 格。',
        '从角上出发，颜色就对得上，也确实有巡游。数一数黑白格，不用搜索就能排除一些起点。',
      ],
    },
    elsewhere: {
      title: '同一思路，别的问题',
      question: '照“出口少的先走”的思路，你会先填哪一行？',
      options: ['第 4 行', '第 6 行', '第 8 行'],
      lines: [
        '每行放一个皇后，任何两个都不能同列或同斜线。搜索和马的一样：选择、深入、撤销。',
        '第 6 行。它只有 1 个安全的格子（候选），而第 4 行有 3 个，第 8 行有 4 个。哪行候选最少，就先填哪行。',
        '两者相像，却不相同。“出口少的先走”给值排序：先试哪种走法。这条规则挑选位置：先填哪一行。',
        '换成 20 个皇后：从上到下逐行填，要落子 199,635 次；候选最少优先，只要 145 次。',
      ],
    },
    lab: {
      title: '上机实验',
      question: '你的程序应当输出什么？',
      lines: [
        '今天的作业：自己写出这个搜索。',
        '输出整个棋盘，每格写上它在巡游中的序号。所有路径都走不通，就输出“无解”。',
        '作业就在这个链接里。点一下，就能用评分的用例运行你的程序。',
      ],
    },
  },
);
