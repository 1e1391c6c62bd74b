#include "apps/cli/bytecode_file.h"

#include <fmt/core.h>

#include <filesystem>
#include <fstream>

#include "apps/cli/terminal.h"
#include "back/bytecode/file.h"
#include "back/bytecode/text.h"
#include "back/bytecode/verify.h"
#include "driver/error.h"
#include "driver/files.h"

namespace simile::cli {

bool is_bytecode_file(const std::string& path) {
  if (path.ends_with(".smb") || path.ends_with(".sma")) return true;
  std::error_code ignored;
  if (path.ends_with(".sml") || !std::filesystem::is_regular_file(path, ignored)) return false;
  std::string start(bytecode::kMagic.size(), '\0');
  std::ifstream(path).read(start.data(), static_cast<std::streamsize>(start.size()));
  return start == bytecode::kMagic;
}

std::optional<bytecode::Module> read_bytecode_text(const std::string& path,
                                                   const Request& request) {
  Sources sources;
  const SourceFile& file = sources.add(path, driver::read_file(path));
  try {
    return bytecode::assemble(file.text);
  } catch (const bytecode::TextError& error) {
    const auto begin =
        static_cast<std::uint32_t>(file.base + (error.where.data() - file.text.data()));
    const Span span{begin, begin + static_cast<std::uint32_t>(error.where.size())};
    write(stderr, render(request, {Code::Syntax, error.what(), {span}}, sources));
    return std::nullopt;
  }
}

std::optional<bytecode::Module> read_bytecode(const std::string& path, const Request& request) {
  if (path.ends_with(".sma")) return read_bytecode_text(path, request);
  try {
    bytecode::Module module = bytecode::decode(driver::read_file(path));
    bytecode::verify(module);
    return module;
  } catch (const bytecode::Error& error) {
    throw driver::Error(fmt::format("cannot load `{}`: {}", path, error.what()));
  }
}

}  // namespace simile::cli
