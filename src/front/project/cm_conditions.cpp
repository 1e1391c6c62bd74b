#include "front/project/cm_conditions.h"

#include <algorithm>
#include <array>
#include <cctype>
#include <charconv>

namespace simile::project::cm {
namespace {

// Values fit 32 bits, so no operation overflows before its result is checked.
using Value = std::int64_t;

struct Variable {
  std::string_view name;
  Value value;
};

// Descriptions choose between old and new SML/NJ, so Simile answers as a recent one.
constexpr std::array kVariables = {Variable{"SIMILE", 1},
                                   Variable{"NEW_CM", 1},
                                   Variable{"SMLNJ_VERSION", 110},
                                   Variable{"SMLNJ_MINOR_VERSION", 99},
                                   Variable{"SMLNJ_PATCH_VERSION", 9},
                                   Variable{"OPSYS_UNIX", 1},
                                   Variable{"ARCH_AMD64", 1},
                                   Variable{"SIZE_64", 1},
                                   Variable{"LITTLE_ENDIAN", 1}};

std::optional<Value> value_of(std::string_view name, const Client& client) {
  if (const auto given = client.variables.find(name); given != client.variables.end())
    return given->second;
  const auto* variable = std::ranges::find(kVariables, name, &Variable::name);
  return variable == kVariables.end() ? std::nullopt : std::optional(variable->value);
}

constexpr int kComparison = 3;
constexpr int kPrefix = 6;

Value floor_divide(Value a, Value b) { return a / b - (a % b != 0 && (a < 0) != (b < 0) ? 1 : 0); }

struct Operator {
  std::string_view name;
  std::string_view c_name;
  int precedence;
  Value (*apply)(Value, Value);
  bool divides = false;
};

constexpr std::array kOperators = {
    Operator{"orelse", "||", 1, [](Value a, Value b) -> Value { return a != 0 || b != 0; }},
    Operator{"andalso", "&&", 2, [](Value a, Value b) -> Value { return a != 0 && b != 0; }},
    Operator{"=", "==", kComparison, [](Value a, Value b) -> Value { return a == b; }},
    Operator{"<>", "!=", kComparison, [](Value a, Value b) -> Value { return a != b; }},
    Operator{"<", "<", kComparison, [](Value a, Value b) -> Value { return a < b; }},
    Operator{"<=", "<=", kComparison, [](Value a, Value b) -> Value { return a <= b; }},
    Operator{">", ">", kComparison, [](Value a, Value b) -> Value { return a > b; }},
    Operator{">=", ">=", kComparison, [](Value a, Value b) -> Value { return a >= b; }},
    Operator{"+", "+", 4, [](Value a, Value b) { return a + b; }},
    Operator{"-", "-", 4, [](Value a, Value b) { return a - b; }},
    Operator{"*", "*", 5, [](Value a, Value b) { return a * b; }},
    Operator{"div", "/", 5, floor_divide, true},
    Operator{"mod", "%", 5, [](Value a, Value b) { return a - b * floor_divide(a, b); }, true}};

const Operator* find_operator(std::string_view word) {
  const auto* found = std::ranges::find_if(
      kOperators, [&](const Operator& each) { return word == each.name || word == each.c_name; });
  return found == kOperators.end() ? nullptr : found;
}

bool is_alphanumeric(char c) {
  return std::isalnum(static_cast<unsigned char>(c)) != 0 || c == '_' || c == '\'';
}

[[noreturn]] void fail(Span span, std::string message) {
  throw SyntaxError{{.code = Code::Syntax, .message = std::move(message), .primary = {span}}};
}

// Reads and evaluates one directive.
class Line {
 public:
  Line(const Token& directive, const Client& client, Symbols& symbols)
      : rest_(directive.text), span_(directive.span), client_(client), symbols_(symbols) {}

  // Returns an empty word at the end of the line.
  std::string_view take() {
    const std::string_view word = peek();
    rest_.remove_prefix(word.size());
    return word;
  }

  std::string_view rest() {
    peek();
    return rest_;
  }

  bool condition() {
    const Value value = expression(0, 0);
    if (!peek().empty()) unexpected("an operator", peek());
    return value != 0;
  }

