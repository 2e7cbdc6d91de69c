# A second C++ plugin, which tests the installed Clearway from inside the desktop, and needs no Python.
add_library(native_session MODULE session.cpp)
target_link_libraries(native_session PRIVATE QGIS::QGIS GTest::gtest)
target_include_directories(native_session PRIVATE "${PROJECT_SOURCE_DIR}")
target_compile_options(native_session PRIVATE $<$<NOT:$<CXX_COMPILER_ID:MSVC>>:-O0>)
set_target_properties(native_session PROPERTIES PREFIX "")
clearway_warnings(native_session)

# What to expect follows from the libraries that are there, and not from the plugin's own definitions, so that a
# feature that drops out of the build by mistake fails its test.
find_package(lazperf CONFIG QUIET NAMES LAZPERF lazperf)
find_package(Qt${QGIS_QT_MAJOR} QUIET COMPONENTS 3DRender)
find_library(QGIS_3D_LIBRARY qgis_3d)
set(expects_3d 0)
if(QGIS_3D_LIBRARY AND TARGET Qt${QGIS_QT_MAJOR}::3DRender)
    set(expects_3d 1)
endif()
target_compile_definitions(native_session PRIVATE CLEARWAY_EXPECTS_3D=${expects_3d} CLEARWAY_EXPECTS_LAZ=$<BOOL:${lazperf_FOUND}>)

get_filename_component(qgis_library_folder "${QGIS_CORE_LIBRARY}" DIRECTORY)
find_program(QGIS_PROGRAM qgis HINTS "${qgis_library_folder}/../bin")
foreach(suite Session Misfit Unchecked)
    string(TOLOWER ${suite} name)
    add_test(NAME native.${name}
             COMMAND "${CMAKE_COMMAND}" -DSUITE=${suite} "-DFOLDER=${CMAKE_CURRENT_BINARY_DIR}/${name}" "-DQGIS=${QGIS_PROGRAM}"
                     -DSESSION=$<TARGET_FILE:native_session> "-DBUILD=${PROJECT_BINARY_DIR}" -P
                     "${CMAKE_CURRENT_SOURCE_DIR}/run.cmake")
    set_tests_properties(native.${name} PROPERTIES LABELS native SKIP_REGULAR_EXPRESSION "^Skipped, because" RESOURCE_LOCK install)
endforeach()
