import { counted, dictionary, grouped } from '../../base/index.ts';

export const shareText = dictionary(
  {
    open: 'Share or export',
    openLink: 'Share this search',
    fullPage: 'Open in Knight’s Tour Lab',
    tab: { share: 'Share', export: 'Export' },
    link: (step: number) => `Link to step ${grouped(step)}`,
    copyLink: 'Copy link',
    qr: 'QR code of the link',
    dense: 'The link is long, so its code is dense: scan it from close by.',
    tooLong: 'The link is too long for a QR code. Copy it instead.',
    snippet: 'Embed in a course page',
    snippetHint: 'Paste this into the page’s HTML. It shows the boards and the play controls.',
    copySnippet: 'Copy HTML',
    reach: {
      loopback: 'This address works only on this computer: phones cannot open it.',
      file: 'This page is a file on this computer: phones cannot open its link.',
    },
    serve: 'To share with the room, run this and open the address that it prints:',
  },
  {
    open: '分享或导出',
    openLink: '分享这次搜索',
    fullPage: '在马踏棋盘实验室中打开',
    tab: { share: '分享', export: '导出' },
    link: (step) => `第 ${grouped(step)} 步的链接`,
    copyLink: '复制链接',
    qr: '链接的二维码',
    dense: '链接较长，二维码很密，请靠近扫描。',
    tooLong: '链接太长，二维码装不下，请直接复制链接。',
    snippet: '嵌入课程网页',
    snippetHint: '把这段代码粘贴到网页的 HTML 中，即可显示棋盘和播放按钮。',
    copySnippet: '复制代码',
    reach: {
      loopback: '这个网址只在本机有效，手机打不开。',
      file: '这个页面是本机上的文件，手机打不开它的链接。',
    },
    serve: '要分享给全班，请运行下面的命令，再打开它显示的网址：',
  },
);

export const exportText = dictionary(
  {
    caption: (subject: string, step: number) => `${subject} · step ${grouped(step)}`,
    position: 'This position',
    positionHint: 'Pictures take the page’s theme, light or dark.',
    save: { svg: 'Save SVG', png: 'Save PNG', txt: 'Save text', gif: 'Save GIF', csv: 'Save CSV' },
    copyGrid: 'Copy the grid',
    range: 'A range of steps',
    from: 'From step',
    to: 'To step',
    pace: 'Frames a second',
    frames: (count: number, stride: number, most: number) =>
      stride === 1
        ? `An animation of ${counted(count, 'frame')}, one for each step. A GIF holds at most ${most}.`
        : `A GIF holds at most ${most} frames, so this one skips: ${count} frames, one every ${grouped(stride)} steps.`,
    rows: (most: number, cutAt: number | null) =>
      cutAt === null
        ? `A table of each step, with its square and counters. It holds at most ${grouped(most)} steps.`
        : `A table holds at most ${grouped(most)} steps, so this one stops at step ${grouped(cutAt)}.`,
    cancel: 'Cancel',
    progress: 'Progress of the export',
    seeking: 'Running the search…',
    writing: 'Writing the file…',
    saved: (name: string) => `Saved ${name}`,
    cancelled: 'Cancelled. Nothing was saved.',
    endsEarlier: (step: number) => `The search ends at step ${grouped(step)}, before this range begins.`,
  },
  {
    caption: (subject, step) => `${subject} · 第 ${grouped(step)} 步`,
    position: '当前局面',
    positionHint: '图片的深浅配色与页面一致。',
    save: { svg: '保存 SVG', png: '保存 PNG', txt: '保存文本', gif: '保存 GIF', csv: '保存 CSV' },
    copyGrid: '复制棋盘文本',
    range: '搜索片段',
    from: '起始步',
    to: '结束步',
    pace: '每秒帧数',
    frames: (count, stride, most) =>
      stride === 1
        ? `动画共 ${count} 帧，每步一帧。GIF 最多 ${most} 帧。`
        : `GIF 最多 ${most} 帧，因此每 ${grouped(stride)} 步取一帧，共 ${count} 帧。`,
    rows: (most, cutAt) =>
      cutAt === null
        ? `表格逐步列出格子和各项计数，最多 ${grouped(most)} 步。`
        : `表格最多 ${grouped(most)} 步，因此只写到第 ${grouped(cutAt)} 步。`,
    cancel: '取消',
    progress: '导出进度',
    seeking: '正在搜索…',
    writing: '正在生成文件…',
    saved: (name) => `已保存 ${name}`,
    cancelled: '已取消，没有保存文件。',
    endsEarlier: (step) => `搜索在第 ${grouped(step)} 步就结束了，到不了所选的范围。`,
  },
);
