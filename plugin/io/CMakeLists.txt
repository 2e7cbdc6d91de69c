# Files in and out, with no Qt and no QGIS.
find_package(GDAL 3.6 REQUIRED CONFIG)
find_package(PDAL CONFIG QUIET)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_library(clearway_io STATIC ${sources})
target_link_libraries(clearway_io PUBLIC clearway_site GDAL::GDAL)
clearway_warnings(clearway_io)

if(PDAL_FOUND)
    target_include_directories(clearway_io SYSTEM PRIVATE ${PDAL_INCLUDE_DIRS})
    target_link_libraries(clearway_io PRIVATE ${PDAL_LIBRARIES})
    target_compile_definitions(clearway_io PRIVATE CLEARWAY_HAS_PDAL)
else()
    message(STATUS "PDAL was not found, so the plugin will read no point clouds")
endif()
