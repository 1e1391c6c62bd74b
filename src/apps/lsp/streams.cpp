#include "apps/lsp/streams.h"

#include <fmt/format.h>
#include <poll.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cstdio>
#include <cstdlib>
#include <stdexcept>

#include "support/parse_number.h"
#include "support/words.h"

namespace simile::lsp {
namespace {

constexpr int kPauseInTyping = 150;  // milliseconds
constexpr int kPauseBetweenLooks = 1000;
constexpr std::size_t kLongestHeader = 8192;
constexpr std::size_t kLongestMessage = 2 * Sources::kMaxFileSize;

std::size_t content_length(std::string_view header) {
  const std::vector<std::string> words = split_words(lower_case(std::string(header)), ": \t\r\n");
  const auto name = std::ranges::find(words, "content-length");
  const auto length = words.end() - name < 2 ? std::nullopt : parse_number<std::size_t>(name[1]);
  if (!length)
    throw std::runtime_error("a message has no `Content-Length`; `simile lsp` is for an editor");
  if (*length > kLongestMessage)
    throw std::runtime_error(fmt::format("a message is longer than {} bytes", kLongestMessage));
  return *length;
}

class Inbox {
 public:
  // The next message, if all of it has arrived.
  std::optional<std::string> take() {
    constexpr std::string_view kBlankLine = "\r\n\r\n";
    const std::string_view rest = std::string_view(bytes_).substr(taken_);
    const std::size_t header = rest.substr(0, kLongestHeader).find(kBlankLine);
    if (header == std::string_view::npos) {
      if (rest.size() < kLongestHeader) return std::nullopt;
      throw std::runtime_error("a message's header does not end");
    }
    const std::size_t length = content_length(rest.substr(0, header));
    const std::string_view body = rest.substr(header + kBlankLine.size());
    if (body.size() < length) return std::nullopt;
    taken_ += header + kBlankLine.size() + length;
    return std::string(body.substr(0, length));
  }

  // Returns whether anything happened within that many milliseconds.
  bool receive(int patience) {
    pollfd input{STDIN_FILENO, POLLIN, 0};
    if (poll(&input, 1, patience) <= 0) return false;
    std::array<char, 65536> block;
    const ssize_t count = read(STDIN_FILENO, block.data(), block.size());
    is_closed_ = count == 0 || (count < 0 && errno != EINTR && errno != EAGAIN);
    bytes_.erase(0, std::exchange(taken_, 0));
    if (count > 0) bytes_.append(block.data(), count);
    return true;
  }

  bool is_closed() const { return is_closed_; }

 private:
  std::string bytes_;
  std::size_t taken_ = 0;
  bool is_closed_ = false;
};

void send_all(const Messages& messages) {
  for (const std::string& message : messages)
    fmt::print("Content-Length: {}\r\n\r\n{}", message.size(), message);
  std::fflush(stdout);
}

}  // namespace

int serve_stdio(Server& server) {
  using enum Server::Backlog;
  Inbox inbox;
  bool is_typing = false;
  while (!server.exit_status()) {
    if (const std::optional<std::string> message = inbox.take()) {
      send_all(server.handle(*message));
      is_typing |= server.backlog() == Edits;
      continue;
    }
    if (inbox.is_closed()) break;
    const Server::Backlog backlog = server.backlog();
    const int patience = backlog == Nothing             ? kPauseBetweenLooks
                         : backlog == Rest && is_typing ? kPauseInTyping
                                                        : 0;
    if (inbox.receive(patience)) continue;
    is_typing &= backlog == Edits;
    backlog == Nothing ? server.look_at_disk() : send_all(server.work());
  }
  return server.exit_status().value_or(EXIT_FAILURE);
}

}  // namespace simile::lsp
