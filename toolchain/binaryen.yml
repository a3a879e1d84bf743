# Apart from environment.yml: conda-forge ties Emscripten 4.0.9 to Binaryen 117, which cannot link at -O3.
channels: [conda-forge, nodefaults]
dependencies:
  - binaryen=121
