import { dictionary, grouped } from '../../../base/index.ts';

export const orderLuckText = dictionary(
  {
    name: 'The luck of the order',
    question: 'How much of plain DFS’s cost is luck?',
    title: (count: string) => `Plain DFS’s ${count} over random move orders`,
    orders: 'Number of orders',
    order: 'Move order',
    dot: 'One random order',
    eachDot: 'Each dot is one random move order',
    usualOrder: 'A usual order',
    usual: ['clockwise', 'counterclockwise'],
    reading: (orders: number, count: string, range: string, median: string) =>
      `Each of ${grouped(orders)} random move orders makes ${range} ${count}, with a median of ${median}.`,
    note: 'Orders of similar cost are stacked. They are drawn at random from all 40,320; the two usual ones are marked besides.',
  },
  {
    name: '走法顺序的影响',
    question: '朴素深搜的快慢，有多少靠运气？',
    title: (count) => `随机走法顺序下朴素深搜的${count}次数`,
    orders: '顺序的个数',
    order: '走法顺序',
    dot: '一种随机顺序',
    eachDot: '每个点是一种随机的走法顺序',
    usualOrder: '常用顺序',
    usual: ['顺时针', '逆时针'],
    reading: (orders, count, range, median) =>
      `随机抽到的 ${grouped(orders)} 种顺序中，${count}次数${range}，中位数是 ${median}。`,
    note: '次数相近的顺序叠成一列。这些顺序是从全部 40,320 种中随机抽出的；两种常用顺序另行标出。',
  },
);
