import { dictionary, type Language } from '../../i18n/language.ts';
import { grouped } from '../../i18n/numbers.ts';

const short = (steps: number, language: Language): string =>
  steps.toLocaleString(language, { notation: 'compact' });

export const playerText = dictionary(
  {
    controls: 'Playback',
    play: 'Play',
    pause: 'Pause',
    forward: 'Step',
    back: 'Step back',
    backtrack: 'Next backtrack',
    end: 'Jump to the end',
    reset: 'Reset',
    speed: 'Speed',
    perSecond: (steps: number) => `${short(steps, 'en')} ${steps === 1 ? 'step' : 'steps'}/s`,
    flatOut: 'Flat out',
    timeline: 'Timeline',
    stepNumber: 'Step',
    goToStep: 'Go to step',
    outOf: (extent: number, complete: boolean) => `of ${grouped(extent)}${complete ? '' : '+'}`,
    space: 'Space',
    show: 'Lanes shown',
    both: 'Both',
    lane: { left: 'Left lane', right: 'Right lane' },

    only: (name: string) => `${name} only`,
    goOn: (limit: number) => `Go on to ${grouped(limit)}`,
    undoStart: 'Undo the new start',
    firstTour: 'Back to the first tour',
    nextTour: 'Next tour',
    showTour: 'A tour exists: see one',
  },
  {
    controls: '播放控制',
    play: '播放',
    pause: '暂停',
    forward: '下一步',
    back: '上一步',
    backtrack: '下一次回溯',
    end: '跳到结尾',
    reset: '重置',
    speed: '速度',
    perSecond: (steps) => `${short(steps, 'zh')} 步/秒`,
    flatOut: '全速',
    timeline: '时间轴',
    stepNumber: '步数',
    goToStep: '跳到第几步',
    outOf: (extent, complete) => `/ ${grouped(extent)}${complete ? '' : '+'}`,
    space: '空格',
    show: '显示哪种搜索',
    both: '并排',
    lane: { left: '左侧', right: '右侧' },

    only: (name) => `只看${/^\w/.test(name) ? ' ' : ''}${name}`,
    goOn: (limit) => `继续，直到 ${grouped(limit)} 次`,
    undoStart: '撤销换起点',
    firstTour: '回到第一条巡游',
    nextTour: '下一条巡游',
    showTour: '巡游是存在的：看一条',
  },
);
