"""Times pandas.read_csv on a table with row labels: read_table.py PATH OPTIONS_AS_JSON."""

import json
import sys
from io import StringIO
from time import perf_counter

import numpy as np
import pandas as pd

pd.read_csv(StringIO("name,x\na,1.5"))  # Its first call imports more.
start = perf_counter()
frame = pd.read_csv(sys.argv[1], **json.loads(sys.argv[2]))
seconds = perf_counter() - start
cells = frame.iloc[:, 1:].to_numpy(float)
shape = " × ".join(map(str, cells.shape))
print(json.dumps({"seconds": seconds, "mean": np.nanmean(cells), "shape": shape}))
