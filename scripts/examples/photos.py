"""Writes the example photos from scikit-image's copies, which are CC0.

chelsea.png is by Stefan van der Walt, and coffee.png by Rachel Michetti.
Run from the root of the project, with scikit-image installed.
"""

from PIL import Image
from skimage import data

for name, pixels in {"cat": data.chelsea(), "coffee": data.coffee()}.items():
    Image.fromarray(pixels).save(f"web/examples/{name}.webp", quality=86, method=6)
