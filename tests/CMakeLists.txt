find_package(GTest REQUIRED)
find_library(RAPIDCHECK_LIBRARY rapidcheck REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS unit/*.cpp)
get_property(stages GLOBAL PROPERTY simile_stages)
list(REMOVE_ITEM stages simile_driver)  # tests/cli covers it.
add_executable(simile_unit_tests EXCLUDE_FROM_ALL ${sources})
target_compile_definitions(simile_unit_tests PRIVATE $<TARGET_PROPERTY:simile_driver,INTERFACE_COMPILE_DEFINITIONS>)
target_compile_options(simile_unit_tests PRIVATE -O0)  # Test macros take long to optimise.
target_link_libraries(simile_unit_tests PRIVATE GTest::gtest_main ${stages} ${RAPIDCHECK_LIBRARY})
# Test programs import these functions as their own C.
target_link_options(simile_unit_tests PRIVATE "LINKER:--export-dynamic-symbol=simile_test_*")

add_test(NAME build_unit_tests
         COMMAND ${CMAKE_COMMAND} --build ${PROJECT_BINARY_DIR} --target simile_unit_tests)
add_test(NAME tests COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/run --simile ${PROJECT_BINARY_DIR}/simile)
set_tests_properties(build_unit_tests PROPERTIES FIXTURES_SETUP unit_tests)
set_tests_properties(tests PROPERTIES FIXTURES_REQUIRED unit_tests)
