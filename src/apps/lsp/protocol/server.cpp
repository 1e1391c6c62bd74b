// JSON-RPC, the life of a session, and the notifications that change the workspace.
#include "apps/lsp/server.h"

#include <fmt/format.h>

#include <set>

#include "apps/lsp/features/view.h"
#include "apps/lsp/protocol/configuration.h"
#include "apps/lsp/protocol/publisher.h"
#include "apps/lsp/protocol/requests.h"

namespace simile::lsp {
namespace {

// The protocol's error codes.
enum class Fault : std::int32_t {
  Parse = -32700,
  InvalidRequest = -32600,
  MethodNotFound = -32601,
  InvalidParams = -32602,
  Internal = -32603,
  NotInitialized = -32002,
  RequestFailed = -32803,
};

enum class Loudness : std::uint8_t { Error = 1, Warning = 2 };

Json failure(Fault fault, std::string_view message) {
  return {{"error", {{"code", fault}, {"message", message}}}};
}

Json own_section(const Json& settings) {
  const Json& section = settings.contains("simile") ? settings["simile"] : settings;
  return section.is_object() ? section : Json::object();
}

}  // namespace

class Server::State {
 public:
  explicit State(Settings defaults) : defaults_(std::move(defaults)) {}

  void handle(std::string_view text) {
    constexpr int kDeepest = 64;  // Copying JSON recurses, so what is deeper is left out.
    const auto is_kept = [](int depth, Json::parse_event_t, Json&) { return depth < kDeepest; };
    const Json message = Json::parse(text, is_kept, /*allow_exceptions=*/false);
    if (message.is_discarded()) return reply(nullptr, failure(Fault::Parse, "this is not JSON"));
    const Json& id = member(message, "/id");
    const Json& method = member(message, "/method");
    const Json& params = member(message, "/params");
    const bool has_id = id.is_number() || id.is_string();
    if (method.is_string() && has_id) {
      Json outcome = answer_request(method, params);
      guard([&] { publish_what_is_known(); });
      reply(id, std::move(outcome));
    } else if (method.is_string() && id.is_null()) {
      guard([&] { take_notification(method, params); });
    } else if (!message.contains("result") && !message.contains("error")) {
      reply(has_id ? id : Json(), failure(Fault::InvalidRequest, "this is not a request"));
    }
  }

  Backlog backlog() const {
    if (phase_ != Phase::Serving || is_stuck_) return Backlog::Nothing;
    if (!edited_.empty()) return Backlog::Edits;
    return has_news_ || workspace_.has_work() ? Backlog::Rest : Backlog::Nothing;
  }

  void work() {
    // A fault would only come again, so the work then waits for a change.
    is_stuck_ = !guard([&] {
      if (edited_.empty()) workspace_.advance();
      publish_what_is_known();
    });
  }

  void look_at_disk() {
    guard([&] { has_news_ |= phase_ == Phase::Serving && workspace_.look_at_disk(); });
  }

  Messages take_messages() { return std::exchange(outbox_, {}); }
  std::optional<int> exit_status() const { return exit_status_; }

 private:
  enum class Phase : std::uint8_t { Starting, Serving, ShutDown };

  void send(Json message) {
    message["jsonrpc"] = "2.0";
    outbox_.push_back(message.dump(-1, ' ', false, Json::error_handler_t::replace));
  }
  void reply(const Json& id, Json outcome) {
    outcome["id"] = id;
    send(std::move(outcome));
  }
  void notify(std::string_view method, Json params) {
    send({{"method", method}, {"params", std::move(params)}});
  }

  // Where there is no request to fail, a fault goes to the editor's log.
  bool guard(const std::function<void()>& action) try {
    action();
    return true;
  } catch (const std::exception& error) {
    notify("window/logMessage", {{"type", Loudness::Error}, {"message", error.what()}});
    return false;
  }

  void publish_what_is_known() {
    if (phase_ != Phase::Serving) return;
    constexpr std::string_view kMethod = "textDocument/publishDiagnostics";
    for (const std::string& path : std::exchange(edited_, {}))
      notify(kMethod, publisher_.publish_edited(path));
    if (!workspace_.is_checked() || !std::exchange(has_news_, false)) return;
    for (Json& params : publisher_.publish_changes()) notify(kMethod, std::move(params));
  }

  Json answer_request(const std::string& method, const Json& params) try {
    if (method == "initialize" && phase_ == Phase::Starting)
      return {{"result", initialize(params)}};
    if (phase_ == Phase::Starting) return failure(Fault::NotInitialized, "send `initialize` first");
    if (phase_ == Phase::ShutDown || method == "initialize")
      return failure(Fault::InvalidRequest, "it is too late for " + quote(method));
    if (method == "shutdown") {
      phase_ = Phase::ShutDown;
      return {{"result", nullptr}};
    }
    // Edits to files that are not open must fit what is on the disk now.
    if (method == "textDocument/rename") look_at_disk();
    std::optional<Json> result = answer(method, {workspace_, documents_, client_, params});
    if (!result) return failure(Fault::MethodNotFound, "there is no method " + quote(method));
    return {{"result", std::move(*result)}};
  } catch (const Refusal& refusal) {
    return failure(Fault::RequestFailed, refusal.what());
  } catch (const Json::exception& error) {
    return failure(Fault::InvalidParams, error.what());
  } catch (const std::exception& error) {
    return failure(Fault::Internal, error.what());
  }

  Json initialize(const Json& params) {
    client_ = member(params, "/capabilities");
    for (const Json& folder : member(params, "/workspaceFolders"))
      documents_.folders.push_back(path_in(folder.at("uri")));
    if (const Json& root = member(params, "/rootUri");
        documents_.folders.empty() && root.is_string())
      documents_.folders.push_back(path_in(root));
    options_ = own_section(member(params, "/initializationOptions"));
    configure();
    phase_ = Phase::Serving;
    return {{"capabilities", server_capabilities()},
            {"serverInfo", {{"name", "simile"}, {"version", SIMILE_VERSION}}}};
  }

