#include "front/project/built_in.h"

#include <algorithm>
#include <array>

#include "support/words.h"

namespace simile::project {
namespace {

struct BuiltIn {
  std::string_view path;
  unsigned parts;
  bool has_extras = false;  // Its sequences have MLton's private members, such as `Array.alloc`.
};

constexpr unsigned kPervasive = elab::kTopLevelValues | elab::kTopLevelTypes | elab::kFixities;
constexpr unsigned kWholeBasis = kPervasive | elab::kStandardModules | elab::kMltonModules |
                                 elab::kSmlnjModules | elab::kUnsafeModules;
constexpr std::array kBuiltIn = {
    BuiltIn{"basis.mlb", kPervasive | elab::kStandardModules},
    BuiltIn{"basis-2002.mlb", kPervasive | elab::kStandardModules},
    BuiltIn{"default.mlb", kWholeBasis},
    BuiltIn{"libs/basis-extra/basis-extra.mlb", kWholeBasis},
    BuiltIn{"build/sources.mlb", kWholeBasis, true},
    BuiltIn{"mlton.mlb", elab::kMltonModules},
    BuiltIn{"sml-nj.mlb", elab::kSmlnjModules},
    BuiltIn{"unsafe.mlb", elab::kUnsafeModules},
    BuiltIn{"pervasive.mlb", kPervasive},
    BuiltIn{"pervasive-vals.mlb", elab::kTopLevelValues},
    BuiltIn{"pervasive-types.mlb", elab::kTopLevelTypes},
    BuiltIn{"infixes.mlb", elab::kFixities},
    BuiltIn{"pervasive-exns.mlb", elab::kNoParts},
    BuiltIn{"overloads.mlb", elab::kNoParts},
    BuiltIn{"equal.mlb", elab::kNoParts},
    BuiltIn{"basis-none.mlb", elab::kNoParts},
    BuiltIn{"c-types.mlb", elab::kNoParts},
};

// Binds `Array` to the library's internal `ExtraArray`, and likewise the other sequences.
StepId plan_extras(Planner& planner) {
  std::vector<elab::Renaming> renamings;
  const auto rename = [&](const std::string& name) {
    renamings.push_back({elab::ModuleKind::Structure, planner.symbols.intern(name),
                         planner.symbols.intern("Extra" + name)});
  };
  for (const std::string kind : {"Array", "Vector"}) {
    rename(kind);
    rename(kind + "Slice");
    for (const std::string& element :
         split_words("Bool Char Int Int8 Int16 Int32 Int64 Real Real32 "
                     "Real64 Word Word8 Word16 Word32 Word64")) {
      rename(element + kind);
    }
  }
  const StepId internal = planner.plan.steps.add(step::InternalLibrary{});
  return planner.plan.steps.add(step::Rename{internal, std::move(renamings)});
}

}  // namespace

std::optional<StepId> plan_built_in(std::string_view path, Planner& planner) {
  const auto* file = std::ranges::find(kBuiltIn, path, &BuiltIn::path);
  if (file == kBuiltIn.end()) return std::nullopt;
  const StepId parts = planner.plan.steps.add(step::LibraryParts{file->parts});
  return file->has_extras ? planner.extend(parts, plan_extras(planner)) : parts;
}

}  // namespace simile::project
