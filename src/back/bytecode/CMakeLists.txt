find_path(XXHASH_INCLUDE_DIR xxhash.h REQUIRED)
simile_stage(bytecode simile_ssa)
