# A native compiler for the sanitizers, and the C++ linters.
channels: [conda-forge, nodefaults]
dependencies:
  - clangxx=21
  - compiler-rt=21
  - clang-tools=21
