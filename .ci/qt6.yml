# Qt 6 alone. CI compiles plugin/ and ui/ against it and the reference QGIS's headers.
name: clearway-qt6
channels:
  - conda-forge
  - nodefaults
dependencies:
  - qt6-main=6
  # Qt's CMake files ask for OpenGL's.
  - libgl-devel
  - libegl-devel
  - libopengl-devel
