// The groups and libraries of .cm files: their members, and what each exports.
#pragma once

#include <functional>
#include <map>
#include <string>

#include "front/project/cm.h"
#include "front/project/cm_anchors.h"
#include "front/project/cm_units.h"

namespace simile::project::cm {

class Resolver {
 public:
  using ImportMlb = std::function<StepId(const Place&, Span)>;

  Resolver(Planner& planner, ImportMlb import_mlb)
      : planner_(planner), import_mlb_(std::move(import_mlb)), units_(planner) {}

  // Plans the files that the description's exports need. Returns a step that binds the exports.
  StepId resolve(const SourceFile& file);

 private:
  // One member of a description, and the modules that it defines or exports.
  struct Listed {
    Export::Kind kind;  // Sources, Groups or Library.
    Modules modules;
  };
  // One description file, whether it says `Group` or `Library`.
  struct Group {
    const SourceFile* file = nullptr;
    Anchors anchors;
    std::map<std::string, Listed> members;  // The key is the written path, normalised.
    Scope scope;
    bool is_library = false;
    std::optional<Modules> exports;  // Empty while the description is being read.
  };

  const Group* load(const SourceFile& file, Anchors anchors, Span span);
  void add_member(Group& group, const Member& member);
  Listed load_member(Group& group, const Member& member, const Place& place);
  Listed load_description(const Group& parent, const Member& member, const std::string& path);
  void define(Modules& scope, const Modules& more, Span member);
  std::optional<Definition> find(const Group& group, ModuleName name);
  Modules evaluate(const Group& group, const Export& set, bool must_exist);
  Modules members_named(const Group& group, const Export& set);
  std::string describe(ModuleName name) const;

  Planner& planner_;
  ImportMlb import_mlb_;
  Units units_;
  std::map<std::string, Group> groups_;
};

}  // namespace simile::project::cm
