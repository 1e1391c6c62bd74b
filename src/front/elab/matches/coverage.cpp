// Explores the decision tree of a match without building it. A rule is needed if it comes first at
// some leaf, and a leaf with no rule is a missed case.
#include "front/elab/matches/coverage.h"

#include <algorithm>

#include "front/elab/matches/missed_case.h"

namespace simile::elab {
namespace {

namespace pat = core::pat;
using StepKind = CaseStep::Kind;

constexpr std::size_t kBaseBudget = 200'000;  // A step is the work on one row or one cell.
constexpr std::size_t kBudgetPerRow = 200;
constexpr core::PatId kAnything = kNone<core::PatId>;

enum class CellId : std::uint32_t {};

// A row's columns are a linked list, so that rows share their tails.
struct Cell {
  core::PatId pat;
  std::uint32_t skipped;  // The elements of a list pattern that are already matched.
  CellId next;
};

// The alternatives of or-patterns that a row has taken, as a linked list.
enum class ChoiceId : std::uint32_t {};
struct Choice {
  core::PatId alternative;
  ChoiceId earlier;
};

struct Row {
  CellId cells;
  std::uint32_t rule;
  std::uint32_t tests;  // The cells that are not wildcards.
  ChoiceId choices = kNone<ChoiceId>;
};
using Rows = std::vector<Row>;

// What a pattern tests for. Constructors go by name, since under `sharing` one has several ids.
struct Head {
  std::uint32_t number = 0;  // A constructor's Symbol, an exception's tag or a vector's length.
  std::string_view constant;

  auto operator<=>(const Head&) const = default;
};

class Explorer {
 public:
  Explorer(Context& context, const Match& match, bool needs_exceptions, std::size_t most_missed)
      : context_(context),
        program_(context.program),
        match_(match),
        needs_exceptions_(needs_exceptions),
        budget_(kBaseBudget + kBudgetPerRow * match.rows.size()),
        most_missed_(most_missed),
        untaken_(match.rows.size()) {
    found_.is_needed.resize(match.rows.size());
    for (const Alternative& alternative : match.alternatives) ++untaken_[alternative.rule];
    const auto& list = program_.types.names[program_.builtins.list_name].constructors;
    nil_ = program_.types.constructors[list[0]].name;
    cons_ = program_.types.constructors[list[1]].name;
  }

  Coverage run() {
    Rows rows;
    for (const MatchRow& source : match_.rows) {
      Row row{kNone<CellId>, static_cast<std::uint32_t>(rows.size()), 0};
      for (auto pat = source.pats.rbegin(); pat != source.pats.rend(); ++pat) push(row, *pat);
      rows.push_back(row);
    }
    explore(rows);
    found_.is_complete = steps_ <= budget_;
    return std::move(found_);
  }

  std::vector<MissedCase> complete() {
    is_completing_ = true;
    run();
    return std::move(completion_);
  }

 private:
  const auto& node(const Row& row) const { return program_.pats[cells_[row.cells].pat].node; }
  bool is_wild(const Row& row) const { return cells_[row.cells].pat == kAnything; }

  void push(Row& row, core::PatId pat, std::uint32_t skipped = 0) {
    while (pat != kAnything) {
      const auto& kind = program_.pats[pat].node;
      if (const auto* bind = std::get_if<pat::Bind>(&kind)) {
        pat = bind->inner;
      } else if (std::holds_alternative<pat::Wildcard>(kind)) {
        pat = kAnything;
      } else {
        ++row.tests;
        break;
      }
    }
    ++steps_;
    row.cells = cells_.add({pat, skipped, row.cells});
  }

  Row without_first(Row row) const {
    return {cells_[row.cells].next, row.rule, row.tests - (is_wild(row) ? 0 : 1), row.choices};
  }

  void expand_alternatives(const Row& row, Rows& out) {
    const auto* choice = is_wild(row) ? nullptr : std::get_if<pat::Or>(&node(row));
    if (choice == nullptr) return out.push_back(row);
    for (const core::PatId alternative : choice->alternatives) {
      Row copy = without_first(row);
      copy.choices = choices_.add({alternative, row.choices});
      push(copy, alternative);
      expand_alternatives(copy, out);
    }
  }

  // Nothing is left to learn if no case can be missed, and all rules and alternatives are needed.
  bool is_settled(const Rows& rows) const {
    const bool may_miss = rows.back().tests != 0 && found_.missed.size() < most_missed_;
    return !may_miss && std::ranges::all_of(rows, [&](const Row& row) {
      return found_.is_needed[row.rule] && untaken_[row.rule] == 0;
    });
  }

