set(CGAL_DO_NOT_WARN_ABOUT_CMAKE_BUILD_TYPE TRUE)
set(CGAL_DATA_DIR "unused")
find_package(Boost 1.84 REQUIRED CONFIG)
find_package(Box2D MODULE REQUIRED)
find_package(CGAL 5.5 REQUIRED)
find_package(Eigen3 REQUIRED NO_MODULE) # asking for 3.4 would refuse Eigen 5
if(Eigen3_VERSION VERSION_LESS 3.4)
    message(FATAL_ERROR "Clearway needs Eigen 3.4 or later, and found ${Eigen3_VERSION}")
endif()
find_package(GEOS 3.10 REQUIRED CONFIG)
find_package(TBB REQUIRED)

function(clearway_library target sources)
    add_library(${target} STATIC ${sources})
    target_include_directories(${target} PUBLIC "${PROJECT_SOURCE_DIR}")
    target_link_libraries(${target} ${ARGN})
    clearway_warnings(${target})
    # GCC would pair a Vec2's halves by way of memory, and then wait for them.
    target_compile_options(${target} PRIVATE $<$<CXX_COMPILER_ID:GNU>:-fno-tree-slp-vectorize>)
endfunction()

# One library for each folder. Each links only to those before it, and its tests link to it alone.
# The file named after CGAL is a second library, and the two link to each other. CGAL's flag for rounding would slow
# the rest, and stop it being inlined.
function(clearway_core name)
    cmake_parse_arguments(PARSE_ARGV 1 given "" CGAL "")
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${name}/*.cpp)
    list(REMOVE_ITEM sources "${CMAKE_CURRENT_SOURCE_DIR}/${name}/${given_CGAL}")
    clearway_library(clearway_${name} "${sources}" ${given_UNPARSED_ARGUMENTS})
    if(given_CGAL)
        clearway_library(clearway_${name}_cgal ${name}/${given_CGAL} PRIVATE clearway_${name} CGAL::CGAL Eigen3::Eigen)
        target_link_libraries(clearway_${name} PRIVATE clearway_${name}_cgal)
    endif()
endfunction()

clearway_core(base PUBLIC TBB::tbb PRIVATE ${CMAKE_DL_LIBS})
clearway_core(geometry PUBLIC clearway_base PRIVATE GEOS::geos_c hwy::hwy)
clearway_core(text PUBLIC clearway_base)
clearway_core(city PUBLIC clearway_geometry)
clearway_core(prepare PUBLIC clearway_city clearway_text PRIVATE Eigen3::Eigen)
clearway_core(collapse PUBLIC clearway_city PRIVATE hwy::hwy Box2D::Box2D CGAL voronoi.cpp)
clearway_core(routing PUBLIC clearway_city CGAL triangulation.cpp)
clearway_core(access PUBLIC clearway_collapse clearway_routing)
clearway_core(crowd PUBLIC clearway_routing PRIVATE hwy::hwy)
clearway_core(behaviour PUBLIC clearway_crowd)
clearway_core(analysis PUBLIC clearway_crowd Boost::headers CGAL alpha_shape.cpp)
clearway_core(replicate PUBLIC clearway_access clearway_analysis clearway_behaviour)
clearway_core(study PUBLIC clearway_replicate PRIVATE Boost::headers)

# A person's step passes through a dozen files. Other compilers would need the flag on all that link to it.
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND NOT MINGW AND NOT CLEARWAY_SANITIZE AND NOT CLEARWAY_SANITIZE_THREADS)
    set_property(TARGET clearway_routing clearway_crowd PROPERTY INTERPROCEDURAL_OPTIMIZATION ON)
    target_link_options(clearway_routing INTERFACE -flto=auto)
    # GCC's usual limits leave calls in the hot loop.
    set_property(TARGET clearway_routing clearway_crowd APPEND PROPERTY COMPILE_OPTIONS -finline-limit=2000
                 --param=inline-unit-growth=200 --param=large-function-growth=400)
    if(CMAKE_SYSTEM_PROCESSOR STREQUAL "x86_64")
        # Or it copies a vector of AVX-512 in halves, and the next load of the whole has to wait.
        set_property(TARGET clearway_routing clearway_crowd APPEND PROPERTY COMPILE_OPTIONS -mprefer-vector-width=512)
    endif()
endif()

# The engine reads no files, so the fragility table is compiled in.
set(fragility_file "${PROJECT_SOURCE_DIR}/resources/fragility.csv")
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${fragility_file}")
file(READ "${fragility_file}" fragility_table)
file(CONFIGURE OUTPUT generated/fragility_table.inc CONTENT "R\"(@fragility_table@)\"\n" @ONLY)
target_include_directories(clearway_collapse PRIVATE "${CMAKE_CURRENT_BINARY_DIR}/generated")
