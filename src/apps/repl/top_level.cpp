#include "apps/repl/top_level.h"

#include <fmt/format.h>

#include <algorithm>
#include <cerrno>
#include <cstdio>
#include <iterator>

#include "front/elab/interactive.h"
#include "front/project/paths.h"
#include "front/syntax/spell.h"
#include "runtime/basis/output_buffer.h"
#include "support/files.h"

namespace simile::repl {

TopLevel::TopLevel(driver::OpenSession& session, std::vector<std::string> files, bool has_console)
    : session_(session), basis_(session.elaborator().library_basis()), loaded_(std::move(files)) {
  sources_.add({});
  for (const std::string& path : loaded_)
    queue_.push_back(sources_.add({.path = path, .is_argument = true}));
  if (!has_console) return;
  console_.emplace(session.language(), [this](std::string_view prefix) {
    return elab::completions(session_.elaborator().context(), basis_, prefix);
  });
  if (console_->is_terminal()) say("Simile " SIMILE_VERSION ". Type :help for help.\n");
}

void TopLevel::say(std::string_view text) {
  if (!console_) return;
  if (is_diverted_) {
    pending_text_ += text;
    return;
  }
  if (std::fwrite(text.data(), 1, text.size(), stdout) != text.size() || std::fflush(stdout) != 0)
    runtime::note_lost_output(errno);
}

void TopLevel::abandon() {
  report_profile();
  // At a terminal, the user sees the error and can go on to mend it.
  const bool is_scripted = console_ && !console_->is_terminal();
  if (is_scripted && !queue_.empty() && sources_[queue_.front()].is_argument) has_failed_ = true;
  queue_.clear();
}

TopLevel::SourceId TopLevel::open(const std::string& path) {
  // `:reload` reads a file that was loaded from the console, but not one that another file uses.
  if (replaces_loaded_) loaded_ = {path};
  return sources_.add({path});
}

std::int64_t TopLevel::next(SourceId id) {
  if (id == SourceId{0}) return next_outermost();
  Source& source = sources_[id];
  if (source.file == nullptr && !read(source)) return kFailed;
  if (source.tree == nullptr && project::is_project_file(source.path)) {
    if (source.position++ > 0) return kEnded;
    return compile_project(*source.file);
  }
  if (source.tree == nullptr) source.tree = session_.parse(*source.file);
  if (source.tree == nullptr) return kFailed;
  if (source.position == source.tree->top_level.size()) return kEnded;
  const std::optional<elab::Declared> declared =
      session_.elaborate(source.tree, source.tree->top_level[source.position++], basis_);
  replaces_loaded_ = source.path.empty();
  const std::int64_t input = declared ? compile(*declared) : kFailed;
  if (input >= 0 && source.is_timed)
    inputs_[id_at<InputId>(input)].started = std::chrono::steady_clock::now();
  if (input >= 0 && source.is_profiled && !recording_) recording_.emplace(id_at<InputId>(input));
  return input;
}

std::int64_t TopLevel::next_outermost() {
  while (true) {
    while (!queue_.empty()) {
      const std::int64_t input = next(queue_.front());
      if (input >= 0 || (input == kFailed && !console_)) return input;
      input == kFailed ? abandon() : queue_.pop_front();
    }
    const std::optional<Console::Input> lines =
        console_ && !has_quit_ ? console_->read() : std::nullopt;
    if (!lines) return kEnded;
    if (is_command(lines->text)) {
      perform(*lines);
    } else {
      const SourceFile& file = session_.sources().add("stdIn", lines->text, lines->first_line);
      queue_.push_back(sources_.add({.file = &file}));
    }
  }
}

bool TopLevel::read(Source& source) {
  if (source.path.starts_with('$') && project::suffix_of(source.path) == ".cm") {
    // Only a description can name an anchored path.
    source.file = &session_.sources().add(
        source.path, fmt::format("Library library({0}) is {0}", syntax::spell_string(source.path)));
    return true;
  }
  std::error_code error;
  source.file = session_.sources().read(source.path, error);
  if (source.file == nullptr) {
    fmt::print(stderr, "error: cannot read {}: {}\n", quote(source.path), error.message());
    return false;
  }
  say(fmt::format("[opening {}]\n", source.path));
  return true;
}

std::int64_t TopLevel::compile(const elab::Declared& declared) {
  const std::vector<core::VarId> shown =
      console_ && declared.tree != nullptr
          ? elab::shown_variables(session_.elaborator().context(), declared)
          : std::vector<core::VarId>();
  if (!session_.compile_input(shown)) return kFailed;
  return index_of(inputs_.add({declared, session_.program().entry, session_.compiled_decs()}));
}

std::int64_t TopLevel::compile_project(const SourceFile& file) {
  project::KnownSteps made;
  const std::optional<elab::BasisId> bindings = session_.elaborate_project(file, made_steps_, made);
  const std::int64_t input = bindings ? compile({.bindings = *bindings}) : kFailed;
  if (input >= 0) inputs_[id_at<InputId>(input)].made = std::move(made);
  return input;
}

void TopLevel::accept(InputId id, abi::Word values, PrintLimits limits) {
  if (recording_ && recording_->input == id) report_profile();
  Input& input = inputs_[id];
  accepted_.push_back(id);
  made_steps_.merge(input.made);
  const auto ended = std::chrono::steady_clock::now();
  basis_ = session_.elaborator().extend(basis_, input.declared.bindings);
  if (!console_) return;
  if (input.declared.tree == nullptr) return say("[New bindings added.]\n");
  pretty::Document out;
  width_ = limits.width;
  ValuePrinter printer(world(), limits, values, out);
  echo(
      input.declared, [&](core::VarId variable) { printer.write_next(variable); }, out);
  if (!input.started) return;
  say(fmt::format("time: {:.6f} s\n",
                  std::chrono::duration<double>(ended - *input.started).count()));
}

bool TopLevel::write_image(const std::string& path, InputId last) {
  std::vector<core::DecId> decs;
  std::vector<core::DecId> spare;
  for (const InputId id : accepted_)
    std::ranges::copy(inputs_[id].decs,
                      std::back_inserter(inputs_[id].calls_compiler ? spare : decs));
  std::ranges::copy(inputs_[last].decs, std::back_inserter(decs));
  const std::optional<std::string> bytes = session_.executable_of(std::move(decs), spare);
  if (bytes) replace_file(path, *bytes, 0777);
  return bytes.has_value();
}

ValuePrinter::World TopLevel::world() {
  return {session_.core(), session_.symbols(), session_.elaborator().context(), basis_,
          session_.types()};
}

void TopLevel::show(abi::Word ref, mono::Type type) {
  pretty::Document out;
  ValuePrinter(world(), {INT64_MAX, INT64_MAX, INT64_MAX, 0}, 0, out).write_contents(ref, type);
  pending_text_ += out.render(INT32_MAX);
}

void TopLevel::echo(const elab::Declared& declared,
                    const std::function<void(core::VarId)>& write_value, pretty::Document& out) {
  elab::echo(session_.elaborator().context(), declared, out, write_value);
  const std::string text = out.render(width_ > 0 ? width_ : terminal_width() - 1);
  if (!text.empty()) say(text + "\n");
}

}  // namespace simile::repl
