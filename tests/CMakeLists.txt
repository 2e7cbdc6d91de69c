find_package(GTest)
if(NOT GTest_FOUND)
    message(STATUS "GoogleTest was not found, so the tests are not built")
    return()
endif()

add_subdirectory(unit)
add_subdirectory(benchmarks)
add_subdirectory(races)
# It starts the desktop under Xvfb.
if(CLEARWAY_PLUGIN AND NOT CLEARWAY_QGIS_HEADERS AND UNIX AND NOT APPLE)
    add_subdirectory(native)
endif()
