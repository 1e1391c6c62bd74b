// The compiler's half of the top level. lib/internal/system/interactive.sml is the other half.
#pragma once

#include <chrono>
#include <cstdint>
#include <deque>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "apps/profile/recording.h"
#include "apps/repl/console.h"
#include "apps/repl/controls.h"
#include "apps/repl/value_printer.h"
#include "driver/open_session.h"

namespace simile::repl {

class TopLevel {
 public:
  enum class SourceId : std::uint32_t {};
  enum class InputId : std::uint32_t {};
  // What `next` returns in place of an input. The library tests for these numbers.
  static constexpr std::int64_t kEnded = -1;
  static constexpr std::int64_t kFailed = -2;

  // Without a console, it only reads `files`, shows no bindings, and stops at the first error.
  TopLevel(driver::OpenSession& session, std::vector<std::string> files, bool has_console);

  // Adds a source for the file that the program has passed to `use`.
  SourceId open(const std::string& path);
  // Compiles the source's next input, and returns its InputId. Source 0 stands for the files of
  // the command line, and then the console.
  std::int64_t next(SourceId source);
  void* closure(InputId input) { return session_.address_of(inputs_[input].code); }
  // Adds and shows the bindings of an input that has run. `values` is what its code returned.
  void accept(InputId input, abi::Word values, PrintLimits limits);
  // After a failure, skips what is left of the line or the files being read.
  void abandon();
  // Whether a file of the command line has failed, in a session that is not at a terminal.
  bool has_failed() const { return has_failed_; }

  // These carry out the settings of Control and CM.
  project::Options& options() { return session_.project_options(); }
  void configure(const Controls& now) {
    apply_changes(std::exchange(controls_, now), now, options());
  }
  void forget_projects() { made_steps_.clear(); }
  void divert(bool is_diverted) { is_diverted_ = is_diverted; }  // To `pending_text`.
  // Adds the contents of a ref to `pending_text`, in full and on one line.
  void show(abi::Word ref, mono::Type type);
  std::string& pending_text() { return pending_text_; }  // It waits for the program to take it.

  // An image evaluates the accepted inputs again, and then `last`. It has no compiler, so it leaves
  // out the inputs that have called one. `write_image` returns false once it has reported an error.
  void note_compiler_call(InputId caller) { inputs_[caller].calls_compiler = true; }
  bool write_image(const std::string& path, InputId last);

 private:
  // A file, or some lines from the console.
  struct Source {
    std::string path;                  // Empty for the console.
    const SourceFile* file = nullptr;  // Null until it has been read.
    std::shared_ptr<const syntax::Tree> tree;
    std::size_t position = 0;  // How many of its inputs have been compiled.
    bool is_timed = false;
    bool is_profiled = false;
    bool is_argument = false;  // The command line names it.
  };
  struct Input {
    elab::Declared declared;  // For a project, only its `bindings` are set.
    ssa::Value code;
    std::vector<core::DecId> decs;
    bool calls_compiler = false;
    std::optional<std::chrono::steady_clock::time_point> started;
    project::KnownSteps made;  // A later project may use these once this one has run.
  };

  struct ProfiledInput {
    explicit ProfiledInput(InputId id) : input(id) {}

    InputId input;
    profile::Recording recording;
  };

  // top_level.cpp
  std::int64_t next_outermost();
  bool read(Source& source);
  std::int64_t compile(const elab::Declared& declared);
  std::int64_t compile_project(const SourceFile& file);
  void say(std::string_view text);
  ValuePrinter::World world();
  void echo(const elab::Declared& declared, const std::function<void(core::VarId)>& write_value,
            pretty::Document& out);

  // commands.cpp
  struct Command;
  static std::span<const Command> commands();
  void perform(const Console::Input& line);
  std::optional<elab::Declared> elaborate_expression(const SourceFile& text);
  void show_type(const SourceFile& text);
  void show_documentation(const SourceFile& text);
  void time(const SourceFile& text);
  void take_profile(const SourceFile& text);
  void report_profile();
  void emit(const SourceFile& text);
  void step(const SourceFile& text);
  void reload(const SourceFile& text);
  void help(const SourceFile& text);
  void quit(const SourceFile& text);

  driver::OpenSession& session_;
  std::optional<Console> console_;
  elab::BasisId basis_;
  Store<SourceId, Source> sources_;
  Store<InputId, Input> inputs_;
  std::deque<SourceId> queue_;       // The sources from which source 0 takes its next inputs.
  std::vector<std::string> loaded_;  // The files that `:reload` reads.
  bool replaces_loaded_ = false;     // Whether a `use` now would come straight from the console.
  std::vector<InputId> accepted_;
  project::KnownSteps made_steps_;
  std::optional<ProfiledInput> recording_;
  Controls controls_;
  std::string pending_text_;
  std::int64_t width_ = 0;  // As in PrintLimits.
  bool is_diverted_ = false;
  bool has_quit_ = false;
  bool has_failed_ = false;
};

// Makes this the top level that the library's calls reach. If the compiler throws in one of them,
// the process ends with the status that `report_current_exception` returns.
void serve(TopLevel& top_level, int (*report_current_exception)());

}  // namespace simile::repl
