# Files in and out, with no Qt and no QGIS.
find_package(GDAL REQUIRED CONFIG)
# Older releases of GDAL answer a request for a version only with that same minor version.
if(GDAL_VERSION VERSION_LESS 3.6)
    message(FATAL_ERROR "Clearway needs GDAL 3.6 or later, and found ${GDAL_VERSION}")
endif()
find_package(SQLite3 REQUIRED)
if(NOT TARGET SQLite3::SQLite3) # its name from CMake 4.3
    add_library(SQLite3::SQLite3 ALIAS SQLite::SQLite3)
endif()

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_library(clearway_io STATIC ${sources})
target_link_libraries(clearway_io PUBLIC clearway_prepare)
clearway_warnings(clearway_io)

# Both are the copies that QGIS has loaded, whatever their release.
if(WIN32)
    target_link_libraries(clearway_io PUBLIC GDAL::GDAL PRIVATE SQLite3::SQLite3 delayimp)
    # See host_gdal.cpp.
    target_link_options(clearway_io INTERFACE /DELAYLOAD:$<TARGET_FILE_NAME:GDAL::GDAL> /INCLUDE:__pfnDliNotifyHook2)
else()
    get_target_property(gdal_headers GDAL::GDAL INTERFACE_INCLUDE_DIRECTORIES)
    target_include_directories(clearway_io SYSTEM PUBLIC ${gdal_headers} PRIVATE ${SQLite3_INCLUDE_DIRS})
endif()