 private:
  std::string_view peek() {
    rest_.remove_prefix(std::min(rest_.find_first_not_of(" \t\f"), rest_.size()));
    std::size_t size = std::ranges::find_if_not(rest_, is_alphanumeric) - rest_.begin();
    if (size == 0) size = find_operator(rest_.substr(0, 2)) != nullptr ? 2 : 1;
    return rest_.substr(0, size);
  }

  [[noreturn]] void unexpected(const std::string& wanted, std::string_view found) const {
    fail(span_, "expected " + wanted + " in this condition, found " +
                    (found.empty() ? "the end of the line" : quote(found)));
  }

  void expect(std::string_view wanted) {
    if (const std::string_view word = take(); word != wanted) unexpected(quote(wanted), word);
  }

  Value expression(int weakest, unsigned depth) {
    if (depth > kMaxNesting) fail(span_, "this condition is nested too deeply");
    Value left = operand(depth + 1);
    for (const Operator* next = find_operator(peek());
         next != nullptr && next->precedence >= weakest; next = find_operator(peek())) {
      take();
      const bool was_skipping = is_skipping_;
      is_skipping_ |= next->name == (left == 0 ? "andalso" : "orelse");
      const Value right = expression(next->precedence + 1, depth + 1);
      is_skipping_ = was_skipping;
      left = is_skipping_ ? 0 : apply(*next, left, right);
    }
    return left;
  }

  Value apply(const Operator& operation, Value left, Value right) const {
    if (operation.divides && right == 0) fail(span_, "this condition divides by zero");
    const Value result = operation.apply(left, right);
    if (result != static_cast<std::int32_t>(result)) fail(span_, "this condition overflows");
    return result;
  }

  Value operand(unsigned depth) {
    const std::string_view word = take();
    if (word == "not" || word == "!") return expression(kComparison, depth) == 0 ? 1 : 0;
    if (word == "~" || word == "-") return -expression(kPrefix, depth);
    if (word == "defined") return is_defined() ? 1 : 0;
    if (word == "(") {
      const Value value = expression(0, depth);
      expect(")");
      return value;
    }
    if (word.empty() || !is_alphanumeric(word[0])) unexpected("a value", word);
    if (std::isdigit(word[0]) != 0) return number(word);
    return value_of(word, client_).value_or(0);
  }

  Value number(std::string_view word) const {
    std::int32_t value = 0;
    const auto [end, error] = std::from_chars(word.begin(), word.end(), value);
    if (error != std::errc{} || end != word.end()) unexpected("a number of 32 bits", word);
    return value;
  }

  bool is_defined() {
    expect("(");
    const std::optional<elab::ModuleKind> kind = module_kind(peek());
    if (kind) take();
    const std::string_view name = take();
    if (name.empty() || name == ")") unexpected("a name", name);
    expect(")");
    return kind ? client_.is_defined({*kind, symbols_.intern(name)})
                : value_of(name, client_).has_value();
  }

  std::string_view rest_;
  Span span_;
  const Client& client_;
  Symbols& symbols_;
  // The left operand of `andalso` or `orelse` has decided it, so the right is read but not
  // computed.
  bool is_skipping_ = false;
};

}  // namespace

void Conditions::follow(const Token& directive) {
  Line line(directive, client_, symbols_);
  const std::string keyword(line.take());
  if (keyword == "line") return;
  if (keyword == "error") {
    if (is_active()) fail(directive.span, std::string(line.rest()));
    return;
  }
  if (keyword == "if") {
    open_.push_back({.span = directive.span, .is_settled = !is_active()});
  } else if (keyword != "elif" && keyword != "else" && keyword != "endif") {
    fail(directive.span, "expected `#if`, `#elif`, `#else`, `#endif` or `#error`");
  } else if (open_.empty()) {
    fail(directive.span, "this `#" + keyword + "` has no `#if`");
  }
  if (keyword == "endif") {
    open_.pop_back();
    return;
  }
  Conditional& current = open_.back();
  if (current.has_else) fail(directive.span, "this `#" + keyword + "` follows an `#else`");
  current.has_else = keyword == "else";
  current.is_active = !current.is_settled && (current.has_else || line.condition());
  current.is_settled = current.is_settled || current.is_active;
}

void Conditions::require_closed() const {
  if (!open_.empty()) fail(open_.back().span, "this `#if` has no `#endif`");
}

}  // namespace simile::project::cm