  void reach(const Row& row) {
    found_.is_needed[row.rule] = true;
    for (ChoiceId id = row.choices; id != kNone<ChoiceId>; id = choices_[id].earlier) {
      ++steps_;
      if (found_.taken.insert(choices_[id].alternative).second) --untaken_[row.rule];
    }
  }

  void explore(Rows& given) {
    steps_ += given.size();
    if (steps_ > budget_) return;
    if (given.empty()) return add_missed();
    const auto catch_all = std::ranges::find(given, 0U, &Row::tests);
    if (catch_all != given.end()) given.erase(catch_all + 1, given.end());
    if (given[0].tests == 0) return reach(given[0]);
    if (is_settled(given)) return;

    const std::size_t cells_before = cells_.size();
    Rows rows;
    rows.reserve(given.size());
    for (const Row& row : given) expand_alternatives(row, rows);
    const auto tested = std::ranges::find_if(rows, [&](const Row& row) { return !is_wild(row); });
    if (tested == rows.end()) {
      explore_others(rows, {});
    } else if (std::holds_alternative<pat::Record>(node(*tested))) {
      explore_record(rows, cells_[tested->cells].pat);
    } else {
      explore_heads(rows, cells_[tested->cells].pat);
    }
    cells_.resize(cells_before);
  }

  void descend(Rows& rows, CaseStep step) {
    path_.push_back(std::move(step));
    explore(rows);
    path_.pop_back();
  }

  void add_missed() {
    if (is_excused_ || found_.missed.size() == most_missed_) return;
    found_.missed.push_back(spell_case(path_, match_.rows[0].pats.size(),
                                       match_.kind == MatchKind::Clauses, context_.symbols));
    if (!is_completing_) return;
    MissedCase& added = completion_.emplace_back(MissedCase{found_.missed.back()});
    for (const CaseStep& step : path_) {
      if (step.kind == StepKind::Constructor && step.text != "nil" && step.text != "::")
        added.constructors.emplace_back(step.text, inferred(step.type));
    }
  }

  // Explores the values that only a wildcard in the first column matches.
  void explore_others(const Rows& rows, CaseStep example) {
    Rows rest;
    for (const Row& row : rows) {
      if (is_wild(row)) rest.push_back(without_first(row));
    }
    const std::size_t depth = path_.size();
    path_.push_back(std::move(example));
    path_.resize(path_.size() + path_.back().arity);
    explore(rest);
    path_.resize(depth);
  }

  std::vector<Symbol> labels_of(const Rows& rows, core::PatId sample, bool& is_whole) {
    TypeGraph& types = context_.types;
    const Ty type = types.resolve(inferred(program_.pats[sample].type));
    is_whole = types.kind(type) == TyKind::Record;
    if (is_whole) {
      const std::span<const Symbol> all = types.labels(types.shape_of(type));
      return {all.begin(), all.end()};
    }
    std::vector<Symbol> labels;
    for (const Row& row : rows) {
      if (is_wild(row)) continue;
      for (const pat::Field& field : std::get<pat::Record>(node(row)).fields) {
        if (std::ranges::find(labels, field.label) == labels.end()) labels.push_back(field.label);
      }
    }
    return labels;
  }

  static core::PatId field_of(std::span<const pat::Field> fields, Symbol label,
                              std::size_t likely) {
    if (likely < fields.size() && fields[likely].label == label) return fields[likely].pat;
    const auto found = std::ranges::find(fields, label, &pat::Field::label);
    return found == fields.end() ? kAnything : found->pat;
  }

  void explore_record(Rows& rows, core::PatId sample) {
    CaseStep step{StepKind::Record};
    step.labels = labels_of(rows, sample, step.is_whole);
    step.arity = step.labels.size();
    step.is_tuple = step.is_whole &&
                    (step.arity == 0 || context_.types.is_tuple(context_.types.shape(step.labels)));
    for (Row& row : rows) {
      const auto fields =
          is_wild(row) ? std::span<const pat::Field>() : std::get<pat::Record>(node(row)).fields;
      row = without_first(row);
      for (std::size_t i = step.arity; i-- > 0;) push(row, field_of(fields, step.labels[i], i));
    }
    descend(rows, std::move(step));
  }

  Head head_of(const Row& row) const {
    const auto& kind = node(row);
    if (const auto* construct = std::get_if<pat::Construct>(&kind)) {
      return {index_of(program_.types.constructors[construct->con].name)};
    }
    if (const auto* list = std::get_if<pat::List>(&kind)) {
      return {index_of(cells_[row.cells].skipped == list->elements.size() ? nil_ : cons_)};
    }
    if (const auto* exception = std::get_if<pat::Exception>(&kind))
      return {index_of(exception->tag)};
    if (const auto* vector = std::get_if<pat::Vector>(&kind))
      return {static_cast<std::uint32_t>(vector->elements.size())};
    if (const auto* literal = std::get_if<core::Literal>(&kind)) return {0, literal->text};
    return {};
  }

