# The program that unpacks LAZ files. It lies beside the plugin's library.
find_package(lazperf CONFIG QUIET NAMES LAZPERF lazperf)
if(NOT lazperf_FOUND)
    message(STATUS "laz-perf was not found, so the plugin will read LAS, but not LAZ or COPC")
    return()
endif()
find_package(Threads REQUIRED)

add_executable(clearway_laz main.cpp chunks.cpp ../io/las_header.cpp)
target_include_directories(clearway_laz PRIVATE "${PROJECT_SOURCE_DIR}")
target_link_libraries(clearway_laz PRIVATE LAZPERF::lazperf Threads::Threads)
set_target_properties(clearway_laz PROPERTIES RUNTIME_OUTPUT_DIRECTORY "$<1:${PROJECT_BINARY_DIR}/plugins/clearway>"
                                              BUILD_RPATH "$ORIGIN")
clearway_warnings(clearway_laz)
