// The course recipe in R.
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

type Column = Recipe['reading']['customer'];

const cellsOf = (column: Column) => `table[[${(column?.index ?? 0) + 1}]]`;

function long({ reading: { customer, product, rating, header } }: Recipe): string {
  return script(
    header && 'table <- table[-1, ]',
    'ratings <- data.frame(',
    `  customer = ${cellsOf(customer)},${naming(customer)}`,
    `  product = ${cellsOf(product)},${naming(product)}`,
    `  rating = ${rating ? cellsOf(rating) : '"1"'}${naming(rating)}`,
    ')',
  );
}

function wide({
  reading: { values, rowLabels, header, shortHeader, customersIn },
}: Recipe): string {
  const columns = values.map(({ index }) => index + 1);
  const [down, across] = customersIn === 'rows' ? ['customer', 'product'] : ['product', 'customer'];
  return script(
    `columns <- ${isRun(columns) ? `${columns[0]}:${columns.at(-1)}` : `c(${columns.join(', ')})`}`,
    header
      ? `names <- unlist(table[1, columns${shortHeader ? ' - 1' : ''}], use.names = FALSE)\ntable <- table[-1, ]`
      : 'names <- as.character(columns - min(columns) + 1)',
    'ratings <- data.frame(',
    `  ${down} = rep(${rowLabels ? cellsOf(rowLabels) : 'as.character(seq_len(nrow(table)))'}, each = length(columns)),`,
    `  ${across} = rep(names, nrow(table)),`,
    '  rating = as.vector(t(table[columns]))',
    ')',
  );
}

function read(recipe: Recipe): string {
  const { file, reading, summary, comments } = recipe;
  const { separator, encoding, skipLines, decimal } = reading;
  const missing = missingNumbers(reading);
  return script(
    `# ${comments.read}`,
    `path <- ${literal(file)}`,
    `text <- iconv(list(readBin(path, "raw", file.size(path))), ${literal(encoding.toUpperCase())}, "UTF-8")`,
    `table <- read.csv(text = sub("^\\ufeff", "", text), sep = ${literal(separator === ' ' ? '' : separator)}, skip = ${skipLines}, header = FALSE,`,
    `                  col.names = 1:${reading.columnNames.length}, colClasses = "character", na.strings = NULL, flush = TRUE)`,
    'table[] <- lapply(table, trimws)',
    reading.layout === 'wide' ? wide(recipe) : long(recipe),
    `ratings$rating <- suppressWarnings(as.numeric(${decimal === ',' ? 'sub(",", ".", ratings$rating)' : 'ratings$rating'}))`,
    'ratings <- subset(ratings, !is.na(rating) & customer != "" & product != "")',
    missing.length > 0 && `ratings <- subset(ratings, !rating %in% c(${missing.join(', ')}))`,
    'customers <- unique(ratings$customer)',
    'products <- unique(ratings$product)',
    reading.merged &&
      script(
        'pair <- paste(match(ratings$customer, customers), match(ratings$product, products))',
        `ratings$rating <- ave(ratings$rating, pair, FUN = ${summary.purchases ? 'sum' : 'mean'})`,
        'ratings <- ratings[!duplicated(pair), ]',
      ),
    'row <- match(ratings$customer, customers)',
    'column <- match(ratings$product, products)',
    'rating <- ratings$rating',
    'n <- length(rating)',
    `if (n != ${summary.ratings} || length(customers) != ${summary.customers}) stop(${literal(comments.differs)})`,
  );
}

function drawAsPandas({ seed, holdout, comments }: Recipe): string {
  return script(
    `# ${comments.asPandas}`,
    `state <- ${seed}`,
    'for (i in 1:623) {',
    '  x <- state[i] - state[i] %% 4 + bitwXor(state[i] %% 4, state[i] %/% 2^30)',
    '  state[i + 1] <- (1812433253 * (x %% 2^16) + (1812433253 * (x %/% 2^16)) %% 2^16 * 2^16 + i) %% 2^32',
    '}',
    '.Random.seed <- c(10403L, 624L, suppressWarnings(as.integer(state - (state >= 2^31) * 2^32)))',
    'places <- seq_len(n)',
    'for (i in (n - 1):1) {',
    '  repeat if ((j <- round(runif(1) * 2^32) %% 2^(floor(log2(i)) + 1)) <= i) break',
    '  places[c(i, j) + 1] <- places[c(j, i) + 1]',
    '}',
    `hidden[head(places, round(${holdout} * n))] <- TRUE`,
  );
}

