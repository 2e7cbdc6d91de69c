set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_CXX_VISIBILITY_PRESET hidden)
set(CMAKE_VISIBILITY_INLINES_HIDDEN ON)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

if(WIN32)
    # QGIS's headers use M_PI, and windows.h would define min and max.
    add_compile_definitions(_USE_MATH_DEFINES NOMINMAX WIN32_LEAN_AND_MEAN)
    # CGAL's templates outgrow an ordinary object file.
    add_compile_options($<IF:$<BOOL:${MSVC}>,/bigobj,-Wa$<COMMA>-mbig-obj>)
endif()
if(MSVC)
    # OSGeo4W may hold an older C++ runtime than the compiler's, where a constexpr mutex crashes at its first lock.
    add_compile_definitions(_DISABLE_CONSTEXPR_MUTEX_CONSTRUCTOR)
    add_compile_options(/utf-8 /permissive- /Zc:__cplusplus)
else()
    # Fused multiply-adds round differently, and a seed must give one result on every processor.
    add_compile_options(-ffp-contract=off -fno-math-errno)
endif()

if(CLEARWAY_SANITIZE)
    add_compile_options(-O1 -g1 -fsanitize=address,undefined -fno-sanitize-recover=all -D_GLIBCXX_ASSERTIONS)
    add_link_options(-fsanitize=address,undefined)
endif()
if(CLEARWAY_SANITIZE_THREADS)
    add_compile_options(-O1 -g1 -fsanitize=thread)
    add_link_options(-fsanitize=thread)
endif()

function(clearway_warnings target)
    if(MSVC)
        target_compile_options(${target} PRIVATE /W4 $<$<BOOL:${CLEARWAY_WARNINGS_AS_ERRORS}>:/WX>)
    else()
        target_compile_options(${target} PRIVATE -Wall -Wextra -Wpedantic -Wshadow -Wno-missing-field-initializers
                                                 $<$<BOOL:${CLEARWAY_WARNINGS_AS_ERRORS}>:-Werror>)
    endif()
endfunction()
