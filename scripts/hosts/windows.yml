# Windows' own builds, to run under Wine. SQLite has a C interface, so MinGW can link to it.
name: clearway-windows
channels:
  - conda-forge
  - nodefaults
dependencies:
  - python=3.12
  - libsqlite
