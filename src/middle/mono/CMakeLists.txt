simile_stage(mono simile_core simile_ssa ${GMP_LIBRARY})
