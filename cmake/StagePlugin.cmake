# The target `clearway`: the native library with the resources in it, its loader and its metadata, in plugins/clearway.
if(CLEARWAY_QGIS_HEADERS)
    add_custom_target(clearway)
    add_dependencies(clearway clearway_loader clearway_plugin clearway_ui)
    return()
endif()

# The loader warns outside these releases. `./clearway hosts layouts` checks each series from its first to its last.
file(STRINGS scripts/hosts/releases.txt checked REGEX "^[0-9]")
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS scripts/hosts/releases.txt)
string(REGEX MATCH "^[0-9]+\\.[0-9]+" QGIS_SERIES "${QGIS_VERSION}")
list(TRANSFORM checked REPLACE " .*" "")
list(FILTER checked INCLUDE REGEX "^${QGIS_SERIES}\\.")
if(NOT QGIS_VERSION IN_LIST checked)
    set(checked ${QGIS_VERSION})
endif()
list(JOIN checked " " QGIS_CHECKED)

set(stage "${PROJECT_BINARY_DIR}/plugins/clearway")
configure_file(metadata.txt "${stage}/metadata.txt" @ONLY)
configure_file(plugin/loader/__init__.py "${stage}/__init__.py" COPYONLY)
configure_file(resources/icons/clearway.svg "${stage}/clearway.svg" COPYONLY)

# Writes NAME.qrc, which holds a folder's files under :/NAME.
function(clearway_embed name folder)
    file(GLOB_RECURSE files CONFIGURE_DEPENDS RELATIVE "${folder}" "${folder}/*")
    list(FILTER files EXCLUDE REGEX "(-wal|-shm|\\.copc\\.laz|\\.aux\\.xml|~)$|/clearway/") # left by opening a sample
    list(TRANSFORM files REPLACE "(.+)" "<file alias=\"\\1\">${folder}/\\1</file>")
    list(JOIN files "\n" files)
    file(CONFIGURE OUTPUT ${name}.qrc CONTENT "<RCC><qresource prefix=\"/${name}\">\n${files}\n</qresource></RCC>\n")
endfunction()
clearway_embed(clearway "${PROJECT_SOURCE_DIR}/resources")
clearway_embed(clearway_samples "${PROJECT_SOURCE_DIR}/sample_projects")

add_library(clearway MODULE "${PROJECT_BINARY_DIR}/clearway.qrc" "${PROJECT_BINARY_DIR}/clearway_samples.qrc")
target_link_libraries(clearway PRIVATE clearway_ui clearway_plugin)
add_dependencies(clearway clearway_loader)
if(TARGET clearway_laz)
    add_dependencies(clearway clearway_laz)
endif()
# The generator expression keeps a multi-configuration build from adding a folder.
set_target_properties(clearway PROPERTIES AUTORCC ON PREFIX "" OUTPUT_NAME clearway_native
                                          LIBRARY_OUTPUT_DIRECTORY "$<1:${stage}>" BUILD_RPATH "$ORIGIN")
