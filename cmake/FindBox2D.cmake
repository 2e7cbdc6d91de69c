# Box2D 2.4, as the target Box2D::Box2D. Its own CMake files are not used: they fix the library's folder.
find_path(Box2D_INCLUDE_DIR box2d/b2_world.h)
find_library(Box2D_LIBRARY box2d)

include(FindPackageHandleStandardArgs)
find_package_handle_standard_args(Box2D REQUIRED_VARS Box2D_LIBRARY Box2D_INCLUDE_DIR)

if(Box2D_FOUND AND NOT TARGET Box2D::Box2D)
    add_library(Box2D::Box2D UNKNOWN IMPORTED GLOBAL)
    set_target_properties(Box2D::Box2D PROPERTIES IMPORTED_LOCATION "${Box2D_LIBRARY}"
                                                  INTERFACE_INCLUDE_DIRECTORIES "${Box2D_INCLUDE_DIR}")
endif()
