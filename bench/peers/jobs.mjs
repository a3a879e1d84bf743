// The course recipe in the two other ways to run it in a page. Starting webR is not timed.
import { readFileSync } from 'node:fs';
import { createInterface } from 'node:readline';
import { Matrix, SingularValueDecomposition } from 'ml-matrix';
import { WebR } from 'webr';
import { randomNumbers } from '../generate.mjs';
import { stopwatch } from '../turns.mjs';

const RECIPE_IN_R = `
  ratings <- read.csv("/ratings.csv", sep = separator, header = header)
  customer <- as.integer(factor(ratings[[1]]))
  product <- as.integer(factor(ratings[[2]]))
  rating <- ratings[[3]]
  set.seed(42)
  hidden <- sample(length(rating), round(0.1 * length(rating)))
  table <- matrix(NA_real_, max(customer), max(product))
  table[cbind(customer, product)[-hidden, ]] <- rating[-hidden]
  means <- rowMeans(table, na.rm = TRUE)
  means[is.na(means)] <- mean(rating[-hidden])
  table <- table - means
  table[is.na(table)] <- 0
  found <- svd(table, layers, layers)
  score <- drop((found$u[customer[hidden], ] * found$v[product[hidden], ]) %*% found$d[1:layers])
  tapply(rating[hidden], findInterval(score, quantile(score, 1:3 / 4)), mean)
  predicted <- pmin(pmax(means[customer[hidden]] + score, min(rating)), max(rating))
  sqrt(mean((predicted - rating[hidden])^2))`;

const mean = (numbers) => numbers.reduce((sum, number) => sum + number, 0) / numbers.length;

function readCells({ path, separator, header }) {
  const sides = [new Map(), new Map()];
  const numbered = (side, id) => side.get(id) ?? side.set(id, side.size).size - 1;
  const lines = readFileSync(path, 'utf8').trimEnd().split('\n');
  const cells = lines.slice(header ? 1 : 0).map((line) => {
    const [customer, product, rating] = line.split(separator);
    return {
      row: numbered(sides[0], customer),
      column: numbered(sides[1], product),
      rating: +rating,
    };
  });
  return { cells, rows: sides[0].size, columns: sides[1].size };
}

let r;

const jobs = {
  async webR({ file, layers }) {
    r ??= new WebR();
    await r.init();
    await r.FS.writeFile(
      '/ratings.csv',
      Buffer.from(readFileSync(file.path, 'utf8').replaceAll('::', ':')),
    );
    const env = { separator: file.separator[0], header: file.header, layers };
    const elapsed = stopwatch();
    const rmse = await r.evalRNumber(RECIPE_IN_R, { env });
    return { seconds: elapsed(), rmse };
  },

  mlMatrix({ file, layers }) {
    const elapsed = stopwatch();
    const { cells, rows, columns } = readCells(file);
    const random = randomNumbers(42);
    const [training, hidden] = [Array.from({ length: rows }, () => []), []];
    for (const cell of cells) (random.uniform() < 0.1 ? hidden : training[cell.row]).push(cell);
    const meanRating = (some) => mean(some.map(({ rating }) => rating));
    const overall = meanRating(training.flat());
    const means = training.map((own) => (own.length > 0 ? meanRating(own) : overall));
    const table = Matrix.zeros(rows, columns);
    for (const { row, column, rating } of training.flat())
      table.set(row, column, rating - means[row]);
    const found = new SingularValueDecomposition(table, { autoTranspose: true });
    const { leftSingularVectors: u, diagonal: weights, rightSingularVectors: v } = found;
    const squares = hidden.map(({ row, column, rating }) => {
      let error = means[row] - rating;
      for (let k = 0; k < layers; k++) error += u.get(row, k) * weights[k] * v.get(column, k);
      return error ** 2;
    });
    return { seconds: elapsed(), rmse: Math.sqrt(mean(squares)) };
  },
};

for await (const line of createInterface(process.stdin)) {
  const { job, ...args } = JSON.parse(line);
  console.log(JSON.stringify(await jobs[job](args)));
}
