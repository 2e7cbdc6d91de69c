# Files in and out, with no Qt and no QGIS.
find_package(GDAL REQUIRED CONFIG)
# Older releases of GDAL answer a request for a version only with that same minor version.
if(GDAL_VERSION VERSION_LESS 3.6)
    message(FATAL_ERROR "Clearway needs GDAL 3.6 or later, and found ${GDAL_VERSION}")
endif()
find_package(PDAL CONFIG QUIET)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_library(clearway_io STATIC ${sources})
target_link_libraries(clearway_io PUBLIC clearway_prepare GDAL::GDAL)
clearway_warnings(clearway_io)

if(PDAL_FOUND)
    target_include_directories(clearway_io SYSTEM PRIVATE ${PDAL_INCLUDE_DIRS})
    target_link_libraries(clearway_io PRIVATE ${PDAL_LIBRARIES})
    target_compile_definitions(clearway_io PRIVATE CLEARWAY_HAS_PDAL)
else()
    message(STATUS "PDAL was not found, so the plugin will read no point clouds")
endif()
