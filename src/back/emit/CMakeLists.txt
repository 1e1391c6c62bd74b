simile_stage(emit simile_lower simile_regalloc)
