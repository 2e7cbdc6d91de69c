# Run at install time: copies into `folder` the libraries of `plugin` and `programs` that QGIS does not bring.
# On Windows it looks for them in `dll_folders`.
if(POLICY CMP0207)
    cmake_policy(SET CMP0207 NEW) # or it warns of each path with a doubled slash
endif()

# By name, and not by what the builder's QGIS happens to need: the user's may need less. docs/contributing/third-party.md
# gives the licence of each.
set(bundled "(^|/)(lib)?(box2d|gmp|hwy|lazperf|mpfr|tbb)")
set(wanted_by "")
if(programs)
    set(wanted_by EXECUTABLES ${programs})
endif()
file(GET_RUNTIME_DEPENDENCIES MODULES "${plugin}" ${wanted_by} DIRECTORIES ${dll_folders}
     PRE_INCLUDE_REGEXES "${bundled}" PRE_EXCLUDE_REGEXES "."
     RESOLVED_DEPENDENCIES_VAR libraries)
foreach(library IN LISTS libraries)
    cmake_path(GET library FILENAME name)
    file(REAL_PATH "${library}" file)
    file(COPY_FILE "${file}" "${folder}/${name}")
endforeach()

if(plugin MATCHES "\\.so$" AND NOT CMAKE_HOST_APPLE)
    # A folder of the builder's must not come before the host's libraries.
    foreach(built IN LISTS plugin programs)
        cmake_path(GET built FILENAME name)
        file(RPATH_SET FILE "${folder}/${name}" NEW_RPATH "$ORIGIN")
    endforeach()
endif()