  void configure() {
    Settings settings = defaults_;
    for (const std::string& folder : documents_.folders)
      settings.folders.push_back(real_path(folder));
    Json section = options_;
    section.update(configuration_);
    for (const std::string& complaint : apply_configuration(section, settings))
      notify("window/showMessage",
             {{"type", Loudness::Warning}, {"message", "Simile: " + complaint}});
    workspace_.configure(std::move(settings));
  }

  void take_notification(const std::string& method, const Json& params) {
    if (method == "exit") exit_status_ = phase_ == Phase::ShutDown ? EXIT_SUCCESS : EXIT_FAILURE;
    if (phase_ != Phase::Serving) return;
    if (method == "initialized") return ask_to_watch_files();
    if (method == "textDocument/didOpen") {
      open(params.at("textDocument"));
    } else if (method == "textDocument/didChange") {
      change(params.at("textDocument"), params.at("contentChanges"));
    } else if (method == "textDocument/didClose") {
      close(params.at("textDocument").at("uri"));
    } else if (method == "textDocument/didSave") {
      workspace_.changed_on_disk(real_path(path_in(params.at("textDocument").at("uri"))));
      look_at_disk();
    } else if (method == "workspace/didChangeWatchedFiles") {
      change_files(params.at("changes"));
    } else if (method == "workspace/didChangeWorkspaceFolders") {
      change_folders(params.at("event"));
    } else if (method == "workspace/didChangeConfiguration") {
      // Some editors send nothing here, to say only that something has changed.
      const Json& settings = member(params, "/settings");
      if (settings.is_null() || own_section(settings) == configuration_) return;
      configuration_ = own_section(settings);
      configure();
    } else {
      return;
    }
    has_news_ = true;
    is_stuck_ = false;
  }

  void ask_to_watch_files() {
    if (member(client_, "/workspace/didChangeWatchedFiles/dynamicRegistration") != true) return;
    send(Json::parse(R"json({
      "id": "watch",
      "method": "client/registerCapability",
      "params": {"registrations": [{
        "id": "watch",
        "method": "workspace/didChangeWatchedFiles",
        "registerOptions": {"watchers": [{"globPattern": "**/*.{sml,sig,fun,mlb,cm,lex,grm}"}]}
      }]}
    })json"));
  }

  void write(Document& document, const Json& identifier) {
    if (const Json& version = member(identifier, "/version"); version.is_number_integer())
      document.version = version;
    workspace_.write(document.path, document.text);
    edited_.insert(document.path);
  }

  void open(const Json& item) {
    const std::string uri = item.at("uri");
    Document document{real_path(path_in(uri)), item.at("text")};
    close(uri);
    write(documents_.by_uri[uri] = std::move(document), item);
  }

  void change(const Json& identifier, const Json& changes) {
    const std::string uri = identifier.at("uri");
    if (!documents_.by_uri.contains(uri)) throw Refusal(quote(uri) + " is not open");
    Document changed = documents_.by_uri[uri];  // A bad message must leave it whole.
    for (const Json& each : changes) {
      std::string text = each.at("text");
      if (const Json& range = member(each, "/range"); range.is_null()) {
        changed.text = std::move(text);
      } else {
        changed.replace(decode_range(range), text);
      }
    }
    write(documents_.by_uri[uri] = std::move(changed), identifier);
  }

  void close(const std::string& uri) {
    const auto closed = documents_.by_uri.extract(uri);
    if (closed.empty()) return;
    const std::string& path = closed.mapped().path;
    // The file may also be open through a link.
    if (const auto* other = documents_.find(path))
      return workspace_.write(path, other->second.text);
    workspace_.close(path);
    edited_.erase(path);
  }

  void change_files(const Json& changes) {
    constexpr int kChanged = 2;
    for (const Json& each : changes) {
      const std::string path = real_path(path_in(each.at("uri")));
      workspace_.changed_on_disk(path);
      // Some editors save a source by making it anew.
      const bool is_saved = project::is_source(path) && documents_.find(path) != nullptr;
      if (member(each, "/type") != kChanged && !is_saved) workspace_.changed_files();
    }
  }

  void change_folders(const Json& event) {
    for (const Json& folder : event.at("removed"))
      std::erase(documents_.folders, path_in(folder.at("uri")));
    for (const Json& folder : event.at("added"))
      documents_.folders.push_back(path_in(folder.at("uri")));
    configure();
  }

  Settings defaults_;
  Json client_;
  Json options_;                         // The settings that came with `initialize`.
  Json configuration_ = Json::object();  // The later ones, which override those.
  Phase phase_ = Phase::Starting;
  std::optional<int> exit_status_;
  Documents documents_;
  Workspace workspace_;
  Publisher publisher_{workspace_, documents_};
  std::set<std::string> edited_;  // The open files whose diagnostics are due.
  bool has_news_ = false;         // The diagnostics of any file may have changed.
  bool is_stuck_ = false;
  Messages outbox_;
};

Server::Server(Settings defaults) : state_(std::make_unique<State>(std::move(defaults))) {}

Server::~Server() = default;

Messages Server::handle(std::string_view message) {
  state_->handle(message);
  return state_->take_messages();
}

Server::Backlog Server::backlog() const { return state_->backlog(); }

Messages Server::work() {
  state_->work();
  return state_->take_messages();
}

void Server::look_at_disk() { state_->look_at_disk(); }

std::optional<int> Server::exit_status() const { return state_->exit_status(); }

}  // namespace simile::lsp
