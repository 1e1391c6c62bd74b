#include "apps/cli/output_file.h"

#include <fmt/core.h>

#include <filesystem>

#include "driver/error.h"

namespace simile::cli {

std::string output_path(std::string wanted, const std::string& suffix, const Words& inputs) {
  if (wanted.empty()) wanted = std::filesystem::path(inputs.front()).replace_extension(suffix);
  for (const std::string& input : inputs) {
    std::error_code ignored;
    if (!std::filesystem::equivalent(input, wanted, ignored)) continue;
    throw driver::Error(fmt::format("the {} would replace `{}`; name it with -o",
                                    suffix.empty() ? "executable" : "output", input));
  }
  return wanted;
}

}  // namespace simile::cli
