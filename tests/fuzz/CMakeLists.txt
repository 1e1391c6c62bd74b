# NAME_fuzzer.cpp becomes the libFuzzer program fuzz_NAME, linked with the stages that it needs.
function(simile_fuzzer name)
  add_executable(fuzz_${name} EXCLUDE_FROM_ALL ${name}_fuzzer.cpp)
  target_link_libraries(fuzz_${name} PRIVATE ${ARGN})
  target_link_options(fuzz_${name} PRIVATE -fsanitize=fuzzer)
endfunction()

simile_fuzzer(parser simile_syntax)
simile_fuzzer(elaborator simile_elab)
simile_fuzzer(lex simile_lex simile_syntax)
simile_fuzzer(yacc simile_yacc simile_syntax)
simile_fuzzer(assembler simile_bytecode)
simile_fuzzer(reader simile_bytecode)
