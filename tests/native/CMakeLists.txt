# A second C++ plugin, which tests the installed Clearway from inside the desktop, and needs no Python.
add_library(native_session MODULE session.cpp)
target_link_libraries(native_session PRIVATE QGIS::QGIS GTest::gtest)
target_include_directories(native_session PRIVATE "${PROJECT_SOURCE_DIR}")
target_compile_options(native_session PRIVATE -O0)
set_target_properties(native_session PROPERTIES PREFIX "")
clearway_warnings(native_session)

# What to expect follows from the libraries that are there, and not from the plugin's own definitions, so that a
# feature that drops out of the build by mistake fails its test.
find_package(PDAL CONFIG QUIET)
find_package(Qt${QGIS_QT_MAJOR} QUIET COMPONENTS 3DRender)
find_library(QGIS_3D_LIBRARY qgis_3d)
set(expects_3d 0)
if(QGIS_3D_LIBRARY AND TARGET Qt${QGIS_QT_MAJOR}::3DRender)
    set(expects_3d 1)
endif()
target_compile_definitions(native_session PRIVATE CLEARWAY_EXPECTS_3D=${expects_3d} CLEARWAY_EXPECTS_PDAL=$<BOOL:${PDAL_FOUND}>)

get_filename_component(qgis_library_folder "${QGIS_CORE_LIBRARY}" DIRECTORY)
find_program(QGIS_PROGRAM qgis HINTS "${qgis_library_folder}/../bin")
foreach(suite Session Misfit)
    string(TOLOWER ${suite} name)
    add_test(NAME native.${name}
             COMMAND bash "${CMAKE_CURRENT_SOURCE_DIR}/run.sh" ${suite} "${CMAKE_CURRENT_BINARY_DIR}/${name}" "${QGIS_PROGRAM}"
                     $<TARGET_FILE:native_session> "${CLEARWAY_INSTALLED}" "${CMAKE_COMMAND}" --install
                     "${PROJECT_BINARY_DIR}")
    set_tests_properties(native.${name} PROPERTIES LABELS native SKIP_RETURN_CODE 77 RESOURCE_LOCK install)
endforeach()
