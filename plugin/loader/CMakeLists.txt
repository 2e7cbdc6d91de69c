# The plain C++ plugin. It must load in any QGIS, to say whether the library fits, and so it names no release's files.
add_library(clearway_loader MODULE native_loader.cpp)
target_compile_definitions(clearway_loader PRIVATE CLEARWAY_LIBRARY="clearway_native${CMAKE_SHARED_MODULE_SUFFIX}")
set_target_properties(clearway_loader PROPERTIES PREFIX "" LIBRARY_OUTPUT_DIRECTORY "$<1:${PROJECT_BINARY_DIR}/plugins>")
clearway_warnings(clearway_loader)

if(WIN32)
    target_link_libraries(clearway_loader PRIVATE QGIS::QGIS)
else()
    # Not even Qt is named. Under another Qt it then fails to load, and brings no second one in.
    target_include_directories(clearway_loader SYSTEM PRIVATE $<TARGET_PROPERTY:QGIS::QGIS,INTERFACE_INCLUDE_DIRECTORIES>)
    target_link_options(clearway_loader PRIVATE $<TARGET_PROPERTY:QGIS::QGIS,INTERFACE_LINK_OPTIONS>)
endif()
