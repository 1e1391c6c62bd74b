simile_stage(lir simile_ssa)
