# tests/unit/NAME tests core/NAME, and becomes the program test_NAME.
foreach(name base geometry text city prepare collapse routing access crowd behaviour analysis replicate study)
    file(GLOB sources CONFIGURE_DEPENDS ${name}/*.cpp)
    if(sources)
        add_executable(test_${name} ${sources})
        target_link_libraries(test_${name} PRIVATE clearway_${name} GTest::gtest_main)
        # Tests spend their time in the engine, and optimising them would triple the time to compile them.
        target_compile_options(test_${name} PRIVATE $<$<NOT:$<CXX_COMPILER_ID:MSVC>>:-O0>)
        add_test(NAME unit.${name} COMMAND test_${name})
        set_tests_properties(unit.${name} PROPERTIES LABELS unit)
    endif()
endforeach()
