// A step of the build: `simile_embed LIB OUT.cpp` writes the definition of library::embedded().
#include <fmt/format.h>
#include <fmt/os.h>

#include <cstdio>
#include <exception>
#include <filesystem>

#include "front/library/index.h"

namespace {

// A C++ expression for `text`.
std::string string_view_of(std::string_view text) {
  std::string literal = "{\"";
  for (const char c : text) {
    if (c == '\n') {
      literal += "\\n\"\n\"";
    } else if (c < ' ' || c > '~' || c == '"' || c == '\\' || c == '?') {
      literal += fmt::format("\\{:03o}", static_cast<unsigned char>(c));
    } else {
      literal += c;
    }
  }
  return fmt::format("{}\", {}}}", literal, text.size());
}

void write_source(const simile::library::Index& index, const std::string& path) {
  auto out = fmt::output_file(path);
  out.print(
      "// Made from lib/ by simile_embed.\n#include <array>\n#include \"front/library/index.h\"\n");
  out.print("namespace simile::library {{\n");
  out.print("constexpr std::array<File, {}> kFiles{{{{\n", index.files.size());
  for (const auto& file : index.files) {
    out.print("{{{}, {}}},\n", string_view_of(file.path), string_view_of(file.text));
  }
  out.print("}}}};\nconstexpr std::array<Name, {}> kNames{{{{\n", index.names.size());
  for (const auto& name : index.names) {
    out.print("{{{}, NameKind{{{}}}, {}, {}}},\n", string_view_of(name.text),
              static_cast<int>(name.kind), name.is_constructor, name.file);
  }
  out.print("}}}};\nIndex embedded() {{ return {{kFiles, kNames}}; }}\n}}\n");
}

}  // namespace

int main(int argc, char** argv) try {
  if (argc != 3) throw std::invalid_argument("usage: simile_embed LIB OUT.cpp");
  std::error_code error;
  const simile::library::Directory directory(argv[1], error);
  if (error) throw std::system_error(error, argv[1]);
  const std::string temporary = std::string(argv[2]) + ".tmp";
  write_source(directory.index(), temporary);
  std::filesystem::rename(temporary, argv[2]);
  return 0;
} catch (const std::exception& error) {
  std::fprintf(stderr, "simile_embed: %s\n", error.what());
  return 1;
}
