simile_stage(passes simile_ssa)
