import { dictionary } from '../words/language.ts';

export const progressText = dictionary(
  {
    tally: (right: number, tried: number) => `${right} right of ${tried}`,
    unsaved: {
      blocked: 'This browser is not saving your progress.',
      later: 'Your progress was saved by a newer version of this site, so it is left as it is.',
    },
    reset: 'Reset progress',
    sure: 'Forget all your answers, in every lesson, and your best rules? Your code stays.',
    confirm: 'Yes, reset',
    cancel: 'Keep them',
    done: 'Progress reset.',
  },
  {
    tally: (right, tried) => `已做 ${tried} 题，答对 ${right} 题`,
    unsaved: {
      blocked: '这个浏览器无法保存学习进度。',
      later: '学习进度由新版网站保存，当前版本不会改动它。',
    },
    reset: '重置进度',
    sure: '要清除所有课程的答题记录和挑战的最好成绩吗？你写的代码会保留。',
    confirm: '确定重置',
    cancel: '保留记录',
    done: '进度已重置。',
  },
);
