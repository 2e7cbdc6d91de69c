# A second C++ plugin, which tests the installed Clearway from inside the desktop, and needs no Python.
add_library(native_session MODULE session.cpp)
target_link_libraries(native_session PRIVATE QGIS::QGIS GTest::gtest)
target_include_directories(native_session PRIVATE "${PROJECT_SOURCE_DIR}")
target_compile_options(native_session PRIVATE -O0)
set_target_properties(native_session PROPERTIES PREFIX "")
clearway_warnings(native_session)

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