  CaseStep constructor_step(Symbol name, std::size_t arity) const {
    return {.kind = StepKind::Constructor,
            .arity = arity,
            .text = std::string(context_.symbols.text(name)),
            .needs_op = context_.infix_names.contains(name)};
  }

  CaseStep step_for(core::ConId id) const {
    const core::Con& con = program_.types.constructors[id];
    const std::size_t arity = con.name == cons_ ? 2 : con.argument == kNone<core::TypeId> ? 0 : 1;
    return constructor_step(con.name, arity);
  }

  CaseStep step_for(const Row& row) {
    const auto& kind = node(row);
    if (const auto* construct = std::get_if<pat::Construct>(&kind)) return step_for(construct->con);
    if (std::holds_alternative<pat::List>(kind)) {
      const bool is_nil = head_of(row).number == index_of(nil_);
      return step_for(
          program_.types.names[program_.builtins.list_name].constructors[is_nil ? 0 : 1]);
    }
    if (const auto* exception = std::get_if<pat::Exception>(&kind)) {
      return constructor_step(program_.vars[exception->tag].name,
                              exception->argument == kAnything ? 0 : 1);
    }
    if (const auto* vector = std::get_if<pat::Vector>(&kind))
      return {StepKind::Vector, vector->elements.size()};
    if (const auto* literal = std::get_if<core::Literal>(&kind)) {
      return {StepKind::Constant, 0,
              spell_constant(type_of_constant(cells_[row.cells].pat), literal->text)};
    }
    return {StepKind::Constructor, 1, std::get<pat::Ref>(kind).forces ? "$" : "ref"};
  }

  // Replaces the first cell by its `arity` parts.
  Row open(const Row& row, std::size_t arity) {
    Row opened = without_first(row);
    const Cell cell = cells_[row.cells];
    if (cell.pat == kAnything || arity == 0) {
      for (std::size_t i = 0; i < arity; ++i) push(opened, kAnything);
      return opened;
    }
    const auto& kind = node(row);
    if (const auto* list = std::get_if<pat::List>(&kind)) {
      push(opened, cell.pat, cell.skipped + 1);
      push(opened, list->elements[cell.skipped]);
    } else if (const auto* vector = std::get_if<pat::Vector>(&kind)) {
      for (std::size_t i = arity; i-- > 0;) push(opened, vector->elements[i]);
    } else if (const auto* construct = std::get_if<pat::Construct>(&kind)) {
      push(opened, construct->argument);
    } else if (const auto* exception = std::get_if<pat::Exception>(&kind)) {
      push(opened, exception->argument);
    } else {
      push(opened, std::get<pat::Ref>(kind).contents);
    }
    return opened;
  }

  // `::` has two parts, as list patterns do, so a pair that it is applied to is opened at once.
  void open_cons(const Row& row, Rows& out) {
    if (is_wild(row) || !std::holds_alternative<pat::Construct>(node(row)))
      return out.push_back(open(row, 2));
    Rows alternatives;
    expand_alternatives(open(row, 1), alternatives);
    const std::span<const Symbol> labels = context_.types.labels(context_.types.tuple_shape(2));
    for (const Row& pair : alternatives) {
      const auto fields =
          is_wild(pair) ? std::span<const pat::Field>() : std::get<pat::Record>(node(pair)).fields;
      Row opened = without_first(pair);
      push(opened, field_of(fields, labels[1], 1));
      push(opened, field_of(fields, labels[0], 0));
      out.push_back(opened);
    }
  }

