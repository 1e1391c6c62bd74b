// `--interactive`.
#include <fmt/format.h>
#include <poll.h>
#include <termios.h>
#include <unistd.h>

#include <algorithm>
#include <cstdio>
#include <map>

#include "apps/step/grid.h"

namespace simile::step {
namespace {

enum class Command : std::uint8_t { None, Forward, Back, Over, First, Last, Quit };

constexpr std::string_view kHelp =
    "→ n forward   ← b back   o over a call   g first   G last   q quit";

void write(std::string_view text) {
  std::fwrite(text.data(), 1, text.size(), stdout);
  std::fflush(stdout);
}

// Takes keys as they are pressed, on a screen of its own. Without a terminal, it does nothing.
class Screen {
 public:
  Screen() : is_terminal_(isatty(STDOUT_FILENO) != 0 && tcgetattr(STDIN_FILENO, &original_) == 0) {
    if (!is_terminal_) return;
    termios raw = original_;
    raw.c_lflag &= ~(ICANON | ECHO | ISIG);
    raw.c_cc[VMIN] = 1;
    tcsetattr(STDIN_FILENO, TCSANOW, &raw);
    write("\x1b[?1049h\x1b[?25l");
  }
  Screen(const Screen&) = delete;
  Screen& operator=(const Screen&) = delete;
  ~Screen() {
    if (!is_terminal_) return;
    write("\x1b[?25h\x1b[?1049l");
    tcsetattr(STDIN_FILENO, TCSANOW, &original_);
  }

  void show(const std::string& text) const {
    write(is_terminal_ ? "\x1b[H\x1b[2J" + text : text + "\n\n");
  }

 private:
  termios original_{};
  bool is_terminal_;
};

// An arrow is an escape and two more bytes, which come at once. Empty at the end of the input.
std::string read_key() {
  constexpr int kWaitMilliseconds = 50;
  std::string key;
  pollfd input{.fd = STDIN_FILENO, .events = POLLIN};
  char byte = 0;
  while (read(STDIN_FILENO, &byte, 1) == 1) {
    key += byte;
    if (key[0] != '\x1b' || key.size() == 3 || poll(&input, 1, kWaitMilliseconds) != 1) break;
  }
  return key;
}

Command command_of(const std::string& key) {
  using enum Command;
  const std::map<std::string_view, Command> commands = {
      {"n", Forward}, {" ", Forward},    {"\n", Forward}, {"\x1b[C", Forward}, {"b", Back},
      {"p", Back},    {"\x1b[D", Back},  {"\x7f", Back},  {"o", Over},         {"\x1b[B", Over},
      {"g", First},   {"\x1b[H", First}, {"G", Last},     {"\x1b[F", Last},    {"q", Quit},
      {"\x03", Quit}, {"\x04", Quit},    {"", Quit}};
  const auto found = commands.find(key);
  return found == commands.end() ? None : found->second;
}

std::string page(const Trace& trace, std::size_t row, const Terminal& terminal) {
  std::string heading =
      fmt::format("{} of {} ({})", row + 1, trace.rows.size(), name_of(trace.strategy));
  if (row + 1 == trace.rows.size() && !trace.ending.message.empty()) {
    heading += ": " + trace.ending.message;
  }
  std::string text = heading + "\n\n" + card(trace, row, terminal);
  const std::size_t frame =
      fit(heading, terminal.width, false).size() + fit(kHelp, terminal.width, false).size() + 1;
  std::size_t end = 0;
  for (std::size_t lines = frame; end < text.size() && lines < terminal.height; ++lines) {
    end = text.find('\n', end) + 1;
  }
  return text.substr(0, end) + (end < text.size() ? "  …\n" : "\n") + std::string(kHelp);
}

}  // namespace

void browse(const Trace& trace, bool has_colour) {
  if (trace.rows.empty()) return;
  const Screen screen;
  const std::size_t last = trace.rows.size() - 1;
  for (std::size_t row = 0;;) {
    screen.show(page(trace, row, measure_terminal(has_colour)));
    switch (command_of(read_key())) {
      case Command::None: break;
      case Command::Forward: row = std::min(row + 1, last); break;
      case Command::Back: row = std::max<std::size_t>(row, 1) - 1; break;
      case Command::Over: row = trace.rows[row].over; break;
      case Command::First: row = 0; break;
      case Command::Last: row = last; break;
      case Command::Quit: return;
    }
  }
}

}  // namespace simile::step
