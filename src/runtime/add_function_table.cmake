# Adds to `target` the FunctionTable `name` in `namespace`, of the SIMILE_EXPORT functions in the
# remaining arguments. Those files are compiled as part of the table's.
function(simile_function_table target namespace name)
  set(script ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/function_table.cmake)
  set(output ${CMAKE_CURRENT_BINARY_DIR}/${name}.cpp)
  add_custom_command(OUTPUT ${output} DEPENDS ${script} ${ARGN} VERBATIM
                     COMMAND ${CMAKE_COMMAND} -DNAMESPACE=${namespace} -DNAME=${name} -DOUTPUT=${output}
                             "-DSOURCES=${ARGN}" -P ${script})
  set_source_files_properties(${ARGN} PROPERTIES HEADER_FILE_ONLY ON)
  target_sources(${target} PRIVATE ${output})
  set_source_files_properties(${output} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON SKIP_PRECOMPILE_HEADERS ON)
endfunction()
