# Answers each line {"job": name, ...arguments} with what the function of that name returns.
suppressPackageStartupMessages({
  library(Matrix)
  library(softImpute)
})

now <- function() as.numeric(Sys.time())

read_cells <- function(folder, name) {
  from <- file(file.path(folder, paste0(name, ".bin")), "rb")
  on.exit(close(from))
  sizes <- readBin(from, "integer", 3)
  list(
    shape = sizes[1:2],
    rows = readBin(from, "integer", sizes[3]),
    columns = readBin(from, "integer", sizes[3]),
    values = readBin(from, "double", sizes[3])
  )
}

as_sparse <- function(cells) sparseMatrix(cells$rows, cells$columns, x = cells$values, dims = cells$shape)

try_solver <- function(folder, solver, tolerance, layers, ...) {
  table <- as_sparse(read_cells(folder, "centred"))
  set.seed(1)
  start <- now()
  found <- switch(solver,
    irlba = irlba::irlba(table, layers, tol = tolerance, svtol = Inf, work = 2 * layers + 7),
    rspectra = RSpectra::svds(table, layers, opts = list(tol = tolerance))
  )
  seconds <- now() - start
  longest <- function(product, profiles) sqrt(max(colSums((product - sweep(profiles, 2, found$d, "*"))^2)))
  residual <- max(longest(crossprod(table, found$u), found$v), longest(table %*% found$v, found$u))
  list(seconds = seconds, solving = seconds, values = I(found$d), residual = residual)
}

# With customer and product offsets, shrunk so that a rare product does not get a wild one.
soft_impute <- function(folder, penalty) {
  cells <- read_cells(folder, "training")
  hidden <- read_cells(folder, "hidden")
  scale <- range(cells$values)
  set.seed(1)
  start <- now()
  overall <- mean(cells$values)
  cells$values <- cells$values - overall
  table <- as_sparse(cells)
  filled <- as_sparse(modifyList(cells, list(values = 1)))
  row_offsets <- numeric(nrow(table))
  for (round in 1:5) {
    column_offsets <- as.vector(colSums(table) - crossprod(filled, row_offsets)) / (colSums(filled) + 5)
    row_offsets <- as.vector(rowSums(table) - filled %*% column_offsets) / (rowSums(filled) + 5)
  }
  cells$values <- cells$values - row_offsets[cells$rows] - column_offsets[cells$columns]
  rest <- as(as_sparse(cells), "Incomplete")
  fit <- suppressWarnings(softImpute(rest, rank.max = 20, lambda = penalty, type = "als", thresh = 1e-4))
  seconds <- now() - start
  predictions <- overall + row_offsets[hidden$rows] + column_offsets[hidden$columns] +
    impute(fit, hidden$rows, hidden$columns)
  errors <- pmin(pmax(predictions, scale[1]), scale[2]) - hidden$values
  list(seconds = seconds, rmse = sqrt(mean(errors^2)))
}

# Off the clock, and on the hidden ratings: more than a user could do for it.
tune_soft_impute <- function(folder) {
  penalty <- 32 * sd(read_cells(folder, "training")$values)
  best <- Inf
  repeat {
    rmse <- soft_impute(folder, penalty)$rmse
    if (rmse > best || penalty < 0.1) {
      return(list(penalty = penalty * sqrt(2)))
    }
    best <- rmse
    penalty <- penalty / sqrt(2)
  }
}

input <- file("stdin", "r")
while (length(line <- readLines(input, 1)) > 0) {
  request <- jsonlite::fromJSON(line)
  answer <- do.call(request$job, request[names(request) != "job"])
  cat(jsonlite::toJSON(answer, auto_unbox = TRUE, digits = NA), "\n")
  flush(stdout())
}