  void explore_heads(const Rows& rows, core::PatId sample) {
    std::vector<std::pair<Head, std::size_t>> tested;
    std::vector<std::size_t> wild;
    for (std::size_t i = 0; i < rows.size(); ++i) {
      if (is_wild(rows[i])) {
        wild.push_back(i);
      } else {
        tested.emplace_back(head_of(rows[i]), i);
      }
    }
    std::ranges::sort(tested);
    std::vector<Head> heads;
    for (const auto& [head, index] : tested) {
      if (heads.empty() || heads.back() != head) heads.push_back(head);
    }
    // The values that no head matches go first: they often show that the wildcard rows are needed,
    // which lets the other branches stop early.
    const bool was_excused = is_excused_;
    is_excused_ |=
        !needs_exceptions_ && std::holds_alternative<pat::Exception>(program_.pats[sample].node);
    bool has_wildcard = false;
    for (CaseStep& example : absent_heads(sample, heads)) {
      if (is_completing_ && example.kind != StepKind::Constructor) {
        example = {};
        has_wildcard = !is_excused_;
      }
      example.type = program_.pats[sample].type;
      explore_others(rows, std::move(example));
    }
    // The cases with a wildcard here also match all that is missed under the heads.
    is_excused_ = was_excused || has_wildcard;
    std::vector<std::size_t> group;
    std::vector<std::size_t> merged;
    for (auto first = tested.begin(); first != tested.end() && steps_ <= budget_;) {
      CaseStep step = step_for(rows[first->second]);
      step.type = program_.pats[sample].type;
      group.clear();
      for (const Head head = first->first; first != tested.end() && first->first == head; ++first)
        group.push_back(first->second);
      merged.clear();
      std::ranges::merge(group, wild, std::back_inserter(merged));
      Rows branch;
      for (const std::size_t i : merged) {
        if (step.kind == StepKind::Constructor && step.arity == 2) {
          open_cons(rows[i], branch);
        } else {
          branch.push_back(open(rows[i], step.arity));
        }
      }
      descend(branch, std::move(step));
    }
    is_excused_ = was_excused;
  }

  // Examples of what the sorted `heads` leave out; none if they cover the type.
  std::vector<CaseStep> absent_heads(core::PatId sample, const std::vector<Head>& heads) {
    const auto has = [&](Head head) { return std::ranges::binary_search(heads, head); };
    const auto& kind = program_.pats[sample].node;
    if (std::holds_alternative<pat::Ref>(kind)) return {};
    if (std::holds_alternative<pat::Exception>(kind)) return {CaseStep()};
    if (std::holds_alternative<pat::Vector>(kind)) {
      std::uint32_t length = 0;
      while (has({length})) ++length;
      return {{StepKind::Vector, length}};
    }
    if (std::holds_alternative<core::Literal>(kind)) return absent_constant(sample, heads);
    const auto* construct = std::get_if<pat::Construct>(&kind);
    const TyNameId datatype = construct != nullptr
                                  ? program_.types.constructors[construct->con].datatype
                                  : program_.builtins.list_name;
    std::vector<CaseStep> examples;
    const std::size_t wanted = std::max<std::size_t>(most_missed_ - found_.missed.size(), 1);
    for (const core::ConId con : program_.types.names[datatype].constructors) {
      if (!has({index_of(program_.types.constructors[con].name)}))
        examples.push_back(step_for(con));
      if (examples.size() == wanted) break;
    }
    return examples;
  }

  ConstantType type_of_constant(core::PatId pat) {
    TypeGraph& types = context_.types;
    const Ty type = types.resolve(inferred(program_.pats[pat].type));
    const core::TyName& name = types.core_name(type);
    if (name.kind != core::TyNameKind::Vector) return {name.kind, name.bits};
    return {name.kind, types.core_name(types.resolve(types.operand(type, 0))).bits};
  }

  std::vector<CaseStep> absent_constant(core::PatId sample, const std::vector<Head>& heads) {
    const ConstantType type = type_of_constant(sample);
    const bool is_small = type.kind != core::TyNameKind::Vector && type.bits != 0 && type.bits < 32;
    if (is_small && heads.size() >> type.bits != 0) return {};
    for (std::int64_t n = 0;; ++n) {
      const std::string text = nth_constant(type, n);
      if (!std::ranges::binary_search(heads, Head{0, text}))
        return {{StepKind::Constant, 0, spell_constant(type, text)}};
    }
  }

  Context& context_;
  const core::Program& program_;
  const Match& match_;
  bool needs_exceptions_;
  bool is_completing_ = false;
  // The values being explored need no case: they hold an exception that no rule needs to name, or
  // the completion has a case for them already.
  bool is_excused_ = false;
  std::size_t budget_;
  std::size_t most_missed_;
  std::size_t steps_ = 0;
  Symbol nil_{};
  Symbol cons_{};
  Store<CellId, Cell> cells_;
  std::vector<CaseStep> path_;
  Store<ChoiceId, Choice> choices_;
  std::vector<std::size_t> untaken_;  // For each rule, how many alternatives are not yet `taken`.
  Coverage found_;
  std::vector<MissedCase> completion_;
};

}  // namespace

Coverage find_coverage(Context& context, const Match& match, bool needs_exceptions,
                       std::size_t most_missed) {
  return Explorer(context, match, needs_exceptions, most_missed).run();
}

std::vector<MissedCase> completing_cases(Context& context, const Match& match,
                                         bool needs_exceptions, std::size_t most) {
  return Explorer(context, match, needs_exceptions, most).complete();
}

}  // namespace simile::elab
