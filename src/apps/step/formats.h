// The ways to show a trace.
#pragma once

#include <cstddef>
#include <span>
#include <string>

#include "apps/step/trace.h"

namespace simile::step {

struct Terminal {
  std::size_t width = 100;
  std::size_t height = SIZE_MAX;
  bool has_colour = false;
};

// Standard output's size, or `COLUMNS`. Whether to use colour is the caller's to say.
Terminal measure_terminal(bool has_colour);

std::string table(const Trace& trace, const Terminal& terminal);
// Only the targets, joined by `==>`.
std::string derivation(const Trace& trace, const Terminal& terminal);
std::string markdown(const Trace& trace);
std::string json(const Trace& trace);
std::string html(const Trace& trace);

// One row, with its parts under one another.
std::string card(const Trace& trace, std::size_t row, const Terminal& terminal);
// Shows a card at a time, and takes keys from standard input, until it is told to quit.
void browse(const Trace& trace, bool has_colour);

// These give a line for each trace, and then say which is the shortest.
std::string comparison_table(std::span<const Trace> traces, const Terminal& terminal);
std::string comparison_markdown(std::span<const Trace> traces);
std::string comparison_json(std::span<const Trace> traces);

}  // namespace simile::step
