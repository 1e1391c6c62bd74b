simile_stage(arm64 simile_lir)
