// What a run found, and its JSON form.
#pragma once

#include <cstdint>
#include <filesystem>
#include <map>
#include <string>
#include <vector>

#include "apps/bootstrap/plan.h"
#include "apps/bootstrap/workspace.h"

namespace simile::bootstrap {

enum class Status : std::uint8_t {
  Ran,
  Resumed,   // An earlier run did it.
  Repeated,  // An earlier step ran the same command on the same bytes.
};

// What an Action made.
struct Product {
  std::filesystem::path path;
  Record record;
  Status status = Status::Ran;
  std::vector<std::string> command;
};

// What a Comparison found.
struct Verdict {
  bool holds = false;
  std::string finding;
};

struct Report {
  std::map<StepId, Product> products;
  std::map<StepId, Verdict> verdicts;
  std::map<std::string, std::string> inputs;  // The digest of each given file.
  std::string failure;                        // Empty if every goal was reached.
};

std::string to_json(const Plan& plan, const Report& report);

}  // namespace simile::bootstrap
