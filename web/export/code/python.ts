// The course recipe in Python.
import {
  isLarge,
  isRun,
  literal,
  missingNumbers,
  naming,
  type Recipe,
  script,
  valueCount,
} from './recipe';

const ENCODINGS: Record<string, string> = { 'utf-8': 'utf-8-sig' };

function long({ reading: { customer, product, rating, header } }: Recipe): string {
  return script(
    header && 'table = table.iloc[1:]',
    'ratings = pd.DataFrame({',
    `    "customer": table[${customer?.index}],${naming(customer)}`,
    `    "product": table[${product?.index}],${naming(product)}`,
    `    "rating": ${rating ? `table[${rating.index}]` : '"1"'},${naming(rating)}`,
    '})',
  );
}

function wide({
  reading: { values, rowLabels, header, shortHeader, customersIn },
}: Recipe): string {
  const columns = values.map(({ index }) => index);
  const [down, across] = customersIn === 'rows' ? ['customer', 'product'] : ['product', 'customer'];
  return script(
    `columns = ${isRun(columns) ? `np.arange(${columns[0]}, ${(columns.at(-1) ?? 0) + 1})` : `np.array([${columns.join(', ')}])`}`,
    header
      ? `names, table = table.iloc[0, columns${shortHeader ? ' - 1' : ''}], table.iloc[1:]`
      : 'names = (columns - columns.min() + 1).astype(str)',
    'ratings = pd.DataFrame({',
    `    "${down}": np.repeat(${rowLabels ? `table[${rowLabels.index}].to_numpy()` : 'np.arange(1, len(table) + 1).astype(str)'}, len(columns)),`,
    `    "${across}": np.tile(names, len(table)),`,
    '    "rating": table[columns].to_numpy().ravel(),',
    '})',
  );
}

function read(recipe: Recipe): string {
  const { file, reading, summary, comments } = recipe;
  const { separator, encoding, skipLines, decimal } = reading;
  const missing = missingNumbers(reading);
  const width = reading.columnNames.length;
  return script(
    `# ${comments.read}`,
    `table = pd.read_csv(${literal(file)}, sep=${separator === ' ' ? 'r"\\s+"' : literal(separator)}, encoding=${literal(ENCODINGS[encoding] ?? encoding)}, skiprows=${skipLines},`,
    `                    names=range(${width}), usecols=range(${width}), dtype=str, keep_default_na=False, skipinitialspace=${separator === '\t' ? 'False' : 'True'})`,
    'table = table.fillna("").apply(lambda column: column.str.strip())',
    reading.layout === 'wide' ? wide(recipe) : long(recipe),
    `ratings["rating"] = pd.to_numeric(ratings["rating"]${decimal === ',' ? '.str.replace(",", ".")' : ''}, errors="coerce")`,
    'ratings = ratings[ratings["rating"].notna() & (ratings["customer"] != "") & (ratings["product"] != "")]',
    missing.length > 0 && `ratings = ratings[~ratings["rating"].isin([${missing.join(', ')}])]`,
    reading.merged &&
      `ratings = ratings.groupby(["customer", "product"], sort=False, as_index=False).${summary.purchases ? 'sum' : 'mean'}()`,
    'row, customers = pd.factorize(ratings["customer"])',
    'column, products = pd.factorize(ratings["product"])',
    'rating, n = ratings["rating"].to_numpy(float), len(ratings)',
    `assert (n, len(customers)) == (${summary.ratings}, ${summary.customers}), ${literal(comments.differs)}`,
  );
}

function drawAsR({ seed, holdout, summary, comments }: Recipe): string {
  // Past ten million, R draws from all places and rejects repeats.
  const rejects = summary.ratings > 1e7 && holdout <= 0.5;
  return script(
    `# ${comments.asR}`,
    `state = [${seed}]`,
    'for _ in range(675):',
    '    state.append((69069 * state[-1] + 1) % 2**32)',
    'twister = random.Random()',
    'twister.setstate((3, (*state[52:], 624), None))',
    rejects ? 'size = n' : 'places, size = list(range(n)), n',
    `${rejects ? 'count = 0\nwhile count' : 'while n - size'} < round(${holdout} * n):`,
    '    bits, draw = (size - 1).bit_length(), 0',
    '    for _ in range(bits // 16 + 1):',
    '        draw = draw << 16 | twister.getrandbits(32) >> 16',
    '    draw %= 2**bits',
    rejects
      ? '    if draw < size and not hidden[draw]:\n        hidden[draw], count = True, count + 1'
      : '    if draw < size:\n        size -= 1\n        hidden[places[draw]], places[draw] = True, places[size]',
  );
}

