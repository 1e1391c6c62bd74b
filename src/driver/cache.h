// Bytecode kept in the user's cache folder. An entry is named by a hash of all that went into it,
// so none is ever stale. A cache that cannot be used only makes the next run slower.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>

#include "back/bytecode/module.h"
#include "support/sources.h"

namespace simile::driver {

class Cache {
 public:
  // When the cache passes either limit, its least recently used entries are removed.
  static constexpr std::uintmax_t kMaxBytes = std::uintmax_t{128} << 20U;
  static constexpr std::size_t kMaxEntries = 1000;

  struct Entry {
    bytecode::Module module;
    std::string warnings;
  };

  // `settings` are all the options that can change the bytecode or its warnings.
  Cache(std::span<const std::string> settings, std::span<const SourceFile* const> sources);

  std::optional<Entry> find() const;
  void keep(const bytecode::Module& module, const std::string& warnings) const;

 private:
  std::string path_;  // The entry's file. It is empty if there is no cache folder.
};

}  // namespace simile::driver
