// The C functions that lib/internal/system/interactive.sml calls.
#include <algorithm>
#include <cfenv>
#include <cstdlib>

#include "apps/repl/top_level.h"
#include "driver/large_stack.h"
#include "runtime/export.h"

namespace simile::repl {
namespace {

// A process runs one program, and a C function has no other way to find its top level.
TopLevel* served = nullptr;
int (*report_failure)() = nullptr;

// Runs the compiler from inside the program. That may have changed the rounding mode, and a C++
// exception cannot unwind its frames.
void in_compiler(const std::function<void()>& work) {
  const int rounding = std::fegetround();
  std::fesetround(FE_TONEAREST);
  try {
    driver::on_large_stack(work);
  } catch (const std::exception&) {
    std::_Exit(report_failure());
  }
  std::fesetround(rounding);
}

}  // namespace

void serve(TopLevel& top_level, int (*report_current_exception)()) {
  served = &top_level;
  report_failure = report_current_exception;
}

SIMILE_EXPORT std::int64_t simile_input_open(const char* path, std::int64_t length) {
  return index_of(served->open(std::string(path, length)));
}

SIMILE_EXPORT std::int64_t simile_input_next(std::int64_t source) {
  std::int64_t input = 0;
  in_compiler([&] { input = served->next(id_at<TopLevel::SourceId>(source)); });
  return input;
}

SIMILE_EXPORT void* simile_input_code(std::int64_t input) {
  void* closure = nullptr;
  in_compiler([&] { closure = served->closure(id_at<TopLevel::InputId>(input)); });
  return closure;
}

SIMILE_EXPORT void simile_input_done(std::int64_t input, abi::Word values, std::int64_t depth,
                                     std::int64_t length, std::int64_t string_length,
                                     std::int64_t width) {
  in_compiler([&] {
    served->accept(id_at<TopLevel::InputId>(input), values, {depth, length, string_length, width});
  });
}

SIMILE_EXPORT void simile_input_configure(std::int32_t is_lazy, std::int32_t is_successor_ml,
                                          std::int32_t nonexhaustive_bind,
                                          std::int32_t nonexhaustive_match,
                                          std::int32_t redundant_match) {
  using syntax::Report;
  served->configure({is_lazy != 0, is_successor_ml != 0, static_cast<Report>(nonexhaustive_bind),
                     static_cast<Report>(nonexhaustive_match),
                     static_cast<Report>(redundant_match)});
}

// An empty folder cancels the anchor.
SIMILE_EXPORT void simile_input_anchor(const char* name, std::int64_t name_length,
                                       const char* folder, std::int64_t length) {
  auto& variables = served->options().paths.variables;
  variables.erase(std::string(name, name_length));
  if (length > 0) variables.emplace(std::string(name, name_length), std::string(folder, length));
}

SIMILE_EXPORT void simile_input_forget_projects() { served->forget_projects(); }

SIMILE_EXPORT void simile_input_divert(std::int32_t is_diverted) {
  served->divert(is_diverted != 0);
}

SIMILE_EXPORT void simile_input_show(abi::Word ref, std::int64_t type) {
  in_compiler([&] { served->show(ref, id_at<mono::Type>(type)); });
}

SIMILE_EXPORT std::int64_t simile_input_text_length() { return std::ssize(served->pending_text()); }

SIMILE_EXPORT void simile_input_take_text(char* buffer) {
  std::ranges::copy(std::exchange(served->pending_text(), {}), buffer);
}

SIMILE_EXPORT void simile_input_calls_compiler(std::int64_t input) {
  served->note_compiler_call(id_at<TopLevel::InputId>(input));
}

SIMILE_EXPORT std::int32_t simile_input_write_image(const char* path, std::int64_t length,
                                                    std::int64_t input) {
  bool is_written = false;
  in_compiler([&] {
    is_written = served->write_image(std::string(path, length), id_at<TopLevel::InputId>(input));
  });
  return is_written ? 1 : 0;
}

SIMILE_EXPORT void simile_input_abandon() { served->abandon(); }

SIMILE_EXPORT std::int32_t simile_input_has_failed() { return served->has_failed() ? 1 : 0; }

}  // namespace simile::repl
