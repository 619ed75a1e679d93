import { dictionary } from '../../i18n/language.ts';

/** Words that controls on any page use. */
export const controlText = dictionary(
  {
    copy: 'Copy',
    copied: 'Copied',
    copyFailed: 'Could not copy',
    download: 'Download',
    close: 'Close',
    failed: 'The computation stopped unexpectedly. Your settings are safe.',
    crashed: 'This part of the page has stopped working. The fault is ours.',
    cause: 'Cause: ',
    retry: 'Try again',
    cancel: 'Cancel',
    cancelled: 'Cancelled.',
    again: 'Start again',
    notLoaded: 'This part could not be loaded. Check the connection and reload the page.',
    chartFailed: 'The chart could not be loaded; its table has the same numbers.',
    ignored: 'Part of this address was ignored.',
  },
  {
    copy: '复制',
    copied: '已复制',
    copyFailed: '复制失败',
    download: '下载',
    close: '关闭',
    failed: '计算意外中断了，你的设置都还在。',
    crashed: '页面的这一部分出错了，问题出在本站。',
    cause: '原因：',
    retry: '重试',
    cancel: '取消',
    cancelled: '已取消。',
    again: '重新开始',
    notLoaded: '这一部分没能加载，请检查网络后刷新页面。',
    chartFailed: '图表没能加载，具体数字见表格。',
    ignored: '网址中有一部分被忽略了。',
  },
);
