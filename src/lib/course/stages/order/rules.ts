// Which orders of a function's lines are correct. A line is named by its tag in our answer.
// The tests run every order in each language, and hold these rules to what happens.

export interface OrderRule {
  /** The groups come in this sequence. Within one, any order is correct. */
  readonly groups: readonly (readonly Tag[])[];
  /** Except that the first of these must come after the others. */
  readonly late?: readonly Tag[];
}

export type Tag =
  | 'rows'
  | 'cols'
  | 'free'
  | 'row'
  | 'col'
  | 'found'
  | 'none'
  | 'mark'
  | 'count'
  | 'goal'
  | 'skip'
  | 'sort'
  | 'call'
  | 'clear'
  | 'each'
  | 'test'
  | 'add'
  | 'total'
  | 'taken'
  | 'exits'
  | 'end'
  | 'shift'
  | 'back'
  | 'insert'
  | 'deeper'
  | 'number'
  | 'list'
  | 'untried'
  | 'wipe'
  | 'lower'
  | 'start'
  | 'full'
  | 'pop'
  | 'next'
  | 'tried'
  | 'push'
  | 'horse'
  | 'visited'
  | 'ahead'
  | 'newline'
  | 'first'
  | 'draw'
  | 'onward';

const inSequence = (...tags: Tag[]): OrderRule => ({ groups: tags.map((tag) => [tag]) });

/** By `STAGE/FUNCTION`. */
export const ORDER_RULES: Readonly<Record<string, OrderRule>> = {
  '1/isFree': { groups: [['rows', 'cols'], ['free']] },
  '1/firstMove': { groups: [['row', 'col'], ['found'], ['none']] },
  '2/visit': { groups: [['mark', 'count'], ['goal'], ['skip'], ['call'], ['clear']] },
  '3/degree': inSequence('each', 'test', 'add', 'total'),
  // The degree of a square that is not free is never used.
  '3/sortMoves': { groups: [['taken', 'exits', 'end'], ['shift'], ['back'], ['insert']] },
  // Sorting before the mark adds 1 to every degree, which changes no order.
  '3/visit': {
    groups: [['mark', 'count', 'goal', 'sort'], ['call'], ['clear']],
    late: ['goal', 'mark', 'count'],
  },
  '4/push': { groups: [['deeper'], ['number', 'list', 'untried']] },
  '4/pop': inSequence('wipe', 'lower'),
  '4/search': inSequence('start', 'full', 'pop', 'next', 'tried', 'push'),
  '5/draw': inSequence('horse', 'visited', 'ahead', 'newline'),
  '5/showTour': inSequence('first', 'draw', 'onward'),
};

/** The first line that stands in a wrong place, or null if the order is correct. A language may lack some lines. */
export function misplacedIn(order: readonly Tag[], { groups, late = [] }: OrderRule): Tag | null {
  const allowed = groups.flatMap((group) => group.filter((tag) => order.includes(tag)).map(() => group));
  const [last, ...earlier] = late;
  const isEarly = (tag: Tag, place: number): boolean =>
    tag === last && earlier.some((other) => order.indexOf(other) > place);
  return order.find((tag, place) => !allowed[place].includes(tag) || isEarly(tag, place)) ?? null;
}
