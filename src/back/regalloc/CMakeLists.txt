simile_stage(regalloc simile_support)
