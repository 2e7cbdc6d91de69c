cmake_minimum_required(VERSION 3.22)
# Before project(), which would choose Debug under MSVC, and a prefix where QGIS does not look.
set(CMAKE_BUILD_TYPE Release CACHE STRING "The type of build")
set(CMAKE_INSTALL_PREFIX "" CACHE PATH "Where to install, if not into QGIS's own prefix")
project(Clearway VERSION 0.1.0 LANGUAGES C CXX)

option(CLEARWAY_PLUGIN "Build the QGIS plugin, not only the engine" ON)
option(CLEARWAY_TESTS "Build the tests, where GoogleTest is found" ON)
option(CLEARWAY_SANITIZE "Build with AddressSanitizer and UndefinedBehaviorSanitizer" OFF)
option(CLEARWAY_SANITIZE_THREADS "Build with ThreadSanitizer, and add the tests for data races" OFF)
option(CLEARWAY_WARNINGS_AS_ERRORS "Fail the build on a warning in the source" OFF)

list(APPEND CMAKE_MODULE_PATH "${PROJECT_SOURCE_DIR}/cmake")
include(CompilerSettings)

find_package(hwy 1.2 REQUIRED CONFIG) # here, for the tests use it too
add_subdirectory(core)
if(CLEARWAY_PLUGIN)
    find_package(QGIS 3.40 MODULE REQUIRED)
    add_subdirectory(plugin)
    add_subdirectory(ui)
    include(StagePlugin)
    include(Install)
endif()
if(CLEARWAY_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
