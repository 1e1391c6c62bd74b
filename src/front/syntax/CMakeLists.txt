simile_stage(syntax simile_support)
# Clang 14 takes its `using enum` and the parser's for a repeated declaration.
set_source_files_properties(lexer.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
