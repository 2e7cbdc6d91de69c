# Builds a ZIP in each official QGIS, tests it there, and for a tag publishes those that passed.
# The steps are in scripts/release/. Untried on GitHub: see docs/contributing/releasing.md.
name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  linux:
    runs-on: ubuntu-24.04
    timeout-minutes: 90
    strategy:
      fail-fast: false
      matrix:
        release: ["3.44", ltr, stable]
    container: qgis/qgis:${{ matrix.release }}-trixie
    steps:
      - uses: actions/checkout@v4
      - uses: mamba-org/setup-micromamba@v2
        with:
          init-shell: none
      - run: bash scripts/release/linux.sh
      - uses: actions/upload-artifact@v4
        with:
          name: zip-linux-${{ matrix.release }}
          path: dist/*.zip
          if-no-files-found: error

  windows:
    runs-on: windows-2022
    timeout-minutes: 180
    strategy:
      fail-fast: false
      matrix:
        package: [qgis-ltr, qgis]
    env:
      OSGEO4W_ROOT: C:\OSGeo4W
    steps:
      - uses: actions/checkout@v4
      - uses: ilammy/msvc-dev-cmd@v1
      - uses: echoix/setup-OSGeo4W@v0.2.0
        with:
          root: ${{ env.OSGEO4W_ROOT }}
          packages: >-
            ${{ matrix.package }} ${{ matrix.package }}-devel qt5-devel qt6-devel
            gdal-devel geos-devel sqlite3-devel nlohmann-json-devel
      - run: bash scripts/release/windows.sh ${{ matrix.package }}
      - uses: actions/upload-artifact@v4
        with:
          name: zip-windows-${{ matrix.package }}
          path: dist/*.zip
          if-no-files-found: error

  publish:
    needs: [linux, windows]
    # A host that failed has uploaded nothing, and does not hold the others back.
    if: ${{ !cancelled() && github.ref_type == 'tag' }}
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v4
      - uses: actions/download-artifact@v4
        with:
          path: dist
      - run: bash scripts/release/publish.sh "$GITHUB_REF_NAME" dist/*/*.zip
        env:
          GH_TOKEN: ${{ github.token }}
