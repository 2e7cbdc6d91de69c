# The unit tests of the threaded code, under ThreadSanitizer. Other builds have the target only so that it is linted.
file(GLOB sources CONFIGURE_DEPENDS *.cpp ../unit/base/*.cpp)
add_executable(test_races EXCLUDE_FROM_ALL ${sources} ../unit/crowd/scout_test.cpp
               ../unit/study/pinned_results_test.cpp)
target_link_libraries(test_races PRIVATE clearway_study hwy::hwy GTest::gtest)
if(NOT CLEARWAY_SANITIZE_THREADS)
    return()
endif()

target_compile_options(test_races PRIVATE -O0)
target_compile_options(clearway_base PRIVATE "SHELL:-include tests/races/annotated_tbb.h")
# Optimised, or the linker could put an instrumented copy of one of oneTBB's inline functions in the place of its own.
set_source_files_properties(annotated_tbb.cpp PROPERTIES COMPILE_OPTIONS "-fno-sanitize=thread;-O2")

function(clearway_race_test name filter)
    add_test(NAME races.${name} COMMAND test_races --gtest_filter=${filter})
    set_tests_properties(races.${name} PROPERTIES
                         LABELS races
                         ENVIRONMENT "TSAN_OPTIONS=suppressions='${CMAKE_CURRENT_SOURCE_DIR}/suppressions.txt'"
                         FAIL_REGULAR_EXPRESSION "Running 0 tests"
                         ${ARGN})
endfunction()

clearway_race_test(base "-*PinnedResults*:InstructionSets.*:Scout.*:PlantedRace.*")
clearway_race_test(engine "*PinnedResults.*/1") # the second of its numbers of threads, which is 16
clearway_race_test(scout "Scout.*")
# These pass only if the race is reported, which shows that the annotations and suppressions hide none of ours.
foreach(place InAParallelFor InARepeatedLoop InJobs)
    clearway_race_test(planted${place} PlantedRace.${place} PASS_REGULAR_EXPRESSION "data race [^\n]*planted_race_test.cpp")
endforeach()
