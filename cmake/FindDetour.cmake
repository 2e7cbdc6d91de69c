# Recast Navigation's Detour and DetourCrowd, as the target Detour::Crowd. Debian's package has no CMake files.
find_path(Detour_INCLUDE_DIR DetourCrowd.h PATH_SUFFIXES recastnavigation)
find_library(Detour_LIBRARY Detour)
find_library(Detour_CROWD_LIBRARY DetourCrowd)

include(FindPackageHandleStandardArgs)
find_package_handle_standard_args(Detour REQUIRED_VARS Detour_CROWD_LIBRARY Detour_LIBRARY Detour_INCLUDE_DIR)

if(Detour_FOUND AND NOT TARGET Detour::Crowd)
    add_library(Detour::Crowd INTERFACE IMPORTED)
    target_include_directories(Detour::Crowd INTERFACE "${Detour_INCLUDE_DIR}")
    target_link_libraries(Detour::Crowd INTERFACE "${Detour_CROWD_LIBRARY}" "${Detour_LIBRARY}")
endif()
