#include "apps/repl/line_editor.h"

#include <fmt/format.h>
#include <histedit.h>
#include <poll.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include <algorithm>
#include <cctype>
#include <cerrno>
#include <clocale>
#include <csignal>
#include <cstdlib>
#include <optional>

#include "support/pretty.h"

namespace simile::repl {
namespace {

namespace fs = std::filesystem;

constexpr int kHistoryLines = 2000;

fs::path find_history_file() {
  const char* state = std::getenv("XDG_STATE_HOME");
  const char* home = std::getenv("HOME");
  if (state != nullptr && *state == '/') return fs::path(state) / "simile/history";
  return home != nullptr ? fs::path(home) / ".local/state/simile/history" : fs::path();
}

History* load_history(const fs::path& file) {
  History* lines = history_init();
  HistEvent event;
  history(lines, &event, H_SETSIZE, kHistoryLines);
  history(lines, &event, H_SETUNIQUE, 1);
  history(lines, &event, H_LOAD, file.c_str());
  return lines;
}

bool is_in_name(char c) {
  return std::isalnum(static_cast<unsigned char>(c)) != 0 || c == '_' || c == '\'' || c == '.';
}

// What has been typed of the string, if the line ends inside the argument of `use` or `CM.make`.
std::optional<std::string_view> unfinished_path(std::string_view line) {
  const std::size_t quote = line.rfind('"');
  if (quote == std::string_view::npos) return std::nullopt;
  std::string_view call = line.substr(0, quote);
  call = call.substr(0, call.find_last_not_of(" (") + 1);
  const auto* start = std::find_if_not(call.rbegin(), call.rend(), is_in_name).base();
  const std::string_view function(start, call.end());
  if (function != "use" && !function.starts_with("CM.")) return std::nullopt;
  return line.substr(quote + 1);
}

// A folder's name ends in a slash, and a file's in the closing quote.
std::vector<std::string> file_names(const std::string& prefix) {
  const std::string folder = prefix.substr(0, prefix.rfind('/') + 1);
  std::vector<std::string> names;
  std::error_code error;
  for (fs::directory_iterator entry(folder.empty() ? "." : folder, error);
       entry != fs::directory_iterator(); entry.increment(error)) {
    const std::string own = entry->path().filename();
    if (!(folder + own).starts_with(prefix) || (own[0] == '.' && prefix == folder)) continue;
    if (own.find_first_of("\"\\\n") != std::string::npos) continue;  // It would need an escape.
    names.push_back(folder + own + (entry->is_directory(error) ? '/' : '"'));
  }
  std::ranges::sort(names);
  return names;
}

bool is_being_pasted() {
  pollfd input{STDIN_FILENO, POLLIN, 0};
  return poll(&input, 1, 0) > 0;
}

void list_names(const std::vector<std::string>& names, std::size_t path_length) {
  pretty::Document list;
  {
    const auto group = list.group();
    for (const std::string& name : names) {
      list.text(name.substr(path_length) + " ");
      list.fill();
    }
  }
  fmt::print("\n{}\n", list.render(terminal_width()));
}

}  // namespace

std::size_t terminal_width() {
  winsize size{};
  return ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_col > 0 ? size.ws_col : 80;
}

LineEditor::LineEditor(Complete complete)
    : complete_(std::move(complete)), history_file_(find_history_file()) {
  // Sources are UTF-8, and in the C locale libedit would drop every byte above 127.
  std::setlocale(LC_CTYPE, "C.UTF-8");
  editor_ = el_init("simile", stdin, stdout, stderr);
  history_ = load_history(history_file_);
  el_set(editor_, EL_CLIENTDATA, this);
  el_set(editor_, EL_EDITOR, "emacs");
  el_set(editor_, EL_SIGNAL, 1);
  el_set(editor_, EL_HIST, history, history_);
  el_set(
      editor_, EL_PROMPT, +[](EditLine* editor) { return of(editor).prompt_; });
  el_set(
      editor_, EL_ADDFN, "complete", "Complete a name",
      +[](EditLine* editor, int /*key*/) { return of(editor).on_tab(); });
  el_set(editor_, EL_BIND, "^I", "complete", nullptr);
  el_set(editor_, EL_BIND, "^R", "em-inc-search-prev", nullptr);
  el_set(editor_, EL_BIND, "^W", "ed-delete-prev-word", nullptr);
  el_set(editor_, EL_BIND, "\\e[3~", "ed-delete-next-char", nullptr);
  el_source(editor_, nullptr);
}

LineEditor::~LineEditor() {
  el_end(editor_);
  history_end(history_);
}

LineEditor& LineEditor::of(EditLine* editor) {
  void* self = nullptr;
  el_get(editor, EL_CLIENTDATA, &self);
  return *static_cast<LineEditor*>(self);
}

Line LineEditor::read(const char* prompt) {
  prompt_ = prompt;
  // Here Ctrl-C only abandons the line, so the runtime must not hear of it.
  struct sigaction ignore = {};
  struct sigaction running = {};
  ignore.sa_handler = [](int /*signal*/) {};
  sigaction(SIGINT, &ignore, &running);
  // Raw mode starts before the prompt shows, so that libedit sees even the first key.
  el_set(editor_, EL_PREP_TERM, 1);
  int count = 0;
  const char* text = el_gets(editor_, &count);
  const bool was_interrupted = count < 0 && errno == EINTR;
  sigaction(SIGINT, &running, nullptr);
  if (text == nullptr) {
    fmt::print("\n");
    return {was_interrupted ? Line::Kind::Interrupted : Line::Kind::End, ""};
  }
  return {Line::Kind::Whole, text};
}

// The file is read again first, since another top level may have added to it.
void LineEditor::remember(std::string_view input) {
  input = input.substr(0, input.find_last_not_of(" \t\n") + 1);
  if (input.empty()) return;
  const std::string line(input.substr(input.find_first_not_of('\n')));
  HistEvent event;
  history(history_, &event, H_ENTER, line.c_str());
  if (history_file_.empty()) return;
  History* stored = load_history(history_file_);
  history(stored, &event, H_ENTER, line.c_str());
  const fs::path temporary = fmt::format("{}.{}", history_file_.native(), getpid());
  std::error_code ignored;  // If the folder cannot be made, only the history is lost.
  fs::create_directories(history_file_.parent_path(), ignored);
  if (history(stored, &event, H_SAVE, temporary.c_str()) >= 0)
    fs::rename(temporary, history_file_, ignored);
  history_end(stored);
}

unsigned char LineEditor::on_tab() {
  const LineInfo* line = el_line(editor_);
  const char* start = line->cursor;
  while (start > line->buffer && is_in_name(start[-1])) --start;
  const std::optional<std::string_view> path = unfinished_path({line->buffer, line->cursor});
  const std::string prefix(path.value_or(std::string_view(start, line->cursor)));
  if ((prefix.empty() && !path) || is_being_pasted()) {
    el_insertstr(editor_, "  ");
    return CC_REFRESH;
  }
  const std::vector<std::string> names = path ? file_names(prefix) : complete_(prefix);
  if (names.empty()) return CC_REFRESH_BEEP;
  const std::string common(names.front().begin(),
                           std::ranges::mismatch(names.front(), names.back()).in1);
  if (common.size() > prefix.size()) {
    el_insertstr(editor_, common.c_str() + prefix.size());
    return CC_REFRESH;
  }
  list_names(names, prefix.rfind(path ? '/' : '.') + 1);
  return CC_REDISPLAY;
}

}  // namespace simile::repl
