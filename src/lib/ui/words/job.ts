import { dictionary } from '../../i18n/language.ts';

export const jobText = dictionary(
  { cancel: 'Cancel', cancelled: 'Cancelled.', again: 'Start again' },
  { cancel: '取消', cancelled: '已取消。', again: '重新开始' },
);
