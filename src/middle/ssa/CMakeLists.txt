simile_stage(ssa simile_support)
