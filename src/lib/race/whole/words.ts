import { counted, dictionary, grouped } from '../../base/index.ts';
import type { Fate } from './lane.ts';

/** How a puzzle speaks of its path. */
export interface PathTerms {
  /** One place on it, with what was put there, and several places. They count from 1. */
  one: (number: number, choice: string) => string;
  several: (first: number, last: number) => string;
  /** Names the downward axis. */
  down: string;
  fate: Record<Fate, string>;
}

export type PathKind = 'tour' | 'slots';

const FATES = { lifted: 'tried, then taken back', stuck: 'left on the board', unknown: 'not lifted so far' };
const FATES_ZH = { lifted: '试过，又撤回', stuck: '留在棋盘上', unknown: '暂未撤回' };

export const pathTerms = dictionary<Record<PathKind, PathTerms>>(
  {
    tour: {
      one: (number, choice) => `Square ${number} at ${choice}`,
      several: (first, last) => `Squares ${first} to ${last}`,
      down: 'square of the path',
      fate: { ...FATES, kept: 'in the tour' },
    },
    slots: {
      one: (number, choice) => `Choice ${number}, ${choice}`,
      several: (first, last) => `Choices ${first} to ${last}`,
      down: 'choice number',
      fate: { ...FATES, kept: 'in the solution' },
    },
  },
  {
    tour: {
      one: (number, choice) => `第 ${number} 格 ${choice}`,
      several: (first, last) => `第 ${first} 至 ${last} 格`,
      down: '路径的第几格',
      fate: { ...FATES_ZH, kept: '属于最终的巡游' },
    },
    slots: {
      one: (number, choice) => `第 ${number} 个选择 ${choice}`,
      several: (first, last) => `第 ${first} 至 ${last} 个选择`,
      down: '第几个选择',
      fate: { ...FATES_ZH, kept: '属于最终的解' },
    },
  },
);

export const wholeText = dictionary(
  {
    title: 'The whole search',
    across: 'time, in steps',
    unknown: 'not yet known',
    tooFine: 'too fine to draw',
    totals: (steps: number, backtracks: number, hasEnded: boolean) =>
      `${counted(steps, 'step')}, ${counted(backtracks, 'backtrack')}${hasEnded ? '' : ' so far'}`,
    // Not “tour”, since a search for a closed one passes over the others.
    found: (count: number) => `${count ? counted(count, 'solution') : 'no solution'} found`,
    list: (...facts: string[]) => facts.join(', '),
    backtracks: (count: number) => counted(count, 'backtrack'),
    ofRun: (share: string, hasEnded: boolean) => `${share} of the run${hasEnded ? '' : ' so far'}`,
    says: (subject: string, ...facts: string[]) => `${subject}: ${facts.join(', ')}`,
    sentences: (...parts: string[]) => `${parts.join('. ')}.`,
    lasted: (placed: number, lifted: number) =>
      `Placed at step ${grouped(placed)}, lifted at ${grouped(lifted)}`,
    since: (placed: number) => `Placed at step ${grouped(placed)}`,
    placedOver: (first: number, last: number) =>
      first === last
        ? `placed at step ${grouped(first)}`
        : `placed from step ${grouped(first)} to ${grouped(last)}`,
    shaded: 'Shading is bars too short to draw, all taken back. Choose it to zoom in.',
    hairline: (steps: number) => `← all of it: ${counted(steps, 'step')}`,
    endedAt: (step: number) => `← it ended at step ${grouped(step)}`,
    inView: (from: number, to: number) =>
      from === to ? `Step ${grouped(from)}` : `Steps ${grouped(from)} to ${grouped(to)}`,
    hint: (needsCtrl: boolean) =>
      `Point at a bar to see its cost, and click to go there. ${needsCtrl ? 'Ctrl and the' : 'The'} wheel ${needsCtrl ? 'zoom' : 'zooms'}.`,
    touchHint: 'Tap a bar to go there, or pinch to zoom.',
    reading: 'Time runs across, and each placement is a bar for as long as it stays on the board',
    keys: 'Plus and minus zoom, and 0 shows all. The arrows move among the bars, or with Shift move the view. Enter goes to a bar.',
    zoomIn: 'Zoom in',
    zoomOut: 'Zoom out',
    all: 'Show all',
    poster: 'Save a poster',
  },
  {
    title: '搜索全貌',
    across: '时间（步数）',
    unknown: '尚未可知',
    tooFine: '细得画不出',
    totals: (steps, backtracks, hasEnded) =>
      `${hasEnded ? '共' : '目前'} ${grouped(steps)} 步，回溯 ${grouped(backtracks)} 次`,
    found: (count) => (count ? `找到 ${grouped(count)} 个解` : '没有找到解'),
    list: (...facts) => facts.join('，'),
    backtracks: (count) => `回溯 ${grouped(count)} 次`,
    ofRun: (share, hasEnded) => `占${hasEnded ? '全程' : '目前'}的 ${share}`,
    says: (subject, ...facts) => `${subject}：${facts.join('，')}`,
    sentences: (...parts) => `${parts.join('。')}。`,
    lasted: (placed, lifted) => `第 ${grouped(placed)} 步落子，第 ${grouped(lifted)} 步撤回`,
    since: (placed) => `第 ${grouped(placed)} 步落子`,
    placedOver: (first, last) =>
      first === last
        ? `在第 ${grouped(first)} 步落子`
        : `在第 ${grouped(first)} 至 ${grouped(last)} 步之间落子`,
    shaded: '浅色部分是短得画不出的横条，全都被撤回了。选中即可放大。',
    hairline: (steps) => `← 全部在此：${grouped(steps)} 步`,
    endedAt: (step) => `← 第 ${grouped(step)} 步就结束了`,
    inView: (from, to) =>
      from === to ? `第 ${grouped(from)} 步` : `第 ${grouped(from)} 至 ${grouped(to)} 步`,
    hint: (needsCtrl) => `指向横条可看它的代价，点击可跳到那里。${needsCtrl ? '按住 Ctrl ' : ''}用滚轮缩放。`,
    touchHint: '点按横条可跳到那里，双指可缩放。',
    reading: '时间从左向右，每次落子是一根横条，在棋盘上停留多久就画多长',
    keys: '加号、减号缩放，0 显示全部。方向键在横条间移动，按住 Shift 则平移画面。回车跳到所选横条。',
    zoomIn: '放大',
    zoomOut: '缩小',
    all: '显示全部',
    poster: '保存海报',
  },
);
