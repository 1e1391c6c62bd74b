#include "apps/step/recorder.h"

#include <algorithm>

#include "apps/step/printer.h"

namespace simile::step {
namespace {

// Leaves only the first part of each term that repeats its others. Returns whether there was one.
bool drop_repeated_code(Term& term) {
  bool has_dropped = term.repeats_rest;
  if (term.repeats_rest) {
    term.parts.resize(1);
    term.parts.resize(term.kind == Term::Kind::If ? 3 : 2, Term::ellipsis());
  }
  for (Term& part : term.parts) has_dropped |= drop_repeated_code(part);
  return has_dropped;
}

}  // namespace

Recorder::OpenRow::OpenRow(Recorder& recorder, Names first_names)
    : names(std::move(first_names)),
      reader(recorder.code_, recorder.machine_, recorder.labels_, names),
      narrator(recorder.code_, recorder.machine_, reader, names, recorder.fixities_) {}

Recorder::Recorder(const Code& code, const Machine& machine, Capture& capture, Trace& trace)
    : code_(code),
      machine_(machine),
      capture_(capture),
      trace_(trace),
      fixities_(code.subject.fixities) {
  for (const core::ExpId id : code.program.exps.ids()) {
    const core::VarId var = code.variable_of(id);
    if (var == kNone<core::VarId> || !code.is_visible(id) || !code.is_librarys(var)) continue;
    const Binding* binding = machine.globals().find(var, nullptr);
    if (binding != nullptr && keeps_name(code, id, *binding)) {
      labels_.library_values.emplace(binding->value.object, id);
    }
  }
  labels_.library_values.erase(nullptr);
}

// The machine will have moved on by its first step, and a value does not know how it was spelt. So
// the names start from a row that is not shown.
void Recorder::start(core::ExpId exp) {
  open_ = std::make_unique<OpenRow>(*this, Names());
  open_->reader.expression(exp);
  open_->names.settle();
  open_->is_step = false;
}

void Recorder::step(const Step& step) {
  open_row(&step);
  open_->narrator.step(step);
  if (step.kind == Step::Kind::Call || step.kind == Step::Kind::Library) {
    open_->call_base = step.base;
  }
}

void Recorder::leaves_library(Departure departure, const Value& value) {
  if (departure == Departure::Forces) {
    open_->is_step = false;
    return;
  }
  open_->row.output += capture_.take();
  open_->narrator.leaves_library(departure, value, open_->row.output);
}

void Recorder::finish(std::string_view words) {
  open_row(nullptr);
  end_calls(0);
  open_->row.action = {{std::string(words)}};
  open_->row.over = trace_.rows.size();
  trace_.rows.push_back(std::move(open_->row));
}

void Recorder::break_off() {
  if (open_->is_step) {
    open_->row.output += capture_.take();
    open_->narrator.leaves_library(Departure::Returns, Value::unit(), open_->row.output);
    close_row(Names());
  }
  if (trace_.rows.empty()) return;
  for (const OpenCall& call : calls_) trace_.rows[call.row].over = trace_.rows.size() - 1;
  trace_.rows.back().over = trace_.rows.size() - 1;
}

void Recorder::open_row(const Step* step) {
  auto next = std::make_unique<OpenRow>(*this, Names::following(open_->names));
  Term target = next->reader.target(step, step != nullptr ? std::min(base_, step->returned_to) : 0);
  if (step != nullptr) base_ = step->base;
  const Reader::Facts facts = next->reader.facts();
  next->names.settle();
  next->row.target = print(target, next->names, fixities_);
  if (code_.subject.substitutes && drop_repeated_code(target))
    next->row.short_target = print(target, next->names, fixities_);
  next->row.knowledge = keep(facts.knowledge, next->names);
  for (const std::size_t place : facts.used) next->row.used.push_back(next->row.knowledge[place]);
  next->row.store = keep(facts.store, next->names);
  if (open_->is_step) close_row(next->names);
  if (step != nullptr) end_calls(step->returned_to);
  open_ = std::move(next);
}

void Recorder::close_row(const Names& next) {
  if (open_->call_base) calls_.push_back({trace_.rows.size(), *open_->call_base});
  open_->row.action = open_->narrator.finish(next);
  open_->row.over = trace_.rows.size() + 1;
  trace_.output += open_->row.output;
  trace_.rows.push_back(std::move(open_->row));
}

// A call is done once the frame under it has been given its result.
void Recorder::end_calls(std::size_t returned_to) {
  for (; !calls_.empty() && calls_.back().base >= returned_to; calls_.pop_back()) {
    trace_.rows[calls_.back().row].over = trace_.rows.size();
  }
}

std::vector<std::size_t> Recorder::keep(const std::vector<Term>& facts, const Names& names) {
  std::vector<std::size_t> indices;
  for (const Term& fact : facts) {
    pretty::Document document = print(fact, names, fixities_);
    const auto [entry, is_new] = known_facts_.emplace(one_line(document), trace_.facts.size());
    if (is_new) trace_.facts.push_back(std::move(document));
    indices.push_back(entry->second);
  }
  return indices;
}

}  // namespace simile::step
