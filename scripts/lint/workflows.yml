# The linter of .github/workflows.
name: clearway-workflows
channels:
  - conda-forge
  - nodefaults
dependencies:
  - actionlint=1.7
