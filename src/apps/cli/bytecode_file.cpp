#include "apps/cli/bytecode_file.h"

#include <fmt/format.h>

#include "apps/cli/terminal.h"
#include "back/bytecode/file.h"
#include "back/bytecode/text.h"
#include "back/bytecode/verify.h"
#include "driver/error.h"
#include "support/files.h"

namespace simile::cli {

bool is_bytecode_file(const std::string& path) {
  if (path.ends_with(".smb") || path.ends_with(".sma")) return true;
  return !path.ends_with(".sml") &&
         read_file_start(path, bytecode::kMagic.size()) == bytecode::kMagic;
}

std::optional<bytecode::Module> read_bytecode_text(const std::string& path,
                                                   const Request& request) {
  Sources sources;
  const SourceFile& file = sources.add(path, read_file(path));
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
    bytecode::Module module = bytecode::decode(read_file(path));
    bytecode::verify(module);
    return module;
  } catch (const bytecode::Error& error) {
    throw driver::Error(fmt::format("cannot load `{}`: {}", path, error.what()));
  }
}

}  // namespace simile::cli
