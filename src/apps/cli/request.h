// What the commands that compile have in common: their options, and a session made from those.
#pragma once

#include <functional>
#include <optional>
#include <string>

#include "apps/cli/command_line.h"
#include "driver/engine.h"
#include "driver/link.h"
#include "driver/session.h"

namespace simile::cli {

struct Request {
  Request();

  Words files;
  Words option_files;  // The files that options were read from, such as a path map.
  driver::Options options;
  driver::LinkOptions link;
  bool json = false;
  bool no_warnings = false;
  bool time_passes = false;
  std::optional<driver::Engine> chosen_engine;
  std::string (*reword_hint)(std::string) = nullptr;  // For a command with flags of its own.

  driver::Engine engine() const { return chosen_engine.value_or(driver::kDefaultEngine); }
};

// Each of these declares a group of options that fill in the request.

// The format option, and the language options.
void add_source_options(CommandLine& line, Request& request);
// --format, which decides how errors are shown.
void add_format_option(CommandLine& line, Request& request);
// FILE..., and the options that decide how source is read, such as --strict.
void add_language_options(CommandLine& line, Request& request);
// Those options without FILE... and -w.
void add_dialect_options(CommandLine& line, Request& request);
// -O, --skip, --time-passes, and the checking options.
void add_compiler_options(CommandLine& line, Request& request);
// --verify and --basis-dir, which also apply to a command that generates no code.
void add_checking_options(CommandLine& line, Request& request);
// -l, -L and --link.
void add_link_options(CommandLine& line, Request& request, const std::string& help_for_files);
void add_main_option(CommandLine& line, Request& request);
void add_engine_option(CommandLine& line, Request& request, const std::string& help);

// These throw UsageError.
void set_default_type(Request& request, const std::string& type);
void set_default_annotation(Request& request, const std::string& annotation);
void require_pass(const std::string& name);
void require_sources(const Request& request);

// Renders in the format that the request asks for. A warning that it does not want gives no text.
std::string render(const Request& request, Diagnostic diagnostic, const Sources& sources);

// The options for a session that shows its diagnostics on standard error. They refer to `request`,
// which must outlive them.
driver::Options session_options(const Request& request);

// Loads the request's files into a session, on the compiler's stack, and calls `work` with it. Then
// ends the process, with failure unless `work` returned true.
[[noreturn]] void with_sources(const Request& request,
                               const std::function<bool(driver::Session&)>& work);

}  // namespace simile::cli
