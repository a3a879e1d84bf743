# What the benchmarks compare Strata with. None of it is part of the product.
channels: [conda-forge, nodefaults]
dependencies:
  - python=3.12
  - numpy=1.26 # The last that Surprise is built for.
  - scipy=1.17
  - pandas=3.0
  - scikit-learn=1.9
  - scikit-surprise=1.1
  - r-base=4.5
  - r-irlba=2.3
  - r-rspectra=0.16
  - r-softimpute=1.4
  - r-jsonlite
