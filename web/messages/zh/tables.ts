import type { tables as english } from '../en/tables';
import { rich, strong } from '../rich';

export const tables: typeof english = (f) => {
  const share = (value: number) => strong(f.percent(value, value > 0.999 ? 3 : 1));
  const nth = (layer: number) => `第 ${layer} 层`;
  const value = (number: number) => f.short(number, 6);
  const wholes = {
    variance: '方差',
    squares: '平方和',
    inertia: '惯量',
    covariance: '协方差平方和',
  };
  return {
    size: (rows, columns) => `${f.number(rows)} 行 × ${f.number(columns)} 列`,
    pairSize: (rows, first, second) =>
      `${f.number(rows)} 个共有的行，${f.number(first)} + ${f.number(second)} 列`,
    sides: { rows: '行', columns: '列' },
    headings: { rows: '行', columns: '列' },
    pairSides: { rows: '第一张表的列', columns: '第二张表的列' },

    prepare: '变量',
    preparations: { scaled: '标准化', centred: '中心化', raw: '保持原值' },
    direction: '比较',
    directions: { rows: '各行', columns: '各列' },
    colour: '颜色',
    noColour: '无',
    noText: '（空）',
    otherTexts: '其他',
    columns: '选择列',
    tickActive: '勾选的列参与分解。',
    tickFirst: '勾选的列是第一张表，其余的列是第二张表。',
    oneFile: '只打开了一个文件，因此把它的列分成了两组。可在“选择列”中调整，或添加第二张表。',
    secondTable: '第二张表',
    find: '查找名称',

    kept: (k, kept, whole) => rich`前 ${String(k)} 层解释了 ${share(kept)} 的${wholes[whole]}。`,
    nothingVaries: '数据没有变化，各层都是空的。',
    eigenvalue: (layer, eigenvalue) =>
      rich`${nth(layer)}的特征值为 ${strong(f.short(eigenvalue, 4))}。`,
    association: (chiSquared, freedom, inertia) =>
      rich`χ² 为 ${strong(f.number(chiSquared, 1))}，自由度 ${f.number(freedom)}，总惯量 ${strong(f.short(inertia, 4))}。`,
    eigenvalues: '特征值',

    tiles: { table: '原表', counts: '频数', covariances: '协方差', correlations: '相关系数' },
    scales: {
      scaled: '偏离均值几个标准差',
      centred: '与均值之差',
      raw: '数值',
      counts: '高于或低于独立时的期望频数',
      covariances: '协方差',
      correlations: '相关系数',
    },
    baselines: {
      means: '一层都不保留时，每个格子都是所在变量的均值。',
      zeros: '一层都不保留时，每个格子都是 0。',
      counts: '一层都不保留时，得到的是行列独立时的期望频数。',
    },
    leftOver: (k, left) =>
      left < 1e-12
        ? rich`用 ${String(k)} 层即可${strong('完全')}重构原表。`
        : rich`用 ${String(k)} 层重构，还差 ${strong(f.percent(left, left < 0.001 ? 4 : 1))} 的结构。`,
    alone: ({ layer, share: part }) =>
      rich`${nth(layer)}是两个向量的乘积，占结构的 ${share(part)}。`,
    cell: (row, column, observed, rebuilt) =>
      rich`${strong(row)}，${strong(column)}：${observed === null ? '空格，已填补' : value(observed)}；重构值 ${strong(value(rebuilt))}。`,
    cornerNote: (k, rows, columns) =>
      `用 ${k} 层重构，单位与原表相同：前 ${f.number(rows)} 行、前 ${f.number(columns)} 列。* 表示原为空格。`,

    rowMap: '各行的得分图',
    columnMap: '各列的得分图',
    circle: '相关圆',
    variables: '变量图',
    jointMap: '行列联合图',
    plane: (across, up) =>
      rich`→ ${nth(across.layer)}（${share(across.share)}），↑ ${nth(up.layer)}（${share(up.share)}）。`,
    mapHints: {
      points: '彼此靠近的点数值相近。',
      variables: '方向相同的变量正相关，方向相反的负相关。',
      joint: '方向相同的行与列，同时出现的次数多于期望。',
    },
    selected: (name, k, cos2) =>
      rich`前 ${String(k)} 层解释了 ${strong(name)} 的 ${share(cos2)}（cos²）。`,
    firstListed: (count) => `前 ${f.number(count)} 个。导出的文件包含全部。`,

    contributions: '贡献率',
    name: '名称',
    measures: {
      coordinate: '坐标',
      contribution: '贡献率（%）',
      cos2: 'cos²',
      profile: '向量中的权重',
    },
    ends: (layer, high, low) =>
      high.length > 0 && low.length > 0
        ? rich`${nth(layer)}的一端是 ${strong(f.list(high))}，另一端是 ${strong(f.list(low))}。`
        : high.length + low.length > 0
          ? rich`${nth(layer)}主要来自 ${strong(f.list([...high, ...low]))}。`
          : rich`${nth(layer)}是空的。`,
    signs: { above: '正端', below: '负端' },

    profiles: { rows: '第一张表的向量', columns: '第二张表的向量' },
    scores: '得分',
    scoresOf: { first: '第一张表的得分', second: '第二张表的得分' },
    scoresLead: (layer, correlation, part) =>
      rich`${nth(layer)}两组得分的相关系数为 ${strong(f.fixed(correlation))}，该层占协方差平方和的 ${share(part)}。`,
    scoresKey: '→ 第一张表，↑ 第二张表，以标准差为单位',
    correlation: '得分的相关系数',

    exports: {
      spectrum: '奇异值谱',
      reconstruction: (k) => `用 ${k} 层重构的表`,
      of: (what, side) => `${what}：${side}`,
      coordinates: '坐标',
      contributions: '贡献率',
      cos2: 'cos²',
      profiles: '奇异向量',
      onLayers: (k) => `前 ${k} 层。`,
    },
  };
};
