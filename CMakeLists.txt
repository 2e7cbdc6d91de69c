cmake_minimum_required(VERSION 3.22)
project(Clearway VERSION 0.1.0 LANGUAGES C CXX)

option(CLEARWAY_PLUGIN "Build the QGIS plugin, not only the engine" ON)
option(CLEARWAY_TESTS "Build the tests, where GoogleTest is found" ON)
option(CLEARWAY_SANITIZE "Build with AddressSanitizer and UndefinedBehaviorSanitizer" OFF)
option(CLEARWAY_WARNINGS_AS_ERRORS "Fail the build on a warning in the source" OFF)

list(APPEND CMAKE_MODULE_PATH "${PROJECT_SOURCE_DIR}/cmake")
include(CompilerSettings)

add_subdirectory(core)
if(CLEARWAY_PLUGIN)
    add_subdirectory(plugin)
endif()
if(CLEARWAY_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
