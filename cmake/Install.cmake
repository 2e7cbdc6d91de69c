# `cmake --install` gives a plain C++ plugin. Its component `zip`, on request, gives the folder for "Install from ZIP".
if(CLEARWAY_QGIS_HEADERS)
    return()
endif()

get_filename_component(qgis_library_folder "${QGIS_CORE_LIBRARY}" DIRECTORY)
set(CLEARWAY_INSTALL_DIR "${qgis_library_folder}/qgis/plugins" CACHE STRING "Where QGIS looks for C++ plugins")
set_target_properties(clearway PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON)
install(TARGETS clearway_loader LIBRARY DESTINATION "${CLEARWAY_INSTALL_DIR}")
install(TARGETS clearway LIBRARY DESTINATION "${CLEARWAY_INSTALL_DIR}/clearway")
install(FILES "${stage}/metadata.txt" "${stage}/clearway.svg" DESTINATION "${CLEARWAY_INSTALL_DIR}/clearway")

string(TOLOWER "qgis-${QGIS_VERSION}-qt${QGIS_QT_MAJOR}-${CMAKE_SYSTEM_NAME}-${CMAKE_SYSTEM_PROCESSOR}" host)
file(CONFIGURE OUTPUT zip_name.txt CONTENT "clearway-${PROJECT_VERSION}-${host}.zip\n")

set(into_zip DESTINATION clearway COMPONENT zip EXCLUDE_FROM_ALL)
install(FILES "$<TARGET_FILE:clearway>" "${stage}/metadata.txt" "${stage}/__init__.py" "${stage}/clearway.svg" LICENSE
        ${into_zip})
install(DIRECTORY sample_projects ${into_zip} REGEX "(-wal|-shm|\\.aux\\.xml|~)$" EXCLUDE)
install(CODE "
    set(built [[$<TARGET_FILE:clearway>]])
    set(qgis_libraries [[${QGIS_GUI_LIBRARY};${QGIS_3D_LIBRARY}]])
    include([[${PROJECT_SOURCE_DIR}/cmake/BundleLibraries.cmake]])" COMPONENT zip EXCLUDE_FROM_ALL)
