find_library(EDIT_LIBRARY edit REQUIRED)
simile_stage(repl simile_driver simile_step ${EDIT_LIBRARY})
