import type { text as english } from '../en/text';
import { rich, strong } from '../rich';

export const text: typeof english = (f) => ({
  summary: (count, terms) => `${f.number(count)} 篇文档，${f.number(terms)} 个不同的词。`,
  splitBy: { lines: '每一行是一篇文档。', files: '每个文件是一篇文档。' },
  working: '正在计算文档的各层',
  commonWords: '常见词',
  keepAll: '全部保留',
  leaveOut: (share) => `超过 ${f.percent(share)} 则略去`,
  commonHint: '略去出现在超过这一比例的文档中的词，例如“的”。',
  layersHint: '最多 200。文档较少时总会算出全部的层。',

  spectrum: (k, share) =>
    rich`${String(k)} 层保留了 Σσ² 的 ${strong(f.percent(share))}。层数少时按主题匹配，层数多时按原词匹配。`,

  search: '搜索',
  query: '搜索文档',
  prompt: '输入几个词，或点击某一层中的词项。',
  noLayers: '一层都不保留时，只有按词匹配才能找到结果。',
  notReached: (k) => `前 ${k} 层与这个查询无关，请增大 k。`,
  unknown: (words) => `不在保留的词中：${f.list(words.map((word) => `“${word}”`))}。`,
  beyondWords: (count, all) =>
    rich`${strong(`前 ${all} 篇中有 ${count} 篇`)}与查询没有任何共同的词，按词匹配找不到。`,
  sameWords: '按层找到的每篇文档都含有查询中的词。',
  byLayers: (k) => `按 ${k} 层`,
  byWords: '按词匹配',
  noSharedWord: '没有共同的词',
  cosine: '余弦',
  document: '文档',
  sharedWords: '共同的词',

  terms: '各层的词项',
  termsLead: '每一层把经常一起出现的词聚在一端，并与另一端的词相对。',
  notKept: '未保留',
  layer: '层',
  term: '词项',
  coordinate: '坐标',

  map: '文档地图',
  mapLead: '方向相同的文档用词相近。点击一篇即可阅读。',
  documents: '文档',
  found: '按层找到的',
  yourQuery: '你的查询',

  exports: {
    documents: '文档的坐标',
    terms: '词项的坐标',
    matches: '搜索结果',
    spectrum: '奇异值',
  },
});
