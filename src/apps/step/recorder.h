// Makes a trace's rows as the machine takes its steps.
#pragma once

#include <memory>
#include <string>
#include <unordered_map>
#include <vector>

#include "apps/step/capture.h"
#include "apps/step/narrator.h"

namespace simile::step {

class Recorder : public Observer {
 public:
  // The declarations must have been evaluated.
  Recorder(const Code& code, const Machine& machine, Capture& capture, Trace& trace);

  // Call it before the machine starts on the expression.
  void start(core::ExpId exp);
  void step(const Step& step) override;
  void leaves_library(Departure departure, const Value& value) override;

  // Adds a last row, for the machine's state.
  void finish(std::string_view words);
  // Ends the trace in the middle of a step that could not be completed.
  void break_off();

 private:
  // A row stays open until the next one is known.
  struct OpenRow {
    OpenRow(Recorder& recorder, Names first_names);

    Names names;
    Reader reader;
    Narrator narrator;
    Row row;
    bool is_step = true;
    std::optional<std::size_t> call_base;
  };
  struct OpenCall {
    std::size_t row;
    std::size_t base;
  };

  void open_row(const Step* step);
  void close_row(const Names& next);
  void end_calls(std::size_t returned_to);
  std::vector<std::size_t> keep(const std::vector<Term>& facts, const Names& names);

  const Code& code_;
  const Machine& machine_;
  Capture& capture_;
  Trace& trace_;
  const Fixities& fixities_;
  Labels labels_;
  std::unique_ptr<OpenRow> open_;
  std::size_t base_ = 0;  // That of the last step.
  std::vector<OpenCall> calls_;
  std::unordered_map<std::string, std::size_t> known_facts_;
};

}  // namespace simile::step
