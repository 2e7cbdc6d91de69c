# Installs Clearway from BUILD under FOLDER, and runs a SUITE of the plugin SESSION in the desktop QGIS, in a profile made there.
set(screen "")
set(needed "${QGIS}")
if(CMAKE_HOST_UNIX AND NOT CMAKE_HOST_APPLE)
    set(screen xvfb-run --auto-servernum "--server-args=-screen 0 1500x950x24")
    list(APPEND needed Xvfb xvfb-run xauth)
    set(ENV{QT_QPA_PLATFORM} xcb)
endif()
foreach(program IN LISTS needed)
    unset(found)
    find_program(found "${program}" NO_CACHE)
    if(NOT found)
        message("Skipped, because the desktop cannot be started without ${program}.")
        return()
    endif()
endforeach()

file(REMOVE_RECURSE "${FOLDER}")
set(ENV{DESTDIR} "${FOLDER}/installed")
execute_process(COMMAND "${CMAKE_COMMAND}" --install "${BUILD}" COMMAND_ERROR_IS_FATAL ANY)
file(GLOB_RECURSE loader "${FOLDER}/installed/*clearway_loader.*")
get_filename_component(plugins "${loader}" DIRECTORY)
file(COPY "${SESSION}" DESTINATION "${plugins}")

file(READ "${plugins}/clearway/metadata.txt" metadata)
if(SUITE STREQUAL Misfit)
    string(REGEX REPLACE "builtFor=QGIS [0-9.]+" "builtFor=QGIS 3.38" metadata "${metadata}")
elseif(SUITE STREQUAL Unchecked)
    string(REGEX REPLACE "(checkedIn=[0-9]+\\.[0-9]+)[^\n]*" "\\1.99" metadata "${metadata}")
endif()
file(WRITE "${plugins}/clearway/metadata.txt" "${metadata}")

file(READ "${CMAKE_CURRENT_LIST_DIR}/../../scripts/profile.ini" settings)
foreach(major 3 4)
    file(WRITE "${FOLDER}/profiles/default/QGIS/QGIS${major}.ini" "${settings}
[plugins]
searchPathsForPlugins=\"${plugins}\"

[Plugins]
clearway_loader=true
native_session=true
")
endforeach()

unset(ENV{QGIS_PLUGINPATH}) # or the Python loader would bring in the built Clearway too
set(ENV{GTEST_FILTER} "${SUITE}.*")
set(ENV{QGIS_CUSTOM_CONFIG_PATH} "${FOLDER}")
execute_process(COMMAND ${screen} "${QGIS}" --nologo --noversioncheck --profiles-path "${FOLDER}"
                WORKING_DIRECTORY "${FOLDER}" TIMEOUT 900 COMMAND_ERROR_IS_FATAL ANY)
if(NOT EXISTS "${FOLDER}/passed") # QGIS ends with 0 whatever the tests found
    message(FATAL_ERROR "The tests failed.")
endif()
