set(CLEARWAY_QGIS_HEADERS "" CACHE PATH "Compile plugin/ and ui/ against these QGIS headers and Qt 6, and link nothing")

# Makes a target of a folder's sources that use QGIS. They hold no hot loops, so they are compiled for build time.
function(clearway_qgis_objects target)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
    list(FILTER sources EXCLUDE REGEX "/plugin/(io|laz|loader)/[^/]*$")
    add_library(${target} OBJECT ${sources})
    target_link_libraries(${target} PUBLIC QGIS::QGIS clearway_study clearway_io)
    target_compile_definitions(${target} PRIVATE CLEARWAY_VERSION="${PROJECT_VERSION}")
    if(CLEARWAY_QGIS_HEADERS)
        # Nothing will run, and the engine's libraries are not needed.
        target_compile_options(${target} PRIVATE -O0)
        set_target_properties(${target} PROPERTIES OPTIMIZE_DEPENDENCIES ON)
    else()
        target_compile_options(${target} PRIVATE $<$<AND:$<CONFIG:Release>,$<NOT:$<BOOL:${MSVC}>>>:-O1>)
    endif()
    clearway_warnings(${target})
endfunction()

add_subdirectory(io)
add_subdirectory(laz)
add_subdirectory(loader)
clearway_qgis_objects(clearway_plugin)
find_package(Boost 1.84 REQUIRED CONFIG) # for the names of fields, and the library's own path
target_include_directories(clearway_plugin SYSTEM PRIVATE ${Boost_INCLUDE_DIRS})
# QGIS's layout exporter includes QPrinter, which Clearway never calls. Only that module's own folder is added: Qt 6 also
# lists /usr/include, which would hide the C++ library's headers.
set(print_folders "$<TARGET_PROPERTY:Qt${QGIS_QT_MAJOR}::PrintSupport,INTERFACE_INCLUDE_DIRECTORIES>")
set_source_files_properties(report/printed_report.cpp PROPERTIES INCLUDE_DIRECTORIES "$<FILTER:${print_folders},INCLUDE,PrintSupport>")
# For ccache to hit in another checkout, CMake's wrapper must hold no path, and the source must stand in for the
# precompiled header's bytes, which differ each time that it is made.
target_precompile_headers(clearway_plugin PRIVATE [["plugin/precompiled.h"]])
configure_file(precompiled.h CMakeFiles/clearway_plugin.dir/cmake_pch.hxx.gch.sum COPYONLY)
