# The stored form of a study needs Qt's core, and no QGIS.
find_package(Boost REQUIRED CONFIG)
add_executable(test_store archive_test.cpp "${PROJECT_SOURCE_DIR}/plugin/store/archive.cpp")
target_link_libraries(test_store PRIVATE clearway_study Boost::headers Qt${QGIS_QT_MAJOR}::Core GTest::gtest_main)
target_compile_options(test_store PRIVATE $<$<NOT:$<CXX_COMPILER_ID:MSVC>>:-O0>)
add_test(NAME unit.store COMMAND test_store)
set_tests_properties(unit.store PROPERTIES LABELS unit)
