# What Debian 13 lacks: laz-perf, and a Boost that knows the names of fields.
name: clearway-release
channels:
  - conda-forge
  - nodefaults
dependencies:
  - laz-perf=3
  - libboost-devel
