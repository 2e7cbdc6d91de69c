# What can be tried of the plugin without a QGIS for Windows. `./clearway hosts windows` runs it under Wine.
find_path(GDAL_INCLUDE_DIR gdal.h REQUIRED)
find_package(SQLite3 REQUIRED)
find_package(TBB REQUIRED)

# The readers and writers of files are compiled, and no more.
file(GLOB sources CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/plugin/io/*.cpp")
add_library(windows_io OBJECT ${sources})
target_include_directories(windows_io SYSTEM PRIVATE "${GDAL_INCLUDE_DIR}" ${SQLite3_INCLUDE_DIRS})
target_link_libraries(windows_io PRIVATE clearway_base)
target_compile_options(windows_io PRIVATE -O0)
clearway_warnings(windows_io)

# It stands in for the plugin's library, and is linked to a GDAL that no system has, as after an update of OSGeo4W.
file(CONFIGURE OUTPUT gdal.def CONTENT "LIBRARY gdal000.dll\nEXPORTS\nGDALVersionInfo\n")
add_custom_command(OUTPUT late_gdal.a COMMAND "${CMAKE_DLLTOOL}" --input-def gdal.def --output-delaylib late_gdal.a)
add_library(stand_in MODULE stand_in.c "${PROJECT_SOURCE_DIR}/plugin/io/host_gdal.cpp" late_gdal.a)
target_link_libraries(stand_in PRIVATE clearway_base "${CMAKE_CURRENT_BINARY_DIR}/late_gdal.a" delayimp)
target_link_options(stand_in PRIVATE -static)
set_target_properties(stand_in PROPERTIES PREFIX "" OUTPUT_NAME clearway_native)

add_library(gdal999 MODULE gdal_stand_in.c)
target_link_options(gdal999 PRIVATE -static)
set_target_properties(gdal999 PROPERTIES PREFIX "")

add_test(NAME windows.loader COMMAND ${CMAKE_CROSSCOMPILING_EMULATOR} "${CLEARWAY_WINDOWS_PYTHON}" -B
                                     "${CMAKE_CURRENT_SOURCE_DIR}/loader_test.py" --verbose)
set_tests_properties(windows.loader PROPERTIES ENVIRONMENT "STAND_IN=$<TARGET_FILE:stand_in>")

add_test(NAME windows.bundle COMMAND "${CMAKE_COMMAND}" -Dplugin=$<TARGET_FILE:stand_in> -Dprograms=$<TARGET_FILE:test_base>
                                     -Ddll_folders=$<TARGET_FILE_DIR:TBB::tbb> "-DCMAKE_OBJDUMP=${CMAKE_OBJDUMP}" -P
                                     "${CMAKE_CURRENT_SOURCE_DIR}/bundle_test.cmake")
