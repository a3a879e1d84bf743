import type { ratings as english } from '../en/ratings';
import { emptyDigits, emptyShare, listStanding } from '../ratings-facts';
import { kIs, type Rich, rich, strong } from '../rich';

export const ratings: typeof english = (f) => ({
  customer: '顾客',
  product: '商品',
  customers: '顾客',
  products: '商品',
  customerNamed: (name) => (/^\d+$/.test(name) ? `顾客 ${name}` : name),
  summary: (size, hidden) =>
    [
      `${f.number(size.customers)} 位顾客 × ${f.number(size.products)} 件商品`,
      `${f.number(size.ratings)} ${size.purchases ? '条购买记录' : '个评分'}`,
      `${f.percent(emptyShare(size), emptyDigits(size))} 为空`,
      hidden > 0 ? `留出 ${f.percent(hidden / size.ratings)} 用于测试` : '未留出',
    ].join(' · '),

  method: '方法',
  methods: {
    svd: '奇异值分解',
    iterative: '迭代 SVD',
    als: 'ALS',
    nmf: 'NMF',
    implicit: '隐式 ALS',
  },
  methodHints: {
    svd: '课程中的做法：中心化，空格填 0，分解一次。',
    iterative: '用重构值填补空格，然后再次分解。',
    als: '交替最小二乘：只从已有评分中学习，并自动调参。',
    nmf: '非负矩阵分解：把若干非负的部分相加，如同主题。',
    implicit: '从谁选了什么中学习，只给商品排序，不预测评分。',
  },
  fitting: (method) => `正在拟合：${method}`,
  fittingParts: (k) => `正在拟合 ${k} 个部分`,
  watchRounds: '观看迭代',
  centring: '中心化',
  centres: { customer: '按顾客', none: '不做' },
  hiddenShare: '留出比例（%）',
  seed: '随机种子',
  split: '抽样方式',
  splits: { python: 'Python（pandas）', r: 'R' },
  splitHint: '相同的种子会留出与该语言相同的评分。',
  liked: '“喜欢”的最低评分',
  sort: '四分位排序依据',
  sorts: { score: '得分', rating: '预测评分' },
  mostLayers: '最多求多少层',
  mostLayersHint: '最多 200。留空则由方法自行决定。',

  draft: (round) => rich`这是${strong(`第 ${round} 轮`)}迭代的初步结果。`,
  noLayers: rich`表格处理后没有任何变化，所以每层的权重都是 0。`,
  plateau: (count) => rich`前 ${String(count)} 层明显高出其后的平台。`,
  noBestK: rich`没有留出的评分可用来选择 k。`,
  noLayerHelps: rich`${strong('没有哪一层有帮助')}：k = 0 在留出的评分上表现最好。`,
  noClearGain: (k) =>
    rich`${strong('没有哪一层明显有帮助')}：${kIs(k)} 的误差最低，但与 ${kIs(0)} 的差别在噪声范围内。`,
  bestK: {
    rmse: (k) => rich`${strong(kIs(k))} 时对留出评分的预测最准。`,
    ndcg: (k) => rich`${strong(kIs(k))} 时列表最能找回留出的喜爱商品。`,
  },
  curves: {
    rmse: '留出评分的误差（RMSE）',
    ndcg: '列表质量（NDCG@10）',
    training: '训练误差（单独的刻度）',
  },
  bestFigure: {
    rmse: (value) => `误差最低，${f.fixed(value, 3)}`,
    ndcg: (value) => `列表最佳，${f.fixed(value, 3)}`,
  },
  plateauMark: '平台',

  theRatings: '评分',
  thePurchases: '购买记录',
  scales: { centred: '低于或高于该顾客的平常评分', raw: '数值本身' },
  kept(k, squares, weights, training) {
    const fit = training === null ? '' : `训练 RMSE 为 ${f.fixed(training, 3)}。`;
    if (squares === null)
      return rich`用 ${strong(`${k} 层`)}，每个格子无论是否为空都有了值。${fit}`;
    const also = weights === null ? '' : `，占 Σσ 的 ${f.percent(weights, 1)}`;
    return rich`${String(k)} 层保留了表格变异（Σσ²）的 ${strong(f.percent(squares, 1))}${also}。${fit}`;
  },
  layerEnds(layer, low, high) {
    const [from, to] = [low, high].map((names) => strong(names.join('、'))) as [Rich, Rich];
    if (low.length + high.length === 0) return rich`第 ${String(layer)} 层是空的。`;
    if (low.length === 0 || high.length === 0)
      return rich`第 ${String(layer)} 层以 ${from}${to} 为首。`;
    return rich`第 ${String(layer)} 层从 ${from} 到 ${to}。`;
  },
  cell({ customer, product, rating, hidden, predicted, score }) {
    const given = rating === null ? '空' : `${f.number(rating)}${hidden ? '（已留出）' : ''}`;
    const guess = predicted === null ? '' : ` · 预测评分 ${f.fixed(predicted)}`;
    return rich`${strong(customer.name)} × ${strong(product.name)}：${given} · 得分 ${f.signed(score)}${guess}`;
  },

  themes: {
    open: '含义',
    ofLayers: '各层的含义',
    ofParts: '主题',
    layersLead: '每一层把一端的商品与另一端的商品相对照。',
    partsLead: '每个部分是一个主题，用其最靠前的商品表示。每位顾客都是这些主题的混合。',
    onlyFirst: (count) => `这里是前 ${count} 个。`,
  },

  recommendations: '推荐列表',
  list: '推荐的商品',
  listColumns: ['商品', '得分', '预测评分'],
  unknownCustomer: (id) => rich`没有顾客“${id}”，这里显示另一位。`,
  person(name, count, mean) {
    const who = name === null ? '你有 ' : '';
    if (mean === null) return rich`${who}${f.number(count)} 条购买记录。`;
    return rich`${who}${f.number(count)} 个评分${count > 0 ? rich`，平常给 ${strong(f.fixed(mean, 1))} 分` : ''}。`;
  },
  listByLift: '预测的差值与评分：',
  listByScore: '得分最高的商品：',
  notPersonalised: '非个性化：这些层无法区分这些商品。',
  nothingLeft: '没有可推荐的商品了。',
  predicted: (rating, clipped) =>
    `→ ${f.fixed(rating, 1)}${clipped ? (clipped === 'max' ? '（上限）' : '（下限）') : ''}`,
  because: {
    liked: (name, rating) => `因为 ${name}（评了 ${f.number(rating)} 分）`,
    disliked: (name, rating) => `不喜欢 ${name}（${f.number(rating)} 分），这样的人往往喜欢它`,
    likedLess: (name, rating) =>
      `对 ${name} 的评分（${f.number(rating)}）低于平常，这样的人往往喜欢它`,
    rated: (name, rating) => `常与 ${name} 一起出现（评了 ${f.number(rating)} 分）`,
    bought: (name) => `因为 ${name}`,
    wellRated: '多数人都给它好评',
    popular: '没有评分指向它；得分相同时热门者在前',
  },
  parts: {
    byProduct: '得分：按已评商品',
    byLayer: '按层',
    others: '其余合计',
    baseline: '基线',
    offsets: '偏置',
  },
  similarTo: (name) => `与 ${name} 相似（余弦）：`,
  nothingSimilar: (name) => `这些层不含 ${name} 的信息。`,
  clearProduct: '取消选择',
  judgingLists: '正在评估列表…',
  listQuality(lists) {
    if (lists.ndcg === null) return rich`留出的评分中没有“喜欢”，无法评估列表。`;
    const standing = { better: '优于', worse: strong('不如'), level: '相当于' }[
      listStanding(lists)
    ];
    const figures = `NDCG ${f.fixed(lists.ndcg, 3)} 对 ${f.fixed(lists.popularity.ndcg ?? 0, 3)}`;
    return rich`这类列表${standing}热门榜：${figures}${lists.sampled ? '（抽样）' : ''}。`;
  },

  quartiles: '四分位',
  quarters: ['最低组', '第二组', '第三组', '最高组'],
  quartileColumns: ['分组', '评分数', '平均评分', '95% 区间', '喜欢', '95% 区间'],
  purchaseColumns: ['分组', '留出的购买', '按热门度'],
  meanOf: (mean) => `均值 ${f.fixed(mean)}`,
  topQuarter: (share, overall, liked, helps) =>
    rich`得分最高的四分之一留出评分中，${strong(f.percent(share))} 不低于 ${f.number(liked)} 分，而总体为 ${strong(f.percent(overall))}（虚线）${helps ? '' : rich`：${strong('没有明显提升')}`}。`,
  likedByQuarter: (shares) => `从最低组到最高组的喜欢比例：${f.list(shares)}`,
  purchasesOnTop: (share, popular) =>
    rich`${strong(f.percent(share))} 的留出购买落在该顾客排名前四分之一的商品中，按热门度则为 ${strong(f.percent(popular))}（灰色）。`,
  purchasesByQuarter: (shares) => `从最低组到最高组的留出购买：${f.list(shares)}`,
  tooFewForQuarters: '留出的评分太少，分不成四组。',
  tooFewToHide: '评分太少，无法留出，因此无法检验预测。',
  nothingHidden: '没有留出评分，因此无法检验预测。',
  hideSome: '留出 10% 的评分',
  errors: ({ hidden, rmse, mae }) =>
    rmse === null || mae === null
      ? rich`留出 ${f.number(hidden)} 个。这些得分不是评分，所以没有 RMSE。`
      : rich`留出 ${f.number(hidden)} 个：RMSE ${strong(f.fixed(rmse, 3))}，MAE ${f.fixed(mae, 3)}。竖线为 95% 区间。`,
  unlearnable: (count) => `其中 ${f.number(count)} 个无从学习：其顾客或商品没有别的评分。`,

  tasteMap: '口味地图',
  findOnMap: '查找…',

  newcomer: {
    start: '以新顾客身份评分',
    title: '新顾客',
    you: '你',
    columns: ['近邻或层', '余弦', '你在图上的坐标', '教科书尺度（÷ σ）'],
    invite: '给几件商品评分。下面这些最能反映口味，也可以自己查找。',
    findProduct: '查找要评分的商品',
    bought: '买过',
    clear: '清空',
    done: '完成',
    nearest: (neighbours) =>
      neighbours.length === 0
        ? rich`这些评分在保留的层中没有方向，所以你还没有近邻。`
        : rich`按余弦最近的顾客：${neighbours.flatMap(({ customer, cosine }, rank) => rich`${rank > 0 ? '、' : ''}${strong(customer)}（${f.fixed(cosine, 3)}）`)}。`,
    onEveryonesMean: (mean) =>
      rich`你的评分都相同时，以所有人的均值 ${strong(f.fixed(mean, 1))} 为起点。`,
    bestScores: '最高得分',
    neighboursLiked: '近邻喜欢的',
    neighboursLead: '你的近邻喜欢、而你尚未评分的商品：',
    nothingLiked: '暂时没有。',
    likedBy: (count, mean) =>
      `${count} 位近邻${mean === null ? '' : `，平均 ${f.number(mean, 1)} 分`}`,
  },

  compare: {
    open: '比较',
    title: '方法比较',
    working: '正在比较各方法',
    lead: (sampled) =>
      `都使用相同的留出评分，各取其最佳的 k。${sampled ? '列表用 2,000 位顾客的样本评估。' : ''}`,
    nothingHidden: '没有留出评分，因此无法比较各方法。',
    unfinished: '还有方法尚未拟合。',
    resume: '重新运行',
    names: {
      mean: '顾客均值',
      popularity: '评分最多的商品',
      svd: '奇异值分解',
      uncentred: '未中心化的 SVD',
      iterative: '迭代 SVD',
      als: 'ALS',
      nmf: 'NMF',
      implicit: '隐式 ALS',
    },
    columns: ['方法', 'RMSE', '最高组的喜欢比例', 'NDCG@10', '召回率@10', '拟合用时'],
    seconds: (seconds) => `${f.short(seconds, 2)} 秒`,
    chart: '留出 RMSE 随 k 的变化',
    best: {
      ratings: (name) => rich`预测评分最准：${strong(name)}。`,
      lists: (name) => rich`推荐列表最好：${strong(name)}。`,
    },
    withinNoise: (names) => `它对 ${f.list(names)} 的领先在噪声范围内。`,
    use: { ratings: '用于预测评分', lists: '用于推荐列表' },
  },
});
