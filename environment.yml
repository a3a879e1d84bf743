# The compiler and the C++ libraries. scripts/toolchain.mjs installs this into the user's cache folder.
channels: [conda-forge, nodefaults]
dependencies:
  - emscripten=4.0.9
  - eigen=5.0.1
  - fast_float=8.1.0
  - doctest=2.4
  - cmake=4
  - ninja=1
