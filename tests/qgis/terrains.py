"""Writes made terrains, for the tests, the validation and the benchmarks."""

import numpy as np
from osgeo import gdal
from support import ORIGIN, UTM, crs


def terrain(space, level, extent=(-30, -30, 80, 30), pixel=1.0, name="terrain", unit="", epsg=UTM):
    """`level(x, y)` takes and gives arrays, in local metres. Not a number is no data."""
    west, south, east, north = extent
    x, y = np.meshgrid(np.arange(west, east, pixel) + pixel / 2, np.arange(north, south, -pixel) - pixel / 2)
    made = gdal.GetDriverByName("MEM").Create("", x.shape[1], x.shape[0], 1, gdal.GDT_Float32)
    made.SetGeoTransform((ORIGIN[0] + west, pixel, 0, ORIGIN[1] + north, 0, -pixel))
    made.SetSpatialRef(crs(UTM))
    band = made.GetRasterBand(1)
    band.SetNoDataValue(-9999)
    band.SetUnitType(unit)
    band.WriteArray(np.nan_to_num(level(x, y) + np.zeros_like(x), nan=-9999))
    path = str(space.folder / f"{name}.tif")
    gdal.Warp(path, made, dstSRS=f"EPSG:{epsg}", resampleAlg="bilinear")
    return path
