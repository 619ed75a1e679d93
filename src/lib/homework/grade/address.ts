// A lab's address. Its parameters are the command's flags.

import { LONGEST_FORECAST_SIDE, NAMED_STRATEGIES, rectangleOf, type Shape } from '../../engine/index.ts';
import {
  numbersOf,
  readChoice,
  readOrder,
  readParameters,
  readSize,
  readSwitch,
  readWhole,
  Refused,
  writeQuery,
  writeSize,
  type ParsedQuery,
  type Readers,
} from '../../base/index.ts';
import { readHolesAs, readStartAs, writeHolesAs } from '../assessment/terms.ts';
import { DEFAULT_LAB, PARTS, type Lab, type Points } from './lab.ts';

export const MOST_POINTS = 1000;

/** As in `tours:60,backtrack:40`. */
const readPoints = (text: string): Points =>
  Object.fromEntries(
    text.split(',').map((pair) => {
      const [part, points = ''] = pair.split(':');
      return [readChoice(part, PARTS, 'points'), readWhole(points, 0, MOST_POINTS, 'points')];
    }),
  );

export function readDate(text: string): string {
  if (/^\d{4}-(?:0[1-9]|1[0-2])-(?:0[1-9]|[12]\d|3[01])$/.test(text)) return text;
  throw new Refused('due', text, { kind: 'date' });
}

function boardFor(name: string, text: string, { board, withHoles }: Lab): Shape {
  if (withHoles) throw new Refused(name, text, { kind: 'drawn-holes' });
  if (!board) throw new Refused(name, text, { kind: 'with-board' });
  return board;
}

/** In the sequence that they must be read. */
export const LAB_READERS: Readers<Lab> = {
  board: (text) => ({ board: readSize(text, LONGEST_FORECAST_SIDE) }),
  withHoles: (text) => ({ withHoles: readSwitch(text, 'withHoles') }),
  fromZero: (text) => ({ fromZero: readSwitch(text, 'fromZero') }),
  columnFirst: (text) => ({ columnFirst: readSwitch(text, 'columnFirst') }),
  holes: (text, lab) => ({ board: readHolesAs(text, boardFor('holes', text, lab), lab) }),
  start: (text, lab) => ({ start: readStartAs(text, { ...lab, ...boardFor('start', text, lab) }) }),
  input: (input) => ({ input }),
  strategy: (text) => ({ strategy: readChoice(text, NAMED_STRATEGIES, 'strategy') }),
  order: (text) => ({ order: readOrder(text) }),
  noTour: (text) => ({ noTour: text.trim() || null }),
  seed: (seed) => ({ seed }),
  points: (text) => ({ points: readPoints(text) }),
  due: (text) => ({ due: readDate(text) }),
};

export const readLab = (query: string): ParsedQuery<Lab> => readParameters(query, DEFAULT_LAB, LAB_READERS);

/** Takes a whole link too. In the single file, the query stands after the `#`. */
export function queryIn(link: string): string {
  const text = link.trim();
  if (text.includes('?') && !/^\w+=/.test(text)) return text.replace(/^[^?]*\?|#.*/g, '');
  return /^(?:https?:|file:|\/)/.test(text) ? '' : text;
}

/** Throws `Refused` if any of it cannot be used, since marks by half an assignment would be wrong. */
export function readLink(link: string): Lab {
  const query = queryIn(link);
  if (query && !query.includes('=')) throw new Refused('assignment', link, { kind: 'link' });
  const { state, refusals } = readLab(query);
  if (refusals.length > 0) throw new Refused(refusals[0].field, refusals[0].value, refusals[0].expected);
  return state;
}

export function writeLab(lab: Lab): string {
  const { board, start, points } = lab;
  const plain = [
    'input',
    'withHoles',
    'fromZero',
    'columnFirst',
    'strategy',
    'order',
    'noTour',
    'seed',
  ] as const;
  return writeQuery([
    ['board', board && writeSize(rectangleOf(board)), null],
    ['holes', board ? writeHolesAs(board, lab) : '', ''],
    ['start', start && numbersOf(start, lab), null],
    ...plain.map((name) => [name, lab[name], DEFAULT_LAB[name]] as const),
    ['points', points && Object.entries(points).map((pair) => pair.join(':')), null],
    ['due', lab.due, null],
  ]).replaceAll('%3A', ':');
}
