// The one model of the source, which elaboration fills in. README.md says how to read it.
#pragma once

#include <memory>
#include <unordered_map>
#include <vector>

#include "front/elab/context.h"
#include "front/model/file.h"

namespace simile::model {

using Files = std::vector<std::shared_ptr<const File>>;

class Model final : private elab::Observer {
 public:
  // It describes what `context` elaborates from now on, and must not outlive it.
  explicit Model(elab::Context& context) : context_(context) { context.observer = this; }
  Model(const Model&) = delete;
  Model& operator=(const Model&) = delete;
  ~Model() override { context_.observer = nullptr; }

  // The user's files, in the order in which they were finished. A file that a project lists twice
  // is here twice.
  const Files& files() const { return users_files_; }
  const Files& library_files() const { return library_files_; }
  // The last of the user's files that holds this position, or null.
  const File* file_at(std::uint32_t position) const;
  // Hands `files()` over to a caller that will replace them one by one.
  Files take_files() { return std::exchange(users_files_, {}); }

 private:
  struct OpenFile {
    std::shared_ptr<File> file = std::make_shared<File>();
    std::unordered_map<std::uint32_t, std::uint32_t> operands_ends;  // By the operator's position.
  };

  void enter_file(std::shared_ptr<const syntax::Tree> tree) override;
  void leave_file() override;
  void name(Span whole, std::size_t part, elab::Entry entry, Role role) override;
  void type_variable(Span span, Symbol name, elab::Ty variable) override;
  void label(const syntax::Name& name, elab::Ty record) override;
  void type(Span span, elab::Ty type) override;
  void infix(Span name, elab::Fixity fixity) override;
  void operands(Span name, std::uint32_t end) override;
  void scope(std::uint32_t position, elab::ScopeFrame& frame) override;
  void pairing(const elab::Pairing& pairing) override;
  void missed_cases(MissedCases missed) override;

  File& current() { return *open_files_.back().file; }

  elab::Context& context_;
  std::vector<OpenFile> open_files_;  // A file waits for those that it uses or loads.
  Files users_files_;
  Files library_files_;
};

}  // namespace simile::model
