// Code stands between backticks, with its names as in C.

import { dictionary } from '../../../base/index.ts';
import type { Tag } from '../order/rules.ts';

/** By `STAGE/FUNCTION`: a hint, and a nearer one. */
type Hints = Record<string, readonly [string, string]>;

export const hintText = dictionary<Hints>(
  {
    '1/isFree': [
      'A square can be refused for two reasons. One of them must be tested before you read `board`.',
      'Return `false` if `row` is below 1 or above `rows`. Do the same for `col` and `cols`. Otherwise return whether `board[row][col]` equals 0.',
    ],
    '1/firstMove': [
      'Go through the eight moves. Where does move `k` land, and which function can tell whether that square will do?',
      'Loop `k` from 1 to 8. Let `r` be `row + DR[k]` and `c` be `col + DC[k]`. If `isFree(r, c)`, return `k`. Return 0 only after the loop.',
    ],
    '2/visit': [
      'Take the square. Are you done? If not, let a call of `visit` try each free move. If none works, give the square back.',
      'Write `number` on the square, and add 1 to `placements`. Return `true` if `number` is `rows * cols`. For each free move, return `true` if `visit(r, c, number + 1)` does. After the loop, write 0 on the square and return `false`.',
    ],
    '3/degree': [
      'It is the loop over the eight moves again. This time it counts.',
      'Start `count` at 0. For `k` from 1 to 8, add 1 if `isFree(row + DR[k], col + DC[k])`. Return `count` after the loop.',
    ],
    '3/sortMoves': [
      'Sort as you would a hand of cards: put each possible move into `m` at its place, by its entry of `s`.',
      'For each move `k` that lands on a free square, set `s[k]` to that square’s `degree`. Start `j` at the end of `m`, and step back while `s[m[j - 1]]` is greater than `s[k]`. Put `k` in at `j`.',
    ],
    '3/visit': [
      'Only the loop changes. It no longer goes from 1 to 8, but through the list from `sortMoves`.',
      'Before the loop, have `sortMoves` make a list `moves` that is declared inside `visit`. Take each `k` from that list. They all land on free squares, so the test can go.',
    ],
    '4/push': [
      'A call of `visit` began by taking its square and sorting its moves. Now all that it knew goes into frame `depth`.',
      'Add 1 to `depth`. Write `depth` on the square, and count the placement. Then fill in entry `depth` of each array: the row, the column, the sorted moves, and 0 for `tried`.',
    ],
    '4/pop': [
      'This is what `visit` did after its loop. The top frame knows which square that is.',
      'Write 0 on the square in `pathRow[depth]` and `pathCol[depth]`. Then take 1 from `depth`.',
    ],
    '4/search': [
      'Look only at the top frame. Is the board full? Has the frame run out of moves? If neither, make its next move.',
      'Push the start. While `depth` is above 0: return `true` if the board is full; `pop` if `tried[depth]` has reached the number of moves; or else take `moves[depth][tried[depth]]`, add 1 to `tried[depth]`, and `push` the square where it lands. After the loop, return `false`.',
    ],
    '5/draw': [
      '`board` already holds the whole tour. Compare each square’s number with `now`.',
      'Use two loops, as in `printBoard`. Print H if the number equals `now`, * if it is smaller, and + if it is greater. End the line after each row.',
    ],
    '5/showTour': [
      'There is one picture for each square of the tour, and each waits for Enter.',
      'Start `now` at 1. While it is at most `rows * cols` and `waitEnter()` says yes, call `draw(now)` and add 1 to `now`.',
    ],
  },
  {
    '1/isFree': [
      '一个格子不能走，有两种原因。其中一种必须在读 `board` 之前检查。',
      '`row` 小于 1 或大于 `rows` 就返回 `false`；`col` 和 `cols` 同理。否则返回 `board[row][col]` 是否等于 0。',
    ],
    '1/firstMove': [
      '把八种走法过一遍。走法 `k` 落在哪一格？哪个函数能判断那一格能不能走？',
      '`k` 从 1 循环到 8，令 `r` 为 `row + DR[k]`，`c` 为 `col + DC[k]`。如果 `isFree(r, c)`，返回 `k`。循环结束之后才返回 0。',
    ],
    '2/visit': [
      '先占住这一格。走完了吗？没有的话，对每个能走的落点调用一次 `visit`。都不行，就把这一格还回去。',
      '把 `number` 写进这一格，`placements` 加 1。`number` 等于 `rows * cols` 就返回 `true`。对每个空着的落点，`visit(r, c, number + 1)` 成功就返回 `true`。循环结束后把这一格清零，返回 `false`。',
    ],
    '3/degree': [
      '还是遍历八种走法的那个循环，只是这次要计数。',
      '`count` 从 0 开始。`k` 从 1 到 8，只要 `isFree(row + DR[k], col + DC[k])` 就加 1。循环结束后返回 `count`。',
    ],
    '3/sortMoves': [
      '像理扑克牌一样：每拿到一种能走的走法，就按它在 `s` 里的值插到 `m` 的合适位置。',
      '对每种落点空着的走法 `k`，把落点的 `degree` 存进 `s[k]`。`j` 从 `m` 的末尾开始，只要 `s[m[j - 1]]` 大于 `s[k]` 就往前挪一位。最后把 `k` 放在位置 `j`。',
    ],
    '3/visit': [
      '只需要改循环：不再从 1 数到 8，而是按 `sortMoves` 排好的顺序走。',
      '在循环之前调用 `sortMoves`，得到定义在 `visit` 内部的 `moves`。`k` 依次从里面取。这些落点都是空的，原来的判断可以去掉。',
    ],
    '4/push': [
      '原来每次调用 `visit`，先占格子，再给走法排序。现在这些信息都存进第 `depth` 层栈帧。',
      '`depth` 加 1。把 `depth` 写进这一格，落子次数加 1。然后填好各数组的第 `depth` 项：行、列、排好序的走法，`tried` 置 0。',
    ],
    '4/pop': [
      '这就是 `visit` 在循环之后做的事。是哪一格，栈顶的栈帧里记着。',
      '把 `pathRow[depth]` 行、`pathCol[depth]` 列的格子清零，然后 `depth` 减 1。',
    ],
    '4/search': [
      '只看栈顶：棋盘走满了吗？这一层的走法试完了吗？都不是，就走它的下一种走法。',
      '起点入栈。只要 `depth` 大于 0：棋盘满了就返回 `true`；`tried[depth]` 达到走法个数就 `pop`；否则取出 `moves[depth][tried[depth]]`，`tried[depth]` 加 1，再把落点 `push` 进去。循环结束后返回 `false`。',
    ],
    '5/draw': [
      '`board` 里已经是完整的巡游了。拿每一格的序号和 `now` 比一比。',
      '像 `printBoard` 那样写两层循环。序号等于 `now` 输出 H，小于输出 *，大于输出 +。每行结束后换行。',
    ],
    '5/showTour': [
      '巡游的每一步对应一幅图，每幅图都要等一次回车。',
      '`now` 从 1 开始。只要它不超过 `rows * cols`，并且 `waitEnter()` 等到了回车，就调用 `draw(now)`，再让 `now` 加 1。',
    ],
  },
);

