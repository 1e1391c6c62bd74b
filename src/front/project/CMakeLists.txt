simile_stage(project simile_elab)
