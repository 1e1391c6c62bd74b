simile_stage(simplify simile_format simile_project ${GMP_LIBRARY})
