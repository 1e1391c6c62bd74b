#include "back/vm/profile.h"

#include <fmt/format.h>
#include <unistd.h>

#include <cstdio>
#include <cstdlib>
#include <deque>

#include "back/vm/interpreter.h"

namespace simile::vm {
namespace {

// Writes "COUNT OPCODE" for each instruction in order, and an empty line where no fusion can span.
class Profile {
 public:
  explicit Profile(const char* folder) : folder_(folder) {}
  Profile(const Profile&) = delete;
  Profile& operator=(const Profile&) = delete;

  ~Profile() {
    const std::string path = fmt::format("{}/{}", folder_, getpid());
    std::FILE* const file = std::fopen(path.c_str(), "w");
    if (file == nullptr) {
      std::perror(path.c_str());
      return;
    }
    for (const auto& [opcode, count] : counters_) {
      if (can_be_fused(opcode))
        std::fputs(fmt::format("{} {}\n", count, name_of(opcode)).c_str(), file);
      if (!can_lead_fusion(opcode)) std::fputc('\n', file);
    }
    std::fclose(file);
  }

  Word* add(Opcode opcode) { return &counters_.emplace_back(opcode, 0).second; }

 private:
  const char* folder_;
  std::deque<std::pair<Opcode, Word>> counters_;
};

}  // namespace

Word* profile_counter(Opcode opcode) {
  static const char* const folder = std::getenv("SIMILE_VM_PROFILE");
  if (folder == nullptr) return nullptr;
  static Profile profile(folder);
  return profile.add(opcode);
}

}  // namespace simile::vm
