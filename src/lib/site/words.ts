import { dictionary } from '../i18n/language.ts';

export const siteText = dictionary(
  {
    name: 'Knight’s Tour Lab',
    languageName: 'English',
    skip: 'Skip to the content',
    menu: 'Site',
    pages: {
      learn: 'Course',
      compare: 'Compare',
      experiments: 'Experiments',
      solve: 'Solve',
      tours: 'Tours',
      check: 'Check',
      teach: 'Teach',
    },
    theme: 'Switch between light and dark',
    footer: 'Free to use and to teach with, under the MIT licence.',
    singleFile: 'Download the whole site as one file',
    singleFileFailed:
      'That file is not stored in this browser, and the site cannot be reached. Try again with a connection.',
    notFound: 'There is no page at this address.',
    broken: 'This page could not be loaded. Check the connection and reload.',
    home: 'Go to the home page',
  },
  {
    name: '马踏棋盘实验室',
    languageName: '中文',
    skip: '跳到正文',
    menu: '网站导航',
    pages: {
      learn: '课程',
      compare: '对比',
      experiments: '实验',
      solve: '求解',
      tours: '巡游',
      check: '检查',
      teach: '教学',
    },
    theme: '切换浅色与深色',
    footer: '依 MIT 许可证发布，可自由用于学习和教学。',
    singleFile: '把整个网站下载为一个文件',
    singleFileFailed: '这个文件没有存在浏览器里，现在也连不上网站。请联网后再试。',
    notFound: '这个网址没有对应的页面。',
    broken: '页面没能加载，请检查网络后刷新。',
    home: '回到首页',
  },
);

export const homeText = dictionary(
  {
    headline: 'Visit every square once.',
    lead: 'Two programs, one puzzle. One tries the knight’s moves in a fixed order. The other sorts them first.',
    caption: 'Red marks a backtrack: a move that led nowhere and had to be taken back.',
    begin: 'Start the course',
    compare: 'Try your own board',
    gapTitle: 'One small change, millions of steps saved',
    gap: (plain: string, sorted: string) =>
      `From the corner of a chessboard, plain depth-first search backtracks ${plain} times before it finds a tour. Sort the moves by how many exits each leaves, and the count is ${sorted}. The course shows why, and where the trick fails.`,
    watch: 'Watch that search',
  },
  {
    headline: '让马踏遍每一格，每格只踏一次',
    lead: '同一道题，两个程序：一个按固定顺序试探，另一个先给走法排序。',
    caption: '红色表示回溯：这一步走不通，只好退回来。',
    begin: '开始学习',
    compare: '自己选棋盘试试',
    gapTitle: '一处小改动，省下几百万步',
    gap: (plain, sorted) =>
      `从国际象棋棋盘的一角出发，朴素的深度优先搜索要回溯 ${plain} 次才找到一条巡游；先按出口数给走法排序，回溯次数就成了 ${sorted}。这门课讲清其中的道理，也讲它何时失灵。`,
    watch: '看看这次搜索',
  },
);
