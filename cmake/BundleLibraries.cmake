# Run at install time: copies beside the plugin each library that it needs and QGIS does not bring.
if(POLICY CMP0207)
    cmake_policy(SET CMP0207 NEW) # or it warns of each path with a doubled slash
endif()
set(folder "${CMAKE_INSTALL_PREFIX}/clearway")
list(FILTER qgis_libraries INCLUDE REGEX "/")

function(needed_by result)
    file(GET_RUNTIME_DEPENDENCIES LIBRARIES ${ARGN} RESOLVED_DEPENDENCIES_VAR found UNRESOLVED_DEPENDENCIES_VAR missing
                                  CONFLICTING_DEPENDENCIES_PREFIX twice)
    set(${result} ${found} PARENT_SCOPE)
endfunction()

needed_by(of_plugin "${built}")
needed_by(of_qgis ${qgis_libraries})
list(TRANSFORM of_qgis REPLACE ".*/" "")
foreach(library IN LISTS of_plugin)
    get_filename_component(name "${library}" NAME)
    if(NOT name IN_LIST of_qgis AND NOT name MATCHES "qgis_")
        file(REAL_PATH "${library}" file)
        file(COPY_FILE "${file}" "${folder}/${name}")
    endif()
endforeach()

if(CMAKE_HOST_SYSTEM_NAME STREQUAL Linux)
    # A folder of the builder's must not come before the host's libraries.
    get_filename_component(name "${built}" NAME)
    file(RPATH_SET FILE "${folder}/${name}" NEW_RPATH "$ORIGIN")
endif()
