#include "driver/exports.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "abi/export.h"
#include "driver/error.h"

namespace simile::driver {
namespace {

constexpr std::string_view kPreamble = R"(#include <stdint.h>
union slot { uint8_t b; uint16_t h; uint32_t w; uint64_t l; float f; double d; };
void simile_call_back(const char *name, union slot *slots);
)";

std::string_view c_type(char letter) {
  static constexpr std::array<std::string_view, abi::kExportLetters.size()> kTypes{
      "void", "uint8_t", "uint16_t", "uint32_t", "uint64_t", "float", "double"};
  return kTypes[abi::kExportLetters.find(letter)];
}

// A variable has the empty signature.
bool is_signature(std::string_view letters) {
  return letters.find_first_not_of(abi::kExportLetters) == std::string::npos;
}

// The C source uses `name` only as an assembler label, so that it cannot clash with a keyword or a
// built-in function.
std::string definition(std::string_view name, std::string_view signature) {
  if (signature.empty()) {
    return fmt::format("union slot export_{0} __asm__(\"{0}\") __attribute__((weak));\n", name);
  }
  std::string parameters;
  std::string slots;
  for (std::size_t i = 1; i < signature.size(); ++i) {
    parameters += fmt::format("{}{} a{}", i == 1 ? "" : ", ", c_type(signature[i]), i);
    slots += fmt::format("{{.{} = a{}}}, ", signature[i], i);
  }
  const std::string head = fmt::format("{} export_{}({})", c_type(signature[0]), name,
                                       parameters.empty() ? "void" : parameters);
  const std::string ending = signature[0] == 'v' ? "" : fmt::format("return s->{};", signature[0]);
  return fmt::format(
      "{0} __asm__(\"{1}\");\n"
      "{0} {{ union slot s[] = {{{2}{{0}}}}; simile_call_back(\"{1}\", s); {3} }}\n",
      head, name, slots, ending);
}

}  // namespace

void require_c_name(std::string_view name) {
  if (!abi::is_c_name(name))
    throw Error(fmt::format("cannot export `{}`: that is no name in C", name));
}

Exports::Exports(std::span<const std::string> imports) : source(kPreamble) {
  for (std::string_view import : imports) {
    if (!import.starts_with(abi::kExportPrefix)) continue;
    import.remove_prefix(abi::kExportPrefix.size());
    const std::string_view signature = import.substr(0, import.find('_'));
    const std::string_view name = import.substr(import.find('_') + 1);
    require_c_name(name);
    if (!is_signature(signature)) throw Error(fmt::format("the export `{}` is malformed", name));
    if (std::ranges::count(names, name) != 0) {
      throw Error(fmt::format("`{}` is exported at two different types", name));
    }
    names.emplace_back(name);
    source += definition(name, signature);
  }
}

}  // namespace simile::driver
