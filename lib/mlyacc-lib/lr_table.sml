structure LrTable : LR_TABLE = PackedLrTable
