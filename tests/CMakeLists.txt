find_package(GTest)
if(NOT GTest_FOUND)
    message(STATUS "GoogleTest was not found, so the tests are not built")
    return()
endif()

add_subdirectory(unit)
add_subdirectory(benchmarks)
