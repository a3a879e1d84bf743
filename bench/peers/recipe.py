"""The course recipe in pandas and SciPy, written for speed rather than for a course."""

from dataclasses import dataclass

import numpy as np
import pandas as pd
from scipy.sparse import csr_matrix
from scipy.sparse.linalg import svds
from sklearn.utils.extmath import randomized_svd


def read(file):
    # The fast parser takes only one character as a separator.
    doubled = file["separator"] == "::"
    return pd.read_csv(
        file["path"],
        sep=file["separator"][0],
        header=0 if file["header"] else None,
        usecols=[0, 2, 4] if doubled else [0, 1, 2],
    )


@dataclass
class Cells:
    customers: np.ndarray
    products: np.ndarray
    ratings: np.ndarray

    def __getitem__(self, which):
        return Cells(self.customers[which], self.products[which], self.ratings[which])


class Split:
    def __init__(self, frame):
        customers, products = (pd.factorize(frame.iloc[:, side]) for side in (0, 1))
        self.shape = (len(customers[1]), len(products[1]))
        self.all = Cells(customers[0], products[0], frame.iloc[:, 2].to_numpy())
        self.range = (self.all.ratings.min(), self.all.ratings.max())

        # The rows of frame.sample(frac=0.1, random_state=42), without its copies.
        hidden = np.zeros(len(frame), bool)
        hidden[np.random.RandomState(42).permutation(len(frame))[: round(0.1 * len(frame))]] = True
        self.training, self.hidden = self.all[~hidden], self.all[hidden]

        counts = np.bincount(self.training.customers, minlength=self.shape[0])
        sums = np.bincount(self.training.customers, self.training.ratings, self.shape[0])
        self.means = np.where(counts > 0, sums / np.maximum(counts, 1), sums.sum() / counts.sum())

    def centred(self, dtype):
        cells = self.training
        values = (cells.ratings - self.means[cells.customers]).astype(dtype)
        return csr_matrix((values, (cells.customers, cells.products)), self.shape)

    def rmse(self, predictions):
        return float(np.sqrt(np.mean((predictions.clip(*self.range) - self.hidden.ratings) ** 2)))

    def statistics(self, u, weights, v):
        hidden = self.hidden
        rows, columns = np.ascontiguousarray(u * weights), np.ascontiguousarray(v)
        scores = np.einsum("ij,ij->i", rows[hidden.customers], columns[hidden.products])
        quarters = np.searchsorted(np.quantile(scores, [0.25, 0.5, 0.75]), scores)
        sizes = np.maximum(np.bincount(quarters), 1)
        return {
            "rmse": self.rmse(self.means[hidden.customers] + scores),
            "meanRatings": (np.bincount(quarters, hidden.ratings) / sizes).tolist(),
            "likedShares": (np.bincount(quarters, hidden.ratings >= 4) / sizes).tolist(),
        }


PRECISIONS = {
    "arpack": np.float32,
    "propack32": np.float32,
    "propack64": np.float64,
    "randomised": np.float32,
}


def solve(table, solver, tolerance, layers):
    """U, σ and V, heaviest first."""
    if solver == "randomised":
        u, weights, vt = randomized_svd(table, layers, random_state=0)
    else:
        name, most = ("arpack", None) if solver == "arpack" else ("propack", 10 * layers + 100)
        rng = np.random.default_rng(0)
        u, weights, vt = svds(table, layers, tol=tolerance, solver=name, maxiter=most, rng=rng)
    order = np.argsort(-weights)
    return u[:, order], weights[order], vt[order].T


def residual(table, u, weights, v):
    back, forth = table.T @ u - v * weights, table @ v - u * weights
    return float(max(np.linalg.norm(side, axis=0).max() for side in (back, forth)))
