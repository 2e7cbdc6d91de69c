clearway_qgis_objects(clearway_ui)
target_link_libraries(clearway_ui PUBLIC clearway_plugin)
target_precompile_headers(clearway_ui REUSE_FROM clearway_plugin)

# QGIS can be built without its 3D view. The dock then says so.
if(NOT CLEARWAY_QGIS_HEADERS)
    find_library(QGIS_3D_LIBRARY qgis_3d)
    find_package(Qt${QGIS_QT_MAJOR} QUIET COMPONENTS 3DCore 3DInput 3DRender)
    if(QGIS_3D_LIBRARY AND TARGET Qt${QGIS_QT_MAJOR}::3DRender)
        target_link_libraries(clearway_ui PUBLIC "$<$<BOOL:${WIN32}>:${QGIS_3D_LIBRARY}>" Qt${QGIS_QT_MAJOR}::3DInput
                                                 Qt${QGIS_QT_MAJOR}::3DRender)
        set_source_files_properties(results/solid_view.cpp PROPERTIES COMPILE_DEFINITIONS CLEARWAY_WITH_3D)
    endif()
endif()
