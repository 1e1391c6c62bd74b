#pragma once

// Marks a function named simile_* that ML code calls. It must start its line, where the build
// finds it to make the table of such functions (function_table.cmake).
#define SIMILE_EXPORT extern "C" __attribute__((visibility("default")))
