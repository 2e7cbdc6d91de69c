# The reference platform. ./clearway makes it in the user's cache folder, keyed by this file's hash.
name: clearway
channels:
  - conda-forge
  - nodefaults
dependencies:
  - qgis=3.44
  - cgal-cpp
  - eigen=3.4
  - tbb-devel
  - libhwy>=1.2
  - gxx_linux-64=14
  - cmake
  - ninja
  - gtest
  - benchmark
  - ccache
  - clang-tools
  - ruff
  - mypy
  - shellcheck
  - pytest
  - matplotlib-base
