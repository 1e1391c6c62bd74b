// Gives each step a key. A result is used again only by a step with the same key.
#pragma once

#include <filesystem>
#include <map>
#include <set>
#include <string>
#include <vector>

#include "apps/bootstrap/inputs.h"
#include "apps/bootstrap/report.h"

namespace simile::bootstrap {

// The word as the command gets it. `output` is where the step is to write.
std::string spell(const Word& word, const Report& report, const std::filesystem::path& output = {});

// The files that the recipe names, apart from those that its steps make.
std::vector<std::string> given_files(const Plan& plan);

// A key is a digest of a step's command and of the contents of all that it reads, so it survives a
// move, and equal stages share one. If the step may read files that cannot be known, the key also
// holds the name of the run, so that no other run uses the result.
class Keys {
 public:
  // It adds to `report` the digest of each file that it reads.
  Keys(const Plan& plan, const Workspace& workspace, Report& report);

  // The earlier steps' products must be in the report.
  std::string key_of(StepId id);

 private:
  // What a step reads beyond the words of its command.
  struct HiddenInputs {
    std::set<std::filesystem::path> members;
    std::set<std::filesystem::path> unknown;  // The given files that may lead to others.
    bool is_complete = true;
  };

  HiddenInputs find_hidden_inputs(const Action& action) const;
  void add_reach(const Word& word, Reach (*reach_of)(const std::filesystem::path&),
                 const std::set<std::string>& declared, HiddenInputs& inputs) const;
  std::string name_the_run() const;
  std::string identify(const Piece& piece);
  std::string identify_file(const std::filesystem::path& path);

  const Plan& plan_;
  const Workspace& workspace_;
  Report& report_;
  std::map<StepId, HiddenInputs> hidden_;
  std::string run_;
};

}  // namespace simile::bootstrap
