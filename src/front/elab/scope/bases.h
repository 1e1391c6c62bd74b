// Bases: what is in scope at the start of a file or of a functor's body. A basis is an Env, the
// library, or one basis extended by another. The library's files are elaborated on first use.
#pragma once

#include <cstdint>
#include <optional>
#include <unordered_map>
#include <vector>

#include "front/elab/scope/env.h"
#include "front/library/index.h"

namespace simile::elab {

struct Context;

class Bases {
 public:
  static constexpr BasisId kEmpty{0};
  static constexpr BasisId kPublicLibrary{1};  // What programs see.
  static constexpr BasisId kWholeLibrary{2};   // What the library's own files see.

  explicit Bases(Context& context);

  std::uint32_t size() const { return nodes_.size(); }
  BasisId add(EnvId env);
  BasisId add_parts(unsigned parts);
  BasisId extend(BasisId base, BasisId extension);

  // With `constructors_only`, a library value that is not a constructor counts as unbound, so that
  // a pattern variable named `map` does not load the file of the function `map`.
  std::uint32_t find(BasisId basis, Key key, bool constructors_only = false) {
    const bool is_cached = index_of(key) < cache_.size() && cache_[index_of(key)].basis == basis;
    const std::uint32_t found = is_cached ? cache_[index_of(key)].found : search(basis, key);
    if (found == kUnbound || found < kFirstLibraryName) return found;
    return find_in_library(found - kFirstLibraryName, key, constructors_only);
  }

  // `structure A = B` in the library does not load B: it binds an empty stand-in, which `force`
  // fills in when it is first looked into. So `MLton.Word8` costs nothing for `MLton.Process`.
  // Returns kNone if there is nothing to put off.
  EnvId defer(Symbol structure);
  void force(EnvId structure);

  // Whether the library's top level is loaded, which can add code to a running program.
  bool has_top_level() const { return has_top_level_; }
  bool is_from_library(BasisId basis, Key key) {  // Loads nothing.
    const std::uint32_t found = search(basis, key);
    return found != kUnbound && found >= kFirstLibraryName;
  }
  // Null if no library file binds `key`. Loads nothing.
  const library::Name* library_name(Key key) const;

  // The bindings that files have made, from the oldest to the newest.
  std::vector<Entry> all_declared(BasisId basis);
  // Those of them that nothing hides.
  std::vector<Entry> declared_entries(BasisId basis);

  // Everything in `basis`, for messages. A library name that is not yet loaded has the id kUnbound.
  std::vector<Entry> entries(BasisId basis);
  bool is_in_library(Key key) const { return search_leaf(kPublicLibrary, key) != kUnbound; }
  // The file that binds `key`, if that is still being loaded: it uses itself, or is in a cycle.
  std::optional<std::string_view> unfinished_library_file(Key key) const;

  void check_library();

 private:
  // A search gives this plus an index into the library's names for a name that the library binds,
  // so that searching loads nothing.
  static constexpr std::uint32_t kFirstLibraryName = 1U << 31U;

  // A leaf is an Env or a view of the library. Any other node has a base and an extension.
  struct Node {
    EnvId env = kNone<EnvId>;
    BasisId base = kNone<BasisId>;
    BasisId extension = kNone<BasisId>;
    BasisId library = kEmpty;  // The widest view of the library that it includes.
    // For a basis from add_parts(), these are the LibraryParts that it has.
    unsigned parts = kNoParts;
    std::uint32_t mark = 0;  // The last visit_leaves() that passed through it.
  };
  // The last search for one key.
  struct Cached {
    BasisId basis = kNone<BasisId>;
    std::uint32_t found = kUnbound;
    bool is_in_some_env = false;  // If no basis has an Env with the key, only the library can.
  };
  struct LibraryFile {
    bool is_started = false;
    EnvId env = kNone<EnvId>;
    const SourceFile* source = nullptr;
  };

  Cached& cached(Key key);
  std::uint32_t search(BasisId basis, Key key);
  std::uint32_t search_leaf(BasisId leaf, Key key) const;
  unsigned part_of(Key key) const;
  template <class Visit>
  void visit_leaves(BasisId basis, Visit stops_at);
  Key key_of(const library::Name& name);
  std::uint32_t find_in_library(std::uint32_t name, Key key, bool constructors_only);
  void load(std::uint32_t file);
  void check_index(std::uint32_t file);

  Context& context_;
  Store<BasisId, Node> nodes_;
  std::vector<Cached> cache_;  // By key.
  std::uint32_t marks_ = 0;
  library::Index index_;
  std::vector<LibraryFile> files_;
  std::unordered_map<EnvId, Key> deferred_;
  bool has_top_level_ = false;
};

}  // namespace simile::elab
