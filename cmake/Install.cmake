# `cmake --install` gives a plain C++ plugin. Its component `zip`, on request, gives the folder for "Install from ZIP".
if(CLEARWAY_QGIS_HEADERS)
    return()
endif()

cmake_path(GET QGIS_CORE_LIBRARY PARENT_PATH qgis_library_folder)
if(NOT CMAKE_INSTALL_PREFIX)
    cmake_path(GET qgis_library_folder PARENT_PATH CMAKE_INSTALL_PREFIX)
endif()
set(CLEARWAY_INSTALL_DIR "" CACHE PATH "Where QGIS looks for C++ plugins, if not in lib/qgis/plugins under the prefix")
set(plugin_folder "${CLEARWAY_INSTALL_DIR}")
if(NOT plugin_folder)
    cmake_path(GET qgis_library_folder FILENAME lib)
    set(plugin_folder "${lib}/qgis/plugins")
endif()

set_target_properties(clearway PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON)
install(TARGETS clearway_loader LIBRARY DESTINATION "${plugin_folder}")
install(TARGETS clearway LIBRARY DESTINATION "${plugin_folder}/clearway")
set(programs "")
if(TARGET clearway_laz)
    set(programs "$<TARGET_FILE:clearway_laz>")
    set_target_properties(clearway_laz PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON)
    install(TARGETS clearway_laz RUNTIME DESTINATION "${plugin_folder}/clearway")
endif()
install(FILES "${stage}/metadata.txt" "${stage}/clearway.svg" DESTINATION "${plugin_folder}/clearway")

string(TOLOWER "qgis-${QGIS_SERIES}-qt${QGIS_QT_MAJOR}-${CMAKE_SYSTEM_NAME}-${CMAKE_SYSTEM_PROCESSOR}" host)
file(CONFIGURE OUTPUT zip_name.txt CONTENT "clearway-${PROJECT_VERSION}-${host}.zip\n")

set(into_zip DESTINATION clearway COMPONENT zip EXCLUDE_FROM_ALL)
install(FILES "$<TARGET_FILE:clearway>" "${stage}/metadata.txt" "${stage}/__init__.py" "${stage}/clearway.svg" LICENSE
              README.md ${into_zip})
install(PROGRAMS ${programs} ${into_zip})
install(DIRECTORY docs licences ${into_zip})
install(FILES docs/contributing/third-party.md RENAME README.md DESTINATION clearway/licences COMPONENT zip EXCLUDE_FROM_ALL)
install(FILES sample_projects/README.md DESTINATION clearway/sample_projects COMPONENT zip EXCLUDE_FROM_ALL)

# Windows keeps a library in `bin`, and what is linked against in `lib`.
set(dll_folders ${CMAKE_PREFIX_PATH})
list(TRANSFORM dll_folders APPEND /bin)
install(CODE "
    set(folder \"\$ENV{DESTDIR}\${CMAKE_INSTALL_PREFIX}/clearway\")
    set(plugin [[$<TARGET_FILE:clearway>]])
    set(programs [[${programs}]])
    set(dll_folders [[${dll_folders}]])
    include([[${PROJECT_SOURCE_DIR}/cmake/BundleLibraries.cmake]])" COMPONENT zip EXCLUDE_FROM_ALL)
