#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <map>

#include "front/yacc/reading.h"
#include "front/yacc/warnings.h"

namespace simile::yacc {
namespace {

// Each example takes a search of the automaton, and nobody reads more than a few.
constexpr std::size_t kMostExplained = 25;

// Conflicts between the same rules have one cause, whatever their states and tokens.
struct Group {
  Conflict example;
  std::set<SymbolNumber> tokens{};
};

std::vector<Group> group_conflicts(const Table& table) {
  std::map<std::pair<std::uint32_t, std::optional<std::uint32_t>>, Group> groups;
  for (const Conflict& conflict : table.conflicts) {
    groups.try_emplace({conflict.rule, conflict.earlier_rule}, Group{conflict})
        .first->second.tokens.insert(conflict.token);
  }
  std::vector<Group> in_order;
  in_order.reserve(groups.size());
  for (auto& [rules, group] : groups) in_order.push_back(std::move(group));
  return in_order;
}

class Explainer {
 public:
  Explainer(const Grammar& grammar, const Automaton& automaton)
      : grammar_(grammar), automaton_(automaton), items_(automaton.items) {}

  Diagnostic explain(const Group& group) const {
    const Conflict& conflict = group.example;
    const std::string token = quote(grammar_.name_of(conflict.token));
    const bool shifts = !conflict.earlier_rule;
    Diagnostic warning = {
        .code = Code::Conflict,
        .message = fmt::format("{}/reduce conflict on {}", shifts ? "shift" : "reduce",
                               list_tokens(group.tokens)),
        .primary = {grammar_.rules[conflict.rule].span, "this rule can end before " + token},
        .hint = shifts ? "the parser shifts; to choose, give the rule and the token a precedence"
                       : "the parser reduces by the earlier rule",
        .severity = Severity::Warning};

    const Reading loser = find_reading(grammar_, automaton_, reducing(conflict, conflict.rule));
    ReadingGoal goal = shifts ? shifting(conflict) : reducing(conflict, *conflict.earlier_rule);
    goal.same_input_as = &loser;
    const Reading winner = loser.empty() ? loser : find_reading(grammar_, automaton_, goal);
    const std::uint32_t rival = items_[winner.empty() ? goal.items[0] : winner.back()].rule;
    if (rival != conflict.rule) {
      warning.related = {{grammar_.rules[rival].span,
                          shifts ? "this rule can go on with " + token : "so can this one"}};
    }
    if (!winner.empty()) {
      warning.note = compare(conflict, winner, loser);
    } else if (!shifts && !loser.empty()) {
      goal.same_input_as = nullptr;
      warning.note = contrast(find_reading(grammar_, automaton_, goal), loser);
    }
    return warning;
  }

 private:
  std::string list_tokens(const std::set<SymbolNumber>& tokens) const {
    std::vector<std::string> names;
    names.reserve(tokens.size());
    for (const SymbolNumber token : tokens) names.push_back(quote(grammar_.name_of(token)));
    return fmt::format("{}", fmt::join(names, ", "));
  }

  ReadingGoal reducing(const Conflict& conflict, std::uint32_t rule) const {
    const auto length = static_cast<std::uint32_t>(grammar_.rules[rule].right.size());
    return {conflict.state, {items_.first_of_rule[rule] + length}, conflict.token};
  }

  ReadingGoal shifting(const Conflict& conflict) const {
    ReadingGoal goal = {conflict.state};
    for (const std::uint32_t item : automaton_.states[conflict.state].items) {
      if (items_[item].next == conflict.token) goal.items.push_back(item);
    }
    return goal;
  }

  std::string compare(const Conflict& conflict, const Reading& winner, const Reading& loser) const {
    std::string input;
    for (const std::uint32_t item : loser) append_symbols(input, item, 0, items_[item].dot);
    return fmt::format("the input `{}. {}` has two readings:\n  {} {}\n  reduce: {}", input,
                       grammar_.name_of(conflict.token),
                       conflict.earlier_rule ? "reduce:" : "shift: ", show(winner), show(loser));
  }

  // The readings have different inputs, which lead to one state.
  std::string contrast(const Reading& winner, const Reading& loser) const {
    if (winner.empty()) return "";
    return fmt::format("LALR(1) does not tell these two places apart:\n  reduce: {}\n  reduce: {}",
                       show(winner), show(loser));
  }

  // Appends those symbols of an item's rule, each with a space after it.
  void append_symbols(std::string& text, std::uint32_t item, std::size_t from,
                      std::size_t to) const {
    const Numbers& right = grammar_.rules[items_[item].rule].right;
    for (std::size_t i = from; i < std::min(to, right.size()); ++i) {
      text.append(grammar_.name_of(right[i])).append(" ");
    }
  }

  // Each rule is in brackets, except for the outer rules that consist of one symbol.
  std::string show(const Reading& reading) const {
    Reading shown;
    for (const std::uint32_t& item : reading) {
      const bool is_innermost = &item == &reading.back();
      if (is_innermost || grammar_.rules[items_[item].rule].right.size() > 1) shown.push_back(item);
    }
    std::string text;
    for (const std::uint32_t item : shown) {
      text += fmt::format("[{}: ", grammar_.name_of(grammar_.rules[items_[item].rule].left));
      append_symbols(text, item, 0, items_[item].dot);
    }
    text += ". ";
    for (std::size_t i = shown.size(); i-- > 0;) {
      append_symbols(text, shown[i], items_[shown[i]].dot + (i + 1 == shown.size() ? 0 : 1),
                     SIZE_MAX);
      text.back() = ']';
      text += ' ';
    }
    text.pop_back();
    return text;
  }

  const Grammar& grammar_;
  const Automaton& automaton_;
  const Items& items_;
};

}  // namespace

void warn_of_conflicts(const Grammar& grammar, const Automaton& automaton, const Table& table,
                       Diagnostics& diagnostics) {
  const std::vector<Group> groups = group_conflicts(table);
  if (groups.empty()) return;
  for (std::size_t i = 0; i < std::min(groups.size(), kMostExplained); ++i) {
    diagnostics.report(Explainer(grammar, automaton).explain(groups[i]));
  }
  if (table.conflicts.size() == 1) return;
  diagnostics.report(
      {.code = Code::Conflict,
       .message = "the grammar has " + count_conflicts(table),
       .primary = {grammar.rules_mark},
       .hint = groups.size() > kMostExplained
                   ? "only some are explained; with `%verbose`, `simile yacc` lists them all"
                   : "",
       .severity = Severity::Warning});
}

}  // namespace simile::yacc
