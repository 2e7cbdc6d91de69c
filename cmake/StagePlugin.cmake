# The target `clearway`: the native library with the resources in it, its loader and its metadata, in plugins/clearway.
if(CLEARWAY_QGIS_HEADERS)
    add_custom_target(clearway)
    add_dependencies(clearway clearway_plugin clearway_ui)
    return()
endif()

set(stage "${PROJECT_BINARY_DIR}/plugins/clearway")
configure_file(metadata.txt "${stage}/metadata.txt" @ONLY)
configure_file(plugin/loader/__init__.py "${stage}/__init__.py" COPYONLY)
configure_file(resources/icons/clearway.svg "${stage}/clearway.svg" COPYONLY)

file(GLOB_RECURSE resources CONFIGURE_DEPENDS RELATIVE "${PROJECT_SOURCE_DIR}/resources" resources/*)
list(TRANSFORM resources REPLACE "(.+)" "<file alias=\"\\1\">${PROJECT_SOURCE_DIR}/resources/\\1</file>")
list(JOIN resources "\n" resources)
file(CONFIGURE OUTPUT resources.qrc CONTENT "<RCC><qresource prefix=\"/clearway\">\n${resources}\n</qresource></RCC>\n")

add_library(clearway MODULE "${PROJECT_BINARY_DIR}/resources.qrc")
target_link_libraries(clearway PRIVATE clearway_ui clearway_plugin)
# The generator expression keeps a multi-configuration build from adding a folder.
set_target_properties(clearway PROPERTIES AUTORCC ON PREFIX "" OUTPUT_NAME clearway_native
                                          LIBRARY_OUTPUT_DIRECTORY "$<1:${stage}>" BUILD_RPATH "$ORIGIN")
