# The packaging finds a program's DLLs in the given folders, and takes none of the system's.
set(CMAKE_GET_RUNTIME_DEPENDENCIES_PLATFORM windows+pe)
set(CMAKE_GET_RUNTIME_DEPENDENCIES_TOOL objdump)
set(folder "${CMAKE_CURRENT_BINARY_DIR}/bundle")
file(REMOVE_RECURSE "${folder}")
file(MAKE_DIRECTORY "${folder}")
include("${CMAKE_CURRENT_LIST_DIR}/../../cmake/BundleLibraries.cmake")

file(GLOB copied RELATIVE "${folder}" "${folder}/*")
if(NOT copied STREQUAL "libtbb12.dll")
    message(FATAL_ERROR "Bundled: ${copied}")
endif()
