#include "front/elab/documentation.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "front/elab/echo.h"
#include "front/elab/interactive.h"
#include "front/elab/scope/scope_frame.h"
#include "front/elab/type_printer.h"
#include "front/syntax/doc_comment.h"

namespace simile::elab {
namespace {

struct BuiltInName {
  Space space;
  std::string_view name;
  std::string_view text;
};

// No source file declares these.
constexpr auto kBuiltInNames = std::to_array<BuiltInName>({
    {Space::Type, "unit", "The type whose only value is `()`."},
    {Space::Type, "bool", "The values `false` and `true`."},
    {Space::Type, "int",
     "Whole numbers, with a sign. A result that does not fit raises `Overflow`."},
    {Space::Type, "word", "Whole numbers without a sign, such as `0w5`, whose arithmetic wraps."},
    {Space::Type, "real", "Floating-point numbers of 64 bits. They have no `=`."},
    {Space::Type, "char", "Characters of 8 bits, such as `#\"a\"`."},
    {Space::Type, "string", "Sequences of characters that never change."},
    {Space::Type, "exn", "The type of all exceptions."},
    {Space::Type, "list", "Immutable lists, which grow at the front."},
    {Space::Type, "ref", "Cells whose contents can be replaced. Each equals only itself."},
    {Space::Type, "array", "Sequences of fixed length whose elements can be replaced."},
    {Space::Type, "vector", "Sequences that never change, indexed in constant time."},
    {Space::Value, "true", "The truth value of a condition that holds."},
    {Space::Value, "false", "The truth value of a condition that does not hold."},
    {Space::Value, "nil", "The empty list, also written `[]`."},
    {Space::Value, "::", "Puts an element in front of a list."},
    {Space::Value, "ref", "Makes a new cell. `!` reads it, and `:=` replaces its contents."},
    {Space::Value, "Match", "Raised when no case of a `case`, `fn` or `fun` matches."},
    {Space::Value, "Bind", "Raised when the pattern of a `val` does not match its value."},
    {Space::Value, "Overflow", "Raised when a result is too large for its integer type."},
    {Space::Value, "Div", "Raised by a division by zero, of integers or words."},
    {Space::Value, "Subscript", "Raised for an index that is out of range."},
    {Space::Value, "Size", "Raised for a length that is negative or too large."},
    {Space::Value, "+", "The sum of two integers, words or reals."},
    {Space::Value, "-", "The difference of two integers, words or reals."},
    {Space::Value, "*", "The product of two integers, words or reals."},
    {Space::Value, "/", "The quotient of two reals. Integers have `div`."},
    {Space::Value, "~", "The number with the opposite sign."},
    {Space::Value, "div", "Divides integers or words, and rounds down. It may raise `Div`."},
    {Space::Value, "mod", "What `div` leaves over, which has the sign of the divisor."},
    {Space::Value, "abs", "An integer or a real without its sign."},
    {Space::Value, "<", "Whether the first number, character or string is before the second."},
    {Space::Value, "<=", "Whether the first number, character or string is not after the second."},
    {Space::Value, ">", "Whether the first number, character or string is after the second."},
    {Space::Value, ">=", "Whether the first number, character or string is not before the second."},
    {Space::Value, "=", "Whether two values are the same. Reals and functions have no equality."},
    {Space::Value, "<>", "Whether two values differ."},
});

std::string comment_at(const Context& context, std::uint32_t position) {
  const SourceFile* file = position == 0 ? nullptr : context.sources.file_at(position);
  return file == nullptr ? "" : syntax::comment_above(*file, position);
}

// The place of the name of the signature that a structure was last matched with, or 0.
std::uint32_t signature_of(const Envs& envs, EnvId structure) {
  const EnvId origin = envs.structures[structure].origin;
  const auto found = std::ranges::find(envs.signatures, origin, &Signature::env);
  return found == envs.signatures.end() ? 0 : found->declared_at;
}

std::string declaration(Context& context, BasisId basis, Entry entry, std::size_t width) {
  const std::string_view name = context.symbols.text(symbol_of(entry.key));
  if (space_of(entry.key) == Space::Value) {
    const Value& value = context.envs.values[ValueId{entry.id}];
    const ScopeFrame scope(context, basis);
    return fmt::format("val {} : {}", name, TypePrinter(context, &scope).show(value.scheme.body));
  }
  pretty::Document out;
  echo(context, {nullptr, {}, basis, context.bases.add(context.envs.add({&entry, 1}))}, out, {});
  return out.render(width);
}

// The specifications that a name such as `LIST.map` means, each with its text.
std::vector<std::pair<Entry, std::string>> specified_as(Context& context, BasisId basis,
                                                        std::string_view name) {
  std::size_t dot = name.find('.');
  if (dot == std::string_view::npos) return {};
  const std::uint32_t signature = find_long(context, basis, name.substr(0, dot), Space::Signature);
  if (signature == kUnbound) return {};
  const ScopeFrame scope(context, basis);
  TypePrinter printer(context, &scope, TypePrinter::Style::Source);
  EnvId env = context.envs.signatures[SignatureId{signature}].env;
  const auto member = [&](std::string_view text, Space space) {
    const Key key = make_key(context.symbols.intern(text), space);
    return Entry{key, context.envs.structures[env].find(key)};
  };
  while (dot != std::string_view::npos) {
    printer.add_structure("", env);
    name.remove_prefix(dot + 1);
    dot = name.find('.');
    if (dot != std::string_view::npos)
      env = EnvId{member(name.substr(0, dot), Space::Structure).id};
    if (env == kNone<EnvId>) return {};
  }
  std::vector<std::pair<Entry, std::string>> found;
  for (const Space space : {Space::Value, Space::Type, Space::Structure}) {
    const Entry entry = member(name, space);
    if (entry.id != kUnbound) found.emplace_back(entry, specification(context, printer, entry, {}));
  }
  return found;
}

}  // namespace

std::string documentation(const Context& context, Entry entry) {
  const Space space = space_of(entry.key);
  const std::uint32_t defined = context.envs.declared_at(entry);
  std::uint32_t specified = 0;
  if (space == Space::Value) specified = context.envs.values[ValueId{entry.id}].specified_at;
  if (space == Space::Structure) specified = signature_of(context.envs, EnvId{entry.id});
  // A comment in the library's structures is about how the member works, and not how to use it.
  const bool prefers_specification = !is_users(defined);
  std::string text = comment_at(context, prefers_specification ? specified : defined);
  if (text.empty()) text = comment_at(context, prefers_specification ? defined : specified);
  if (!text.empty() || defined != 0) return text;
  const auto* built_in = std::ranges::find_if(kBuiltInNames, [&](const BuiltInName& each) {
    return each.space == space && each.name == context.symbols.text(symbol_of(entry.key));
  });
  return built_in == kBuiltInNames.end() ? "" : std::string(built_in->text);
}

std::string describe_name(Context& context, BasisId basis, std::string_view name,
                          std::size_t width) {
  std::vector<std::pair<Entry, std::string>> found;
  for (const Entry entry : meanings(context, basis, name))
    found.emplace_back(entry, declaration(context, basis, entry, width));
  if (found.empty()) found = specified_as(context, basis, name);
  std::string description;
  for (const auto& [entry, declared] : found) {
    description += declared + '\n';
    const std::string text = documentation(context, entry);
    if (text.empty()) continue;
    description += "  ";
    for (const char c : text) description += c == '\n' ? "\n  " : std::string(1, c);
    description += '\n';
  }
  return description;
}

}  // namespace simile::elab
