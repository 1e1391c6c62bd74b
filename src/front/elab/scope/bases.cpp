#include "front/elab/scope/bases.h"

#include <fmt/format.h>

#include <algorithm>
#include <unordered_set>

#include "front/elab/rules/program.h"
#include "front/library/bundled.h"
#include "support/small_vector.h"

namespace simile::elab {

Bases::Bases(Context& context) : context_(context), index_(library::embedded()) {
  for (const BasisId leaf : {kEmpty, kPublicLibrary, kWholeLibrary}) nodes_.add({.library = leaf});
  if (const std::string& root = context.options.basis_dir; !root.empty()) {
    std::error_code error;
    index_ = context.files.read_library(root, error);
    if (error) {
      context.diagnostics.report({.code = Code::Library,
                                  .message = fmt::format("cannot read the library in {}: {}",
                                                         quote(root), error.message())});
    }
  }
  files_.resize(index_.files.size());
}

BasisId Bases::add(EnvId env) {
  for (const Entry& entry : context_.envs.structures[env].entries()) {
    cached(entry.key).is_in_some_env = true;
  }
  return nodes_.add({.env = env});
}

BasisId Bases::add_parts(unsigned parts) {
  return nodes_.add({.library = kPublicLibrary, .parts = parts});
}

BasisId Bases::extend(BasisId base, BasisId extension) {
  if (base == kEmpty || extension == kEmpty) return base == kEmpty ? extension : base;
  return nodes_.add({.base = base,
                     .extension = extension,
                     .library = std::max(nodes_[base].library, nodes_[extension].library)});
}

Bases::Cached& Bases::cached(Key key) {
  if (index_of(key) >= cache_.size()) cache_.resize(index_of(key) + index_of(key) / 2 + 1);
  return cache_[index_of(key)];
}

// Visits each leaf once, from the newest to the oldest, until `stops_at` returns true.
template <class Visit>
void Bases::visit_leaves(BasisId basis, Visit stops_at) {
  const std::uint32_t mark = ++marks_;
  SmallVector<BasisId> pending;
  pending.push_back(basis);
  while (!pending.empty()) {
    const BasisId id = pending.pop_back();
    Node& node = nodes_[id];
    if (std::exchange(node.mark, mark) == mark) continue;
    if (node.base == kNone<BasisId>) {
      if (stops_at(id)) return;
    } else {
      pending.push_back(node.base);
      pending.push_back(node.extension);
    }
  }
}

std::uint32_t Bases::search(BasisId basis, Key key) {
  Cached& slot = cached(key);
  slot.basis = basis;
  slot.found = kUnbound;
  if (slot.is_in_some_env) {  // Most keys are those of pattern variables, which no file exports.
    visit_leaves(basis, [&](BasisId leaf) {
      slot.found = search_leaf(leaf, key);
      return slot.found != kUnbound;
    });
  }
  if (slot.found == kUnbound) slot.found = search_leaf(nodes_[basis].library, key);
  return slot.found;
}

// Which of the LibraryParts has this name of the library.
unsigned Bases::part_of(Key key) const {
  if (space_of(key) == Space::Value) return kTopLevelValues;
  if (space_of(key) == Space::Type) return kTopLevelTypes;
  if (space_of(key) == Space::Fixity) return kFixities;
  const library::Name* name = library_name(key);
  const std::string_view path = name == nullptr ? "" : index_.files[name->file].path;
  for (const library::Bundled& bundled : library::kBundled) {
    if (path.starts_with(bundled.prefix)) return library::part_of(bundled);
  }
  if (path.starts_with("mlton/")) return kMltonModules;
  if (path.starts_with("smlnj/unsafe")) return kUnsafeModules;
  if (path.starts_with("smlnj/")) return kSmlnjModules;
  if (path.starts_with("polyml/")) return kNoParts;
  return path.starts_with("basis/extension/") ? kNoParts : kStandardModules;
}

std::uint32_t Bases::search_leaf(BasisId leaf, Key key) const {
  const auto& structures = context_.envs.structures;
  if (leaf == kEmpty) return kUnbound;
  if (nodes_[leaf].env != kNone<EnvId>) return structures[nodes_[leaf].env].find(key);
  if (leaf != nodes_[leaf].library) {
    return (nodes_[leaf].parts & part_of(key)) != 0 ? search_leaf(kPublicLibrary, key) : kUnbound;
  }
  std::uint32_t found = structures[context_.builtins.for_programs].find(key);
  if (found == kUnbound && leaf == kWholeLibrary) {
    found = structures[context_.builtins.for_library].find(key);
  }
  if (found != kUnbound) return found;
  const library::Name* name = library_name(key);
  if (name == nullptr || (leaf == kPublicLibrary && index_.files[name->file].is_internal())) {
    return kUnbound;
  }
  return kFirstLibraryName + static_cast<std::uint32_t>(name - index_.names.data());
}

Key Bases::key_of(const library::Name& name) {
  return make_key(context_.symbols.intern(name.text), static_cast<Space>(name.kind));
}

const library::Name* Bases::library_name(Key key) const {
  if (space_of(key) == Space::Fixity) return nullptr;
  return index_.find(context_.symbols.text(symbol_of(key)),
                     static_cast<library::NameKind>(space_of(key)));
}

std::uint32_t Bases::find_in_library(std::uint32_t name, Key key, bool constructors_only) {
  if (constructors_only && !index_.names[name].is_constructor) return kUnbound;
  const std::uint32_t file = index_.names[name].file;
  load(file);
  const EnvId env = files_[file].env;
  return env == kNone<EnvId> ? kUnbound : context_.envs.structures[env].find(key);
}

EnvId Bases::defer(Symbol structure) {
  const Key key = make_key(structure, Space::Structure);
  const library::Name* name = library_name(key);
  if (name == nullptr || files_[name->file].is_started) return kNone<EnvId>;
  const EnvId stand_in = context_.envs.add({});
  deferred_.emplace(stand_in, key);
  return stand_in;
}

void Bases::force(EnvId structure) {
  auto& structures = context_.envs.structures;
  if (structures[structure].size() > 0) return;
  const auto entry = deferred_.extract(structure);
  if (entry.empty()) return;
  const std::uint32_t found = find(kWholeLibrary, entry.mapped());
  const EnvId loaded = found == kUnbound ? context_.builtins.unknown_env : EnvId{found};
  force(loaded);
  structures[structure] = structures[loaded];
}

std::optional<std::string_view> Bases::unfinished_library_file(Key key) const {
  const library::Name* name = library_name(key);
  if (name == nullptr || !files_[name->file].is_started || files_[name->file].env != kNone<EnvId>) {
    return std::nullopt;
  }
  return index_.files[name->file].path;
}

void Bases::load(std::uint32_t file) {
  if (std::exchange(files_[file].is_started, true)) return;
  const std::string& root = context_.options.basis_dir;
  const SourceFile& source = context_.sources.add_library(
      fmt::format("{}/{}", root.empty() ? "<lib>" : root, index_.files[file].path),
      index_.files[file].text);
  files_[file].source = &source;
  has_top_level_ |= index_.files[file].path == "internal/system/interactive.sml";
  files_[file].env =
      check_file(context_, source, library::kLanguage, kWholeLibrary, Origin::Library);
}

std::vector<Entry> Bases::all_declared(BasisId basis) {
  std::vector<EnvId> envs;
  visit_leaves(basis, [&](BasisId leaf) {
    if (nodes_[leaf].env != kNone<EnvId>) envs.push_back(nodes_[leaf].env);
    return false;
  });
  std::ranges::reverse(envs);
  std::vector<Entry> all;
  for (const EnvId env : envs) {
    const std::span<const Entry> more = context_.envs.structures[env].entries();
    all.insert(all.end(), more.begin(), more.end());
  }
  return all;
}

std::vector<Entry> Bases::declared_entries(BasisId basis) {
  std::vector<Entry> visible;
  std::unordered_set<Key> seen;
  for (const Entry& entry : all_declared(basis)) {
    if (search(basis, entry.key) == entry.id && seen.insert(entry.key).second)
      visible.push_back(entry);
  }
  return visible;
}

std::vector<Entry> Bases::entries(BasisId basis) {
  std::vector<Entry> all;
  const auto append = [&](EnvId env) {
    const std::span<const Entry> more = context_.envs.structures[env].entries();
    all.insert(all.end(), more.begin(), more.end());
  };
  visit_leaves(basis, [&](BasisId leaf) {
    if (nodes_[leaf].env != kNone<EnvId>) append(nodes_[leaf].env);
    return false;
  });
  const BasisId library = nodes_[basis].library;
  if (library == kEmpty) return all;
  append(context_.builtins.for_programs);
  if (library == kWholeLibrary) append(context_.builtins.for_library);
  for (const library::Name& name : index_.names) {
    if (library == kPublicLibrary && index_.files[name.file].is_internal()) continue;
    const Key key = key_of(name);
    const EnvId env = files_[name.file].env;
    all.push_back({key, env == kNone<EnvId> ? kUnbound : context_.envs.structures[env].find(key)});
  }
  return all;
}

void Bases::check_library() {
  for (std::uint32_t file = 0; file < files_.size(); ++file) {
    load(file);
    check_index(file);
  }
}

// Each name that a file binds must lead to it.
void Bases::check_index(std::uint32_t file) {
  const Env& builtins = context_.envs.structures[context_.builtins.for_programs];
  for (const Entry& entry : context_.envs.structures[files_[file].env].entries()) {
    if (space_of(entry.key) == Space::Fixity || entry.key == context_.builtins.gap) continue;
    const library::Name* name = library_name(entry.key);
    std::string problem;
    if (builtins.find(entry.key) != kUnbound) {
      problem = "is built in";
    } else if (name == nullptr) {
      problem = "comes from an `open` or a replication, which the library's index cannot see";
    } else if (name->file != file) {
      problem = fmt::format("is also bound by {}", index_.files[name->file].path);
    } else {
      continue;
    }
    const std::uint32_t start = files_[file].source->base;
    context_.diagnostics.report(
        {.code = Code::Library,
         .message = fmt::format("the top-level {} {} {}", noun_for(space_of(entry.key)),
                                quote(context_.symbols.text(symbol_of(entry.key))), problem),
         .primary = {{start, start}}});
  }
}

}  // namespace simile::elab