function split(recipe: Recipe): string {
  const { hides, holdout, seed, comments } = recipe;
  return script(
    `# ${comments.split}`,
    'hidden <- logical(n)',
    hides &&
      (recipe.split === 'r'
        ? // R's seeds are signed.
          `set.seed(${seed | 0})\nhidden[sample(n, round(${holdout} * n))] <- TRUE`
        : drawAsPandas(recipe)),
    'train <- !hidden',
  );
}

function factorise(recipe: Recipe): string {
  const { centre, k, comments } = recipe;
  const count = valueCount(recipe);
  const cells = 'rating[train] - usual[row[train]]';
  return script(
    `# ${centre === 'customer' ? comments.centre : comments.uncentred}`,
    centre === 'customer'
      ? 'usual <- as.vector(tapply(rating[train], factor(row[train], seq_along(customers)), mean, default = mean(rating[train])))'
      : 'usual <- numeric(length(customers))',
    isLarge(recipe)
      ? script(
          `C <- Matrix::sparseMatrix(row[train], column[train], x = ${cells}, dims = c(length(customers), length(products)))`,
          `layers <- RSpectra::svds(C, ${count})`,
        )
      : script(
          'C <- matrix(0, length(customers), length(products))',
          `C[cbind(row, column)[train, , drop = FALSE]] <- ${cells}`,
          'layers <- svd(C)',
        ),
    `cat("singular values", sprintf("%.6f", head(layers$d, ${count})), "\\n")`,
    `k <- ${k}`,
    'P <- layers$u[, seq_len(k), drop = FALSE] %*% diag(head(layers$d, k), k)',
    'Q <- layers$v[, seq_len(k), drop = FALSE]',
  );
}

function judge({ liked, sortBy, comments }: Recipe): string {
  return script(
    '',
    `# ${comments.judge}`,
    'real <- rating[hidden]',
    'score <- rowSums(P[row[hidden], , drop = FALSE] * Q[column[hidden], , drop = FALSE])',
    'predicted <- pmin(pmax(usual[row[hidden]] + score, min(rating)), max(rating))',
    'cat(sprintf("hidden %d\\n", length(real)))',
    'cat(sprintf("RMSE %.6f\\n", sqrt(mean((predicted - real)^2))))',
    'cat(sprintf("MAE %.6f\\n", mean(abs(predicted - real))))',
    `cat(sprintf("liked %.6f\\n", mean(real >= ${liked})))`,
    '',
    `# ${comments.quarters}`,
    `key <- round(${sortBy === 'score' ? 'score' : 'predicted'}, 9)`,
    'quarter <- pmax(1, ceiling(4 * (rank(key, ties.method = "first") - 1) / max(length(real) - 1, 1)))',
    'by_quarter <- function(x) tapply(ave(as.numeric(x), match(key, key)), quarter, mean)',
    'cat(sprintf("quarter %d count %d mean %.6f liked %.6f\\n", sort(unique(quarter)), table(quarter),',
    `            by_quarter(real), by_quarter(real >= ${liked})), sep = "")`,
  );
}

function recommend(customer: string, { comments }: Recipe): string {
  return script(
    '',
    `# ${comments.recommend}`,
    `who <- match(${literal(customer, true)}, customers)`,
    'scores <- drop(Q %*% P[who, ])',
    'best <- head(setdiff(order(-scores), column[row == who]), 5)',
    `cat(sprintf("recommended %.6f %s\\n", scores[best], encodeString(products[best], quote = "'")), sep = "")`,
  );
}

export function rScript(recipe: Recipe): string {
  const { hides, customer, k } = recipe;
  return script(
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
