"""Answers each line {"job": name, ...arguments} with what the method of that name returns."""

import json
import sys
from pathlib import Path
from time import perf_counter

import numpy as np
import pandas as pd
import surprise
from sklearn.decomposition import PCA, TruncatedSVD
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.preprocessing import StandardScaler

from recipe import PRECISIONS, Split, read, residual, solve


def write_for_r(path, shape, rows, columns, values):
    with open(path, "wb") as out:
        for numbers in ([*shape, len(values)], rows + 1, columns + 1):
            np.asarray(numbers, np.int32).tofile(out)
        values.astype(np.float64).tofile(out)


def timed(start, read_at, **more):
    end = perf_counter()
    return {"seconds": end - start, "afterReading": end - read_at, **more}


class Jobs:
    def reference(self, file, layers, folder):
        """Layers in double to a tight tolerance. Keeps the table for the checks that follow."""
        split = Split(read(file))
        self.table = split.centred(np.float64)
        cells = self.table.tocoo()
        write_for_r(Path(folder, "centred.bin"), split.shape, cells.row, cells.col, cells.data)
        u, weights, v = solve(self.table, "arpack", 1e-4, layers)
        return {"shape": split.shape, "values": weights.tolist(), **split.statistics(u, weights, v)}

    def check_coordinates(self, profiles, values):
        both = np.fromfile(profiles).reshape(-1, len(values)) / values
        u, v = np.split(both, [self.table.shape[0]])
        return {"residual": residual(self.table, u, np.array(values), v)}

    def try_solver(self, solver, tolerance, layers, **_):
        try:
            u, weights, v = solve(self.table.astype(PRECISIONS[solver]), solver, tolerance, layers)
        except np.linalg.LinAlgError:
            return {"failure": "did not converge"}
        return {"values": weights.tolist(), "residual": residual(self.table, u, weights, v)}

    def read_csv(self, file):
        start = perf_counter()
        frame = read(file)
        return {"seconds": perf_counter() - start, "mean": frame.iloc[:, 2].mean()}

    def read_table(self, path, options):
        start = perf_counter()
        frame = pd.read_csv(path, **options)
        seconds = perf_counter() - start
        cells = frame.iloc[:, 1:].to_numpy(float)
        shape = " × ".join(map(str, cells.shape))
        return {"seconds": seconds, "mean": np.nanmean(cells), "shape": shape}

    def main(self, file, solver, tolerance, layers, **_):
        start = perf_counter()
        frame = read(file)
        read_at = perf_counter()
        split = Split(frame)
        table = split.centred(PRECISIONS[solver])
        prepared_at = perf_counter()
        found = solve(table, solver, tolerance, layers)
        solving = perf_counter() - prepared_at
        return timed(start, read_at, solving=solving, **split.statistics(*found))

    def share_split(self, file, folder):
        """Keeps the split for Surprise, and writes it for R."""
        self.split = split = Split(read(file))
        for name, cells in {"training": split.training, "hidden": split.hidden}.items():
            write_for_r(Path(folder, f"{name}.bin"), split.shape, *vars(cells).values())
        reader = surprise.Reader(rating_scale=split.range)
        data = surprise.Dataset.load_from_df(pd.DataFrame(vars(split.training)), reader)
        self.trainset = data.build_full_trainset()
        return {}

    def surprise_fit(self, method, **settings):
        start = perf_counter()
        model = getattr(surprise, method)(random_state=0, **settings).fit(self.trainset)
        seconds = perf_counter() - start
        pairs = zip(self.split.hidden.customers.tolist(), self.split.hidden.products.tolist())
        predictions = np.array([model.predict(*pair).est for pair in pairs])
        return {"seconds": seconds, "rmse": self.split.rmse(predictions)}

    def top_lists(self, file, k, count):
        split = Split(read(file))
        u, weights, v = solve(split.centred(np.float32), "arpack", 1e-3, k)
        start = perf_counter()
        costs = (u * -weights) @ v.T
        costs[split.all.customers, split.all.products] = np.inf
        best = np.argpartition(costs, count, axis=1)[:, :count]
        best = np.take_along_axis(best, np.take_along_axis(costs, best, 1).argsort(axis=1), 1)
        scores = -np.take_along_axis(costs, best, 1)
        seconds = perf_counter() - start
        return {"seconds": seconds, "meanScore": float(scores[np.isfinite(scores)].mean())}

    def pca(self, path, layers):
        start = perf_counter()
        table = pd.read_csv(path, index_col=0).to_numpy()
        read_at = perf_counter()
        model = PCA(min(layers, table.shape[1]))
        model.fit_transform(StandardScaler().fit_transform(table))
        return timed(start, read_at, values=model.singular_values_.tolist())

    def lsa(self, path, layers, algorithm):
        texts = Path(path).read_text().splitlines()
        start = perf_counter()
        table = TfidfVectorizer(dtype=np.float32).fit_transform(texts)
        read_at = perf_counter()
        model = TruncatedSVD(layers, algorithm=algorithm, tol=0.01, random_state=0)
        model.fit_transform(table)
        return timed(start, read_at, values=model.singular_values_.tolist())


jobs = Jobs()
for line in sys.stdin:
    arguments = json.loads(line)
    print(json.dumps(getattr(jobs, arguments.pop("job"))(**arguments)), flush=True)
