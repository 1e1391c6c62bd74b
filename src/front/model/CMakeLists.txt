simile_stage(model simile_elab)
