// The language server, as a function from messages to messages. It has no thread, clock or stream.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "apps/lsp/settings.h"

namespace simile::lsp {

using Messages = std::vector<std::string>;  // Each is JSON, without a header.

// Its methods recurse as deeply as the user's code nests.
class Server {
 public:
  explicit Server(Settings defaults);
  Server(const Server&) = delete;
  Server& operator=(const Server&) = delete;
  ~Server();

  // An edit is only noted, so that a burst of them is checked once. A request is always answered
  // from the latest text, whatever work is left.
  Messages handle(std::string_view message);

  enum class Backlog : std::uint8_t {
    Nothing,
    Rest,   // The files that follow an edit, which can wait for a pause in the typing.
    Edits,  // The files that were edited.
  };
  Backlog backlog() const;
  // Does a small part of the backlog. Call it when no message is waiting.
  Messages work();
  // Notices changes that the editor has not reported. Call it now and then.
  void look_at_disk();

  std::optional<int> exit_status() const;  // It is set once the editor has said to exit.

 private:
  class State;
  std::unique_ptr<State> state_;
};

}  // namespace simile::lsp