/** Why a line cannot stand where it was put. */
export const placeText = dictionary<Record<Tag, string>>(
  {
    rows: 'The row must be tested before `board` is read.',
    cols: 'The column must be tested before `board` is read.',
    free: 'This reads `board`, and ends the function. Both edge tests must come first.',
    row: 'The row where the move lands is needed for each move, before it is tested.',
    col: 'The column where the move lands is needed for each move, before it is tested.',
    found: 'This tests one move, so it belongs in the loop, once `r` and `c` are known.',
    none: 'This gives up, which is right only after all eight moves have been tried.',
    mark: 'The knight takes its square once, at the start, even if that is the last square.',
    count: 'Each call is one placement, so count it at the start, before anything can return.',
    goal: 'Ask whether the board is full before trying any move, but after this square is marked and counted.',
    skip: 'This passes over one move, so it belongs in the loop, before the call.',
    sort: 'The loop goes through the sorted moves, so they must be ready before it.',
    call: 'The call tries one move, so it belongs in the loop, once that move is known to be free.',
    clear: 'The square is given back only after every move from it has failed.',
    each: 'The loop comes first, since all the testing and counting happens inside it.',
    test: 'The test is made for each move, and decides whether to count it.',
    add: 'Count a move only if it has passed the test.',
    total: 'The count is complete only after the loop.',
    taken: 'A move that cannot be made must be passed over before it is sorted in.',
    exits: '`s[k]` is needed before the inner loop compares others with it.',
    end: '`j` starts at the end of the list, before the inner loop moves it.',
    shift: 'Each greater entry moves one place on, inside the inner loop, before `j` changes.',
    back: 'Stepping `j` back is the last thing in each turn of the inner loop.',
    insert: '`k` goes in only when the inner loop has found its place.',
    deeper: '`depth` must rise first, or the lines before it write on the frame below.',
    number: 'The square’s number is the new `depth`, so that must rise first.',
    list: 'These moves belong to the new frame, so `depth` must rise first.',
    untried: 'Before `depth` rises, this would make the frame below forget what it has tried.',
    wipe: 'Clear the square while its frame is still on top.',
    lower: 'Once `depth` has fallen, the top frame is another square’s. Clear this one first.',
    start: 'The start is pushed once, before the loop.',
    full: 'Ask this first in each turn. The last square has no moves, and would be popped.',
    pop: 'Pop only when the top frame has tried all its moves.',
    next: 'Take the next move only if there is one, and before `tried` moves on.',
    tried: 'Count the move as tried after you have read it, and before `push` changes `depth`.',
    push: 'This makes a new top frame, so finish with the old one first.',
    horse: 'H is for the square whose number is `now`.',
    visited: '* is for the squares with a number below `now`.',
    ahead: '+ is for the squares that the knight has not reached.',
    newline: 'A line ends once, after all the squares of its row.',
    first: '`now` gets its first value once, before the loop.',
    draw: 'Each turn of the loop draws a picture, before `now` moves on.',
    onward: '`now` moves on in each turn, after its picture is drawn.',
  },
  {
    rows: '读 `board` 之前，必须先检查行有没有出界。',
    cols: '读 `board` 之前，必须先检查列有没有出界。',
    free: '这一句要读 `board`，而且会结束函数，所以两个边界检查都得排在它前面。',
    row: '每种走法都要先算出落点的行，才能检查。',
    col: '每种走法都要先算出落点的列，才能检查。',
    found: '这一句检查的是一种走法，应当放在循环里，算出 `r` 和 `c` 之后。',
    none: '这一句表示无路可走，要等八种走法都试过才行。',
    mark: '马一进函数就占住这一格，只占一次，最后一格也不例外。',
    count: '每次调用就是一次落子，要在一开始、还没有返回之前计数。',
    goal: '先把这一格标上、计过数，再问棋盘满没满，然后才去试走法。',
    skip: '这一句跳过一种走法，应当放在循环里、递归调用之前。',
    sort: '循环要用排好序的走法，所以得在循环之前排好。',
    call: '递归调用试的是一种走法，应当放在循环里，确定落点空着之后。',
    clear: '从这一格出发的走法全都失败了，才把它还回去。',
    each: '循环要放在最前面，检查和计数都在它里面进行。',
    test: '每种走法都要检查一次，由它决定计不计数。',
    add: '通过了检查的走法才计数。',
    total: '循环结束，才算数完。',
    taken: '走不了的走法，要在插入之前就跳过。',
    exits: '内层循环要拿 `s[k]` 做比较，所以得先算出来。',
    end: '`j` 从末尾开始，要在内层循环之前设好。',
    shift: '较大的项后移一位，这在内层循环里进行，并且在 `j` 改变之前。',
    back: '`j` 往前挪，是内层循环每一轮的最后一步。',
    insert: '内层循环找到位置之后，才把 `k` 放进去。',
    deeper: '`depth` 必须先加 1，否则前面的语句写的是下面那一层栈帧。',
    number: '这一格的序号是新的 `depth`，所以要先让它加 1。',
    list: '这些走法属于新的栈帧，所以 `depth` 要先加 1。',
    untried: '`depth` 还没加 1 就清零，下面那一层就忘了自己试过哪些走法。',
    wipe: '要趁这一格的栈帧还在栈顶时清零。',
    lower: '`depth` 一减，栈顶就是另一格了。先把这一格清零。',
    start: '起点只入栈一次，在循环之前。',
    full: '每一轮都要先问这一句。最后一格没有走法，否则会被弹出。',
    pop: '栈顶的走法都试完了，才出栈。',
    next: '还有走法才去取，而且要在 `tried` 加 1 之前取。',
    tried: '取出走法之后、`push` 改变 `depth` 之前，把它记为试过。',
    push: '这一句会换一个新的栈顶，所以要先把原来那一层的事做完。',
    horse: '序号等于 `now` 的格子才画 H。',
    visited: '序号小于 `now` 的格子才画 *。',
    ahead: '马还没走到的格子才画 +。',
    newline: '一行的格子都画完，才换一次行。',
    first: '`now` 只在循环之前赋一次初值。',
    draw: '循环每一轮画一幅图，画完 `now` 才加 1。',
    onward: '每一轮画完图之后，`now` 加 1。',
  },
);
