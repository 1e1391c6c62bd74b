#include "front/project/cm_resolve.h"

#include <algorithm>
#include <array>

#include "front/project/annotations.h"
#include "front/project/cm_tools.h"
#include "support/words.h"

namespace simile::project::cm {
namespace {

namespace fs = std::filesystem;
using Kind = Export::Kind;

std::string normal(const std::string& path) { return fs::path(path).lexically_normal(); }

// The class that the member is given, or else its suffix.
std::string class_of(const Member& member, const fs::path& file) {
  if (!member.tool.text.empty() && suffix_of(file) != ".mlb") return lower_case(member.tool.text);
  if (suffix_of(file) == ".lml") return "lazy-sml";
  return is_source(file) ? "sml" : suffix_of(file);
}

// An extension of the language, and the three ways in which a member can ask for it.
struct Dialect {
  std::string_view member_class;
  std::string_view option;
  std::string_view control;  // It follows the option `with:`.
  std::string_view annotation;
};

constexpr std::array kDialects = {
    Dialect{"succ-ml", "succ-ml", "parser.succ-ml=true", "allowSuccessorML true"},
    Dialect{"lazy-sml", "lazy", "parser.lazy-keyword=true", "allowLazy true"}};

bool is_source_class(std::string_view type) {
  return type == "sml" || std::ranges::count(kDialects, type, &Dialect::member_class) != 0;
}

syntax::Language language_of(const Member& member, std::string_view type, const Options& options) {
  syntax::Language language = options.language;
  language.smlnj_dialect = !options.strict;
  for (const Dialect& dialect : kDialects) {
    const bool is_wanted = type == dialect.member_class ||
                           std::ranges::any_of(member.options, [&](const std::string& word) {
                             return word == dialect.option || word == dialect.control;
                           });
    if (is_wanted && !options.strict) annotate(language, dialect.annotation);
  }
  return language;
}

}  // namespace

StepId Resolver::resolve(const SourceFile& file) {
  return units_.plan(*load(file, initial_anchors(planner_), {})->exports);
}

// Returns null if the description is among its own members.
const Resolver::Group* Resolver::load(const SourceFile& file, Anchors anchors, Span span) {
  const auto [entry, is_new] = groups_.try_emplace(identity_of(file.name));
  Group& group = entry->second;
  if (!is_new) {
    if (group.exports) return &group;
    planner_.fail(Code::ImportCycle, span, "`" + file.name + "` is among its own members");
    return nullptr;
  }
  group.file = &file;
  group.anchors = std::move(anchors);
  const Client client = {
      .add = [&](const Member& member) { add_member(group, member); },
      .is_defined = [&](ModuleName name) { return find(group, name).has_value(); },
      .variables = planner_.options.conditions};
  const Description description =
      parse(file, client, planner_.symbols, planner_.diagnostics).value_or(Description{});
  group.is_library = description.is_library;
  group.exports = evaluate(group, description.exports, /*must_exist=*/true);
  return &group;
}

void Resolver::add_member(Group& group, const Member& member) {
  const std::string key = normal(member.path.text);
  if (group.members.contains(key)) return;
  const std::optional<Place> place = locate(member.path, group.file->name, group.anchors, planner_);
  if (!place) return;
  const Listed& listed = group.members[key] = load_member(group, member, *place);
  define(listed.kind == Kind::Sources ? group.scope.local : group.scope.imported, listed.modules,
         member.path.span);
}

Resolver::Listed Resolver::load_member(Group& group, const Member& member, const Place& place) {
  // Every source sees Simile's own library already, so listing it adds nothing.
  if (place.origin == Origin::BuiltIn || place.origin == Origin::Bundled) return {Kind::Library};
  const Span span = member.path.span;
  const std::string type = class_of(member, place.path);
  if (type == ".mlb") return {Kind::Library, units_.add_library(import_mlb_(place, span))};
  if (type == ".cm" || type == "cm" || type == "cmfile") {
    return load_description(group, member, place.path);
  }
  std::vector<const SourceFile*> files;
  if (is_source_class(type)) {
    files = {planner_.read_source(place.path, span, Generator::LexAsSmlnj)};
  } else if (const Tool* tool = find_tool(type)) {
    files = generate(*tool, {place.path, span}, *group.file, planner_);
  } else if (member.tool.text.empty()) {
    planner_.fail(
        Code::BadPath, span, "cannot tell what kind of file this is",
        "end its name in `.sml`, `.sig`, `.fun`, `.cm`, `.lex` or `.grm`, or add `: sml`");
  } else {
    planner_.fail(Code::Tool, member.tool.span, "Simile has no tool " + quote(member.tool.text),
                  "the classes are `sml`, `succ-ml`, `lazy-sml`, `cm`, `mllex`, `mlyacc`, "
                  "`ml-ulex` and `ml-antlr`");
  }
  Listed listed = {Kind::Sources};
  const syntax::Language language = language_of(member, type, planner_.options);
  for (const SourceFile* file : files) {
    if (file != nullptr) listed.modules.merge(units_.add_source(*file, language, group.scope));
  }
  return listed;
}

Resolver::Listed Resolver::load_description(const Group& parent, const Member& member,
                                            const std::string& path) {
  Anchors anchors = parent.anchors;
  for (const Binding& binding : member.bindings) {
    const auto place = locate(binding.value, parent.file->name, parent.anchors, planner_);
    if (place) anchors[binding.anchor.text] = place->path;
  }
  const SourceFile* file = planner_.read(path, member.path.span);
  const Group* group =
      file == nullptr ? nullptr : load(*file, std::move(anchors), member.path.span);
  if (group == nullptr) return {Kind::Groups};
  return {group->is_library ? Kind::Library : Kind::Groups, *group->exports};
}

void Resolver::define(Modules& scope, const Modules& more, Span member) {
  for (const auto& [name, definition] : more) {
    const Definition& first = scope.emplace(name, definition).first->second;
    if (first.unit == definition.unit) continue;
    Diagnostic clash = {.code = Code::Duplicate,
                        .message = "two members define the " + describe(name),
                        .primary = {member, "this is the second"}};
    for (const Span span : {first.span, definition.span}) {
      if (span.begin != 0) clash.related.push_back({span, "it is defined here"});
    }
    planner_.diagnostics.report(std::move(clash));
  }
}

std::optional<Definition> Resolver::find(const Group& group, ModuleName name) {
  if (group.scope.local.contains(name)) return group.scope.local.at(name);
  if (group.scope.imported.contains(name)) return group.scope.imported.at(name);
  return units_.find_in_basis_library(name);
}

Modules Resolver::evaluate(const Group& group, const Export& set, bool must_exist) {
  Modules result;
  switch (set.kind) {
    case Kind::Module:
      planner_.plan.listed_exports.push_back(
          {set.module.kind, set.module.symbol, set.module.symbol, set.path.span});
      if (const auto definition = find(group, set.module)) return {{set.module, *definition}};
      // After an error, the module may be missing only because its member could not be read.
      if (must_exist && !planner_.diagnostics.has_errors() && !units_.has_broken_source()) {
        planner_.fail(Code::Unbound, set.path.span,
                      "no member defines the " + describe(set.module));
      }
      break;
    case Kind::Sources:
    case Kind::Groups:
    case Kind::Library: return members_named(group, set);
    case Kind::Union:
      for (const Export& operand : set.operands) result.merge(evaluate(group, operand, must_exist));
      break;
    case Kind::Difference:
    case Kind::Common:
      result = evaluate(group, set.operands[0], must_exist);
      for (const Export& operand : std::span(set.operands).subspan(1)) {
        // Projects take out modules that SML/NJ's libraries have and Simile's lack.
        const Modules other = evaluate(group, operand, /*must_exist=*/false);
        std::erase_if(result, [&](const auto& entry) {
          return other.contains(entry.first) == (set.kind == Kind::Difference);
        });
      }
      break;
  }
  return result;
}

Modules Resolver::members_named(const Group& group, const Export& set) {
  const bool wants_all = set.path.text == "-";
  const std::string wanted = normal(set.path.text);
  if (!wants_all && !group.members.contains(wanted) && !planner_.diagnostics.has_errors()) {
    planner_.fail(Code::BadPath, set.path.span, "this file is not among the members");
  }
  Modules result;
  for (const auto& [path, listed] : group.members) {
    if (wants_all ? listed.kind != set.kind : path != wanted) continue;
    // The group's own definition of a name hides that of a group or library inside it.
    for (const auto& entry : listed.modules) result.emplace(entry.first, *find(group, entry.first));
  }
  return result;
}

std::string Resolver::describe(ModuleName name) const {
  const char* noun = name.kind == elab::ModuleKind::Structure   ? "structure "
                     : name.kind == elab::ModuleKind::Signature ? "signature "
                                                                : "functor ";
  return noun + quote(planner_.symbols.text(name.symbol));
}

}  // namespace simile::project::cm
