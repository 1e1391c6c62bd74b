// The subcommands, in the order of the help. NAME_command.cpp defines NAME_command, which declares
// its options, parses them, does the work and returns the exit status.
#pragma once

#include "apps/cli/command_line.h"

// X(function, name, summary)
// clang-format off
#define SIMILE_SUBCOMMANDS(X)                                                                      \
  X(run_command, "run", "Compile a program into memory and run it")                                \
  X(repl_command, "repl", "Read, evaluate and print, a declaration at a time")                     \
  X(build_command, "build", "Write a stand-alone executable")                                      \
  X(check_command, "check", "Only look for errors")                                                \
  X(profile_command, "profile", "Run a program, and show where its time and allocation went")      \
  X(step_command, "step", "Show how an expression is evaluated, a step at a time")                 \
  X(emit_command, "emit", "Print an intermediate form")                                            \
  X(compare_command, "compare", "Run a program on each engine, and report the first difference")   \
  X(simplify_command, "simplify", "Print a program with what is known beforehand computed")        \
  X(fmt_command, "fmt", "Format source files")                                                     \
  X(lsp_command, "lsp", "Serve an editor, through the Language Server Protocol")                   \
  X(lex_command, "lex", "Generate a lexer from an ML-Lex specification")                           \
  X(yacc_command, "yacc", "Generate a parser from an ML-Yacc grammar")                             \
  X(asm_command, "asm", "Turn bytecode text into a .smb file")                                     \
  X(disasm_command, "disasm", "Print a .smb file as text")                                         \
  X(bootstrap_command, "bootstrap", "Plan, run or draw a chain of compilers and interpreters")     \
  X(mlton_command, "mlton", "Build from MLton's command line, with its 32-bit defaults")          \
  X(sml_command, "sml", "Start the REPL or an image from SML/NJ's command line")                   \
  X(ml_build_command, "ml-build", "Build an image for `sml @SMLload`, as SML/NJ's ml-build does")
// clang-format on

namespace simile::cli {

#define SIMILE_DECLARATION(function, name, summary) int function(CommandLine& line);
SIMILE_SUBCOMMANDS(SIMILE_DECLARATION)
#undef SIMILE_DECLARATION

}  // namespace simile::cli
