// Chooses what to test, and divides the rows among the outcomes.
#include "middle/mono/match.h"

#include <algorithm>
#include <unordered_map>
#include <unordered_set>

#include "middle/mono/conventions.h"

namespace simile::mono {
namespace {

constexpr std::size_t kCopiesPerRule = 4;
constexpr std::size_t kFreeCopies = 16;

template <class Row, class SubjectId>
auto find_test(Row& row, SubjectId subject) {
  return std::ranges::find_if(row.tests, [&](const auto& test) { return test.subject == subject; });
}

}  // namespace

std::vector<MatchedRule> Matcher::run(std::span<const Typed> subjects,
                                      std::span<const core::Rule> rules, Label no_match) {
  for (const Typed& subject : subjects) {
    subjects_.add({.kind = Subject::Kind::Held, .type = subject.type, .leaves = subject.leaves});
  }
  Rows rows(rules.size());
  for (std::uint32_t i = 0; i < rules.size(); ++i) {
    rules_.push_back({code_.new_label(), {}});
    rows[i].rule = i;
    for (std::size_t j = 0; j < subjects.size(); ++j)
      push(rows[i], id_at<SubjectId>(j), rules[i].pats[j]);
  }
  copy_budget_ = kFreeCopies + kCopiesPerRule * rules.size();
  match(std::move(rows), no_match);
  return std::move(rules_);
}

void Matcher::match(Rows rows, Label no_match) {
  while (code_.is_open()) {
    if (rows.empty()) return code_.jump(no_match);
    if (rows[0].tests.empty()) return succeed(rows[0]);
    // A suspension is forced only once the first row has nothing else to test.
    const auto plain =
        std::ranges::find_if(rows[0].tests, [&](const Test& test) { return !forces(test); });
    const bool must_force = plain == rows[0].tests.end();
    const SubjectId subject = must_force ? rows[0].tests[0].subject : plain->subject;
    if (expand_alternatives(rows, subject)) continue;
    if (must_force) {
      force(rows, subject);
      continue;
    }
    const std::size_t size = group_size(rows, subject);
    const Label rest = size == rows.size() ? no_match : code_.new_label();
    test_group(std::span(rows).first(size), subject, rest);
    if (size == rows.size() || !code_.begin(rest)) return;
    rows.erase(rows.begin(), rows.begin() + static_cast<std::ptrdiff_t>(size));
  }
}

bool Matcher::forces(const Test& test) const {
  return std::holds_alternative<core::pat::Ref>(core_.pats[test.pat].node);
}

// Calls the suspension's function, and moves the rows' tests of it to the result.
void Matcher::force(Rows& rows, SubjectId subject) {
  const SubjectId function = child(child(subject, 0), 0);
  const Type type = types_.operand(subjects_[subject].type, 0);
  closure_type(emitter_, subjects_[function].type);
  const Leaves leaves = emitter_.call(kNone<ssa::FunctionId>, read(function), type);
  const SubjectId result = subjects_.add({Subject::Kind::Held, type, leaves});
  for (Row& row : rows) {
    const auto test = find_test(row, subject);
    if (test == row.tests.end()) continue;
    const core::PatId contents = std::get<core::pat::Ref>(core_.pats[test->pat].node).contents;
    row.tests.erase(test);
    push(row, result, contents);
  }
}

void Matcher::succeed(const Row& row) {
  std::vector<Binding> bound;
  for (BindingId id = row.bindings; id != kNone<BindingId>; id = bindings_[id].older) {
    bound.push_back(bindings_[id]);
  }
  std::ranges::sort(bound, {}, &Binding::var);
  MatchedRule& rule = rules_[row.rule];
  rule.variables.clear();
  Values arguments;
  for (const Binding& binding : bound) {
    rule.variables.push_back(binding.var);
    for (const Value leaf : read(binding.subject)) arguments.push_back(leaf);
  }
  code_.jump(rule.label, arguments);
}

bool Matcher::expand_alternatives(Rows& rows, SubjectId subject) {
  const auto alternatives_of = [&](const Row& row) -> const core::pat::Or* {
    const auto test = find_test(row, subject);
    return test == row.tests.end() ? nullptr
                                   : std::get_if<core::pat::Or>(&core_.pats[test->pat].node);
  };
  if (std::ranges::none_of(rows, alternatives_of)) return false;
  Rows expanded;
  for (Row& row : rows) {
    const core::pat::Or* choice = alternatives_of(row);
    if (choice == nullptr) {
      expanded.push_back(std::move(row));
      continue;
    }
    row.tests.erase(find_test(row, subject));
    for (const core::PatId alternative : choice->alternatives) {
      push(expanded.emplace_back(row), subject, alternative);
    }
  }
  rows = std::move(expanded);
  return true;
}

// How many rows to decide together. One that ignores the subject is copied into every branch.
std::size_t Matcher::group_size(const Rows& rows, SubjectId subject) {
  std::size_t size = 0;
  std::size_t copied = 0;
  std::size_t cost = 0;
  std::size_t testing = 0;
  const bool is_datatype = types_.is(subjects_[subject].type, core::TyNameKind::Datatype);
  const std::size_t outcomes =
      is_datatype ? types_.name(subjects_[subject].type).constructors.size() : rows.size();
  for (std::size_t i = 0; i < rows.size() && !rows[i].tests.empty(); ++i) {
    if (find_test(rows[i], subject) == rows[i].tests.end()) {
      copied += rows[i].tests.size();
      if (copied > copy_budget_) break;
      continue;
    }
    const std::size_t needed = copied * std::min(++testing, outcomes);
    if (needed > copy_budget_) break;
    cost = needed;
    size = i + 1;
  }
  copy_budget_ -= cost;
  return size;
}

void Matcher::test_group(std::span<Row> rows, SubjectId subject, Label no_match) {
  const Leaves value = read(subject);
  const Type type = subjects_[subject].type;
  std::vector<Branch> branches;
  std::unordered_map<std::uint64_t, std::size_t> branch_of_key;
  Rows others;
  for (Row& row : rows) {
    const auto found = find_test(row, subject);
    if (found == row.tests.end()) {
      for (Branch& branch : branches) branch.rows.push_back(row);
      others.push_back(std::move(row));
      continue;
    }
    const Test test = *found;
    row.tests.erase(found);
    const std::uint64_t key = key_of(test);
    const auto [entry, is_new] = branch_of_key.try_emplace(key, branches.size());
    if (is_new) branches.push_back({key, code_.new_label(), others, open(subject, value, test)});
    Branch& branch = branches[entry->second];
    push_inner(row, test, branch.inner);
    branch.rows.push_back(std::move(row));
  }

  const Label otherwise = others.empty() ? no_match : code_.new_label();
  dispatch(value[types_.representation(type).discriminator], type, branches, otherwise);
  for (Branch& branch : branches) {
    if (!code_.begin(branch.label)) continue;
    if (branch.inner != kNone<SubjectId> && !types_.is(type, core::TyNameKind::Vector))
      narrow(branch.inner, branch.guard);
    match(std::move(branch.rows), no_match);
  }
  if (!others.empty() && code_.begin(otherwise)) match(std::move(others), no_match);
}

}  // namespace simile::mono