function split(recipe: Recipe): string {
  const { hides, holdout, seed, comments } = recipe;
  return script(
    `# ${comments.split}`,
    'hidden = np.zeros(n, bool)',
    hides &&
      (recipe.split === 'r'
        ? drawAsR(recipe)
        : `hidden[pd.Series(range(n)).sample(frac=${holdout}, random_state=${seed})] = True`),
    'train = ~hidden',
  );
}

function factorise(recipe: Recipe): string {
  const { centre, k, comments } = recipe;
  const count = valueCount(recipe);
  const cells = 'rating[train] - usual[row[train]]';
  return script(
    `# ${centre === 'customer' ? comments.centre : comments.uncentred}`,
    centre === 'customer'
      ? script(
          'usual = pd.Series(rating[train]).groupby(row[train]).mean()',
          'usual = usual.reindex(range(len(customers)), fill_value=rating[train].mean()).to_numpy()',
        )
      : 'usual = np.zeros(len(customers))',
    isLarge(recipe)
      ? script(
          `C = csr_matrix((${cells}, (row[train], column[train])), (len(customers), len(products)))`,
          `U, s, Vt = svds(C, ${count})`,
          'order = np.argsort(-s)',
          'U, s, Vt = U[:, order], s[order], Vt[order]',
        )
      : script(
          'C = np.zeros((len(customers), len(products)))',
          `C[row[train], column[train]] = ${cells}`,
          'U, s, Vt = np.linalg.svd(C, full_matrices=False)',
        ),
    `print("singular values", *(f"{value:.6f}" for value in s[:${count}]))`,
    `k = ${k}`,
    'P, Q = U[:, :k] * s[:k], Vt[:k].T',
  );
}

function judge({ liked, sortBy, comments }: Recipe): string {
  return script(
    '',
    `# ${comments.judge}`,
    'real = rating[hidden]',
    'score = (P[row[hidden]] * Q[column[hidden]]).sum(axis=1)',
    'predicted = np.clip(usual[row[hidden]] + score, rating.min(), rating.max())',
    'print(f"hidden {len(real)}")',
    'print(f"RMSE {np.sqrt(np.mean((predicted - real) ** 2)):.6f}")',
    'print(f"MAE {np.mean(abs(predicted - real)):.6f}")',
    `print(f"liked {np.mean(real >= ${liked}):.6f}")`,
    '',
    `# ${comments.quarters}`,
    `ranked = pd.DataFrame({"mean": real, "liked": real >= ${liked}}, index=${sortBy === 'score' ? 'score' : 'predicted'}.round(9))`,
    'ranked = ranked.sort_index().groupby(level=0).transform("mean")',
    'quarter = np.ceil(4 * np.arange(len(real)) / max(len(real) - 1, 1)).clip(1).astype(int)',
    'for number, part in ranked.groupby(quarter):',
    `    print(f"quarter {number} count {len(part)} mean {part['mean'].mean():.6f} liked {part['liked'].mean():.6f}")`,
  );
}

function recommend(customer: string, { comments }: Recipe): string {
  return script(
    '',
    `# ${comments.recommend}`,
    `who = customers.get_loc(${literal(customer)})`,
    'scores = pd.Series(Q @ P[who], products).drop(products[column[row == who]])',
    'for product, value in scores.nlargest(5).items():',
    '    print(f"recommended {value:.6f} {product!r}")',
  );
}

export function pythonScript(recipe: Recipe): string {
  const { split: sampler, hides, customer, k } = recipe;
  return script(
    hides && sampler === 'r' && 'import random',
    'import numpy as np',
    'import pandas as pd',
    isLarge(recipe) && 'from scipy.sparse import csr_matrix\nfrom scipy.sparse.linalg import svds',
    '',
    read(recipe),
    '',
    split(recipe),
    '',
    factorise(recipe),
    hides && recipe.hasRatings && judge(recipe),
    customer !== undefined && k > 0 && recommend(customer, recipe),
    '',
  );
}
