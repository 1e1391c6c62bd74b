// The libraries besides the Basis that lib/ holds, under the names that projects know them by.
#pragma once

#include <array>
#include <string_view>

namespace simile::library {

struct Bundled {
  std::string_view mlb;  // The ML Basis file that it stands in for, under $(SML_LIB).
  // How the paths of its files start. A file belongs to the first entry whose prefix fits.
  std::string_view prefix;
};

inline constexpr std::array kBundled = {
    Bundled{"mlyacc-lib/mlyacc-lib.mlb", "mlyacc-lib/"},
    Bundled{"simile/simile.mlb", "simile/"},
    Bundled{"smlnj-lib/Util/time-limit.mlb", "smlnj-lib/Util/time_limit"},
    Bundled{"smlnj-lib/Util/smlnj-lib.mlb", "smlnj-lib/Util/"},
    Bundled{"smlnj-lib/Controls/controls-lib.mlb", "smlnj-lib/Controls/"},
    Bundled{"smlnj-lib/HashCons/hash-cons-lib.mlb", "smlnj-lib/HashCons/"},
    Bundled{"smlnj-lib/JSON/json-lib.mlb", "smlnj-lib/JSON/"},
    Bundled{"smlnj-lib/PP/pp-lib.mlb", "smlnj-lib/PP/"},
    Bundled{"smlnj-lib/RegExp/regexp-lib.mlb", "smlnj-lib/RegExp/"},
    Bundled{"smlnj-lib/SExp/sexp-lib.mlb", "smlnj-lib/SExp/"},
};

// The bit that stands for a bundled library in a set of elab::LibraryParts, above those it names.
constexpr unsigned part_of(const Bundled& library) {
  return 0x100U << static_cast<unsigned>(&library - kBundled.data());
}

}  // namespace simile::library
