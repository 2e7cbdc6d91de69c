# Clang's tools at one version, so that a new release cannot fail unchanged code, with the headers that they need.
name: clearway-lint
channels:
  - conda-forge
  - nodefaults
dependencies:
  - clang-tools=22
  - clang-22
