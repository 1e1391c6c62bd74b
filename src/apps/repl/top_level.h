// The compiler's half of the top level. lib/internal/system/interactive.sml is the other half.
#pragma once

#include <chrono>
#include <cstdint>
#include <deque>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "apps/repl/console.h"
#include "apps/repl/value_printer.h"
#include "driver/open_session.h"

namespace simile::repl {

class TopLevel {
 public:
  enum class SourceId : std::uint32_t {};
  enum class InputId : std::uint32_t {};
  // As the library knows them.
  static constexpr std::int64_t kEnded = -1;
  static constexpr std::int64_t kFailed = -2;

  // Without a console, it only reads `files`, shows no bindings, and stops at the first error.
  TopLevel(driver::OpenSession& session, std::vector<std::string> files, bool has_console);

  SourceId open(const std::string& path);
  // Compiles the source's next input, and returns its InputId. Source 0 is the outermost.
  std::int64_t next(SourceId source);
  void* closure(InputId input) { return session_.address_of(inputs_[input].code); }
  // It has run, and given these values.
  void accept(InputId input, abi::Word values, PrintLimits limits);
  // After a failure, skips what is left of the line or the files being read.
  void abandon() { queue_.clear(); }

 private:
  // A file, or some lines from the console.
  struct Source {
    std::string path;  // Until it is read.
    const SourceFile* file = nullptr;
    std::shared_ptr<const syntax::Tree> tree;
    std::size_t position = 0;
    bool is_timed = false;
  };
  struct Input {
    elab::Declared declared;  // Of a project, only the bindings.
    ssa::Value code;
    std::optional<std::chrono::steady_clock::time_point> started;
  };

  // top_level.cpp
  std::int64_t next_outermost();
  bool read(Source& source);
  std::int64_t compile(const elab::Declared& declared);
  void say(std::string_view text) const;
  void echo(const elab::Declared& declared, const std::function<void(core::VarId)>& write_value,
            pretty::Document& out);

  // commands.cpp
  struct Command;
  static std::span<const Command> commands();
  void perform(const Console::Input& line);
  std::optional<elab::Declared> elaborate_expression(const SourceFile& text);
  void show_type(const SourceFile& text);
  void time(const SourceFile& text);
  void emit(const SourceFile& text);
  void step(const SourceFile& text);
  void reload(const SourceFile& text);
  void help(const SourceFile& text);
  void quit(const SourceFile& text);

  driver::OpenSession& session_;
  std::optional<Console> console_;
  elab::BasisId basis_;
  lir::Shapes shapes_;
  Store<SourceId, Source> sources_;
  Store<InputId, Input> inputs_;
  std::deque<SourceId> queue_;       // What the outermost source has yet to give.
  std::vector<std::string> loaded_;  // For `:reload`.
  bool replaces_loaded_ = false;     // The next `use` is the first of its input.
  bool has_quit_ = false;
};

// Makes this the top level that the library's calls reach.
void serve(TopLevel& top_level);

}  // namespace simile::repl
