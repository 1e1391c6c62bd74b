// The stack as an expression around the focus, and the facts that it needs.
#include "apps/step/reader.h"

#include <algorithm>
#include <set>

#include "apps/step/suspensions.h"

namespace simile::step {
namespace {

namespace exp = core::exp;
using FrameKind = Frame::Kind;

// Sizes, in terms. Once a row has kRowSize, each further part gets only kSmallSize.
constexpr std::size_t kCodeSize = 400;
constexpr std::size_t kValueSize = 120;
constexpr std::size_t kSmallSize = 20;
constexpr std::size_t kRowSize = 3000;

constexpr std::size_t kFramesAtEachEnd = 40;
constexpr std::size_t kElementsBeforeFocus = 20;
constexpr std::size_t kMaxFacts = 30;

// Whether all that such a frame shows after its hole is code that has yet to start.
bool waits_with_code(FrameKind kind) {
  using enum Frame::Kind;
  return kind == Case || kind == If || kind == Logical || kind == Sequence || kind == Let ||
         kind == Handle || kind == WhileTest || kind == WhileBody;
}

}  // namespace

Term Reader::target(const Step* step, std::size_t unchanged) {
  step_ = step;
  unchanged_ = unchanged;
  if (step != nullptr && step->kind == Step::Kind::Call) {
    const core::VarId name = code_.name_of(step->function.exp());
    if (name != kNone<core::VarId>) called_ = machine_.globals().find(name, step->function.env());
  }
  // It comes first, so that no limit leaves it out.
  if (called_ != nullptr) needed_.push_back(called_);
  Term term = from_frame(0);
  step_ = nullptr;
  return term;
}

Term Reader::expression(core::ExpId id) {
  return closed(kCodeSize, [&] { return code(id, {}); });
}

Term Reader::value(const Value& value) {
  return closed(kValueSize, [&] { return part(value); });
}

Term Reader::focus_alone() {
  return closed(kValueSize, [&] { return focus(); });
}

// Reads something that the binders around it do not concern, with a budget of its own.
Term Reader::closed(std::size_t budget, const std::function<Term()>& read) {
  const std::size_t outer_budget = std::exchange(budget_, total_ > kRowSize ? kSmallSize : budget);
  const std::size_t outer_binder = std::exchange(first_binder_, binders_.size());
  Term term = read();
  budget_ = outer_budget;
  first_binder_ = outer_binder;
  return term;
}

bool Reader::spend() {
  if (budget_ == 0) return false;
  --budget_;
  ++total_;
  return true;
}

Reader::Terms Reader::each(std::size_t first, std::size_t end, const Read& read) {
  Terms terms;
  for (std::size_t i = first; i < end; ++i) {
    if (budget_ == 0 && end - i > 2) {
      terms.push_back(Term::ellipsis());
      break;
    }
    terms.push_back(read(i));
  }
  return terms;
}

// An update is no part of the expression: the thunk is shown as the work that is being done on it.
std::size_t Reader::next_shown(std::size_t place) const {
  const std::vector<Frame>& stack = state_.stack;
  while (place < stack.size() && (!stack[place].is_shown || stack[place].kind == FrameKind::Update))
    ++place;
  return place;
}

// The first of the innermost frames, or `place` if that would leave out little.
std::size_t Reader::skip_middle(std::size_t place) const {
  std::size_t inner = state_.stack.size();
  for (std::size_t count = 0; count < kFramesAtEachEnd && inner > place;) {
    count += state_.stack[--inner].is_shown ? 1 : 0;
  }
  // A pair may be an operator's operands, and a callback is shown by its call.
  const auto is_dependent = [&](const Frame& frame) {
    return !frame.is_shown || frame.kind == FrameKind::Record || frame.kind == FrameKind::Callback;
  };
  while (inner > place && is_dependent(state_.stack[inner])) --inner;
  return inner;
}

Term Reader::from_frame(std::size_t place) {
  const std::size_t shown = next_shown(place);
  const bool is_focus = shown == state_.stack.size();
  const bool may_skip = !is_focus && frame_depth_ >= kFramesAtEachEnd &&
                        state_.stack[shown].kind != FrameKind::Record;
  if (const std::size_t inner = may_skip ? skip_middle(shown) : shown; inner > shown) {
    Term term = Term::of(Kind::Abridged, from_frame(inner));
    term.is_highlighted = step_ != nullptr && place <= step_->base && step_->base < inner;
    return term;
  }
  const std::size_t outer = std::exchange(next_frame_, shown + 1);
  ++frame_depth_;
  if (is_focus && !std::exchange(has_shown_focus_, true)) total_ = 0;
  Term term = closed(kCodeSize, [&] { return is_focus ? focus() : frame(shown); });
  --frame_depth_;
  next_frame_ = outer;
  if (!is_focus && shown < unchanged_ && waits_with_code(state_.stack[shown].kind))
    term.repeats_rest = true;
  if (step_ != nullptr && step_->replaced == nullptr && place <= step_->base &&
      step_->base <= shown) {
    const bool drops_first =
        step_->kind == Step::Kind::Pass && (term.kind == Kind::Let || term.kind == Kind::Sequence);
    (drops_first ? term.parts[0] : term).is_highlighted = true;
  }
  return term;
}

Term Reader::focus() {
  switch (state_.mode) {
    case State::Mode::Evaluate: return code(state_.exp, {state_.env});
    case State::Mode::Return: return value(state_.value);
    case State::Mode::Raise: break;
  }
  return Term::of(Kind::Raise, value(state_.value));
}

Term Reader::frame(std::size_t place) {
  const Frame& frame = state_.stack[place];
  const Env env{frame.env};
  const std::function<Term()> hole = [&] { return from_frame(place + 1); };
  const auto hole_and_rest = [&](Kind kind, std::span<const core::ExpId> parts) {
    Term term = Term::of(kind, hole());
    std::ranges::move(codes(parts.subspan(frame.index + 1), env), std::back_inserter(term.parts));
    return term;
  };
  switch (frame.kind) {
    case FrameKind::Function: {
      Term function = hole();
      return Term::of(Kind::Apply, std::move(function),
                      code(code_.as<exp::Apply>(frame.exp).argument, env));
    }
    case FrameKind::Call: {
      if (hidden_call(code_, frame.exp) != HiddenCall::None) return hole();
      Term function = value(frame.value);
      return Term::of(Kind::Apply, std::move(function), hole());
    }
    case FrameKind::Record: return partial_record(frame, hole);
    case FrameKind::Elements: return partial_elements(frame, hole);
    case FrameKind::Case:
      return with_rules(Term::of(Kind::Case, hole()), code_.as<exp::Case>(frame.exp).rules, env);
    case FrameKind::Handle:
      return with_rules(Term::of(Kind::Handle, hole()), code_.as<exp::Handle>(frame.exp).rules,
                        env);
    case FrameKind::If: return conditional(code_.as<exp::If>(frame.exp), frame.index, hole(), env);
    case FrameKind::Logical:
      if (const auto* all = code_.find<exp::AndAlso>(frame.exp)) {
        return hole_and_rest(Kind::AndAlso, all->operands);
      }
      return hole_and_rest(Kind::OrElse, code_.as<exp::OrElse>(frame.exp).operands);
    case FrameKind::Sequence:
      return hole_and_rest(Kind::Sequence, code_.as<exp::Sequence>(frame.exp).steps);
    case FrameKind::WhileTest:
    case FrameKind::WhileBody: return unrolled_loop(frame, hole());
    case FrameKind::Let: return let(code_.as<exp::Let>(frame.exp), frame.index, hole, env);
    case FrameKind::Raise: return Term::of(Kind::Raise, hole());
    case FrameKind::Library: return waiting_for(value(frame.value), place, FrameKind::Callback);
    case FrameKind::Retry: return waiting_for(value(frame.value), place, FrameKind::Update);
    case FrameKind::Finish:
    case FrameKind::TopLevel:
    case FrameKind::Callback:
    case FrameKind::Update:
    case FrameKind::Normalise: break;
  }
  return hole();
}

Term Reader::partial_record(const Frame& frame, const std::function<Term()>& hole) {
  const std::span<const exp::Field> fields = code_.as<exp::Record>(frame.exp).fields;
  const std::span<const Symbol> sorted = code_.program.types[code_[frame.exp].type].labels;
  std::vector<Symbol> labels;
  for (const exp::Field& field : fields) labels.push_back(field.label);
  budget_ += frame.index;  // So that the fields do not end before the hole.
  return record(labels, [&](std::size_t i) {
    if (i > frame.index) return code(fields[i].exp, {frame.env});
    if (i == frame.index) return hole();
    return value(frame.value.fields()[std::ranges::find(sorted, labels[i]) - sorted.begin()]);
  });
}

Term Reader::partial_elements(const Frame& frame, const std::function<Term()>& hole) {
  const auto* list = code_.find<exp::List>(frame.exp);
  const std::span<const core::ExpId> elements =
      list != nullptr ? list->elements : code_.as<exp::Vector>(frame.exp).elements;
  const std::size_t first = frame.index - std::min<std::size_t>(frame.index, kElementsBeforeFocus);
  Terms parts = each(first, elements.size(), [&](std::size_t i) {
    if (i > frame.index) return code(elements[i], {frame.env});
    return i == frame.index ? hole() : value(frame.value.fields()[i]);
  });
  if (first != 0) parts.insert(parts.begin(), Term::ellipsis());
  return Term::of(list != nullptr ? Kind::List : Kind::Vector, std::move(parts));
}

// Definition, appendix A: `if c then (b; while c do b) else ()`.
Term Reader::unrolled_loop(const Frame& frame, Term hole) {
  const Env env{frame.env};
  if (frame.kind == FrameKind::WhileBody) {
    return Term::of(Kind::Sequence, std::move(hole), code(frame.exp, env));
  }
  Term body = code(code_.as<exp::While>(frame.exp).body, env);
  Term term = Term::of(Kind::If, std::move(hole),
                       Term::of(Kind::Sequence, std::move(body), code(frame.exp, env)));
  term.parts.push_back(Term::of_text("()"));
  return term;
}

// Shows `waiter` with the work that it awaits, which starts above the next frame of the marker's
// kind. Work on a thunk is left out if it has been shown already where the thunk stands.
Term Reader::waiting_for(Term waiter, std::size_t place, FrameKind marker) {
  const std::vector<Frame>& stack = state_.stack;
  while (place < stack.size() && stack[place].kind != marker) ++place;
  if (place < stack.size() && stack[place].awaits_thunk()) ++place;
  if (place == stack.size() || std::ranges::count(shown_updates_, place) != 0) return waiter;
  return Term::of(Kind::Awaits, std::move(waiter), from_frame(place + 1));
}

Term Reader::thunk(const Value& value) {
  const Thunk& thunk = value.thunk();
  const std::size_t place = thunk.frame;
  const bool is_under_way = place >= next_frame_ && place < state_.stack.size() &&
                            state_.stack[place].kind == FrameKind::Update &&
                            state_.stack[place].value.object == &thunk;
  return is_under_way ? shared_work(place) : code(thunk.exp, {thunk.env});
}

// The work for which the Update frame at `place` waits.
Term Reader::shared_work(std::size_t place) {
  // Shared work is shown wherever it is shared, but that must not go on doubling.
  if (total_ > kRowSize && std::ranges::count(shown_updates_, place) != 0) return Term::ellipsis();
  shown_updates_.push_back(place);
  return from_frame(place + 1);
}

Term Reader::use(NameId name, std::size_t first_rival) {
  for (const Binder& binder : std::span(binders_).subspan(first_rival)) {
    names_.keep_apart(binder.name, name);
  }
  return Term::of_name(name);
}

Term Reader::name(const Entity& entity, std::string_view spelling) {
  return use(names_.free(entity, spelling));
}

Term Reader::bind(core::VarId var) {
  binders_.push_back({var, names_.binder(spelling_of(var))});
  return Term::of_name(binders_.back().name);
}

std::optional<Term> Reader::bound_name(core::VarId var) {
  for (std::size_t place = binders_.size(); place > first_binder_; --place) {
    if (binders_[place - 1].var == var) return use(binders_[place - 1].name, place);
  }
  return std::nullopt;
}

Term Reader::known_name(const Binding& binding, std::string_view spelling) {
  if (std::ranges::count(needed_, &binding) == 0) needed_.push_back(&binding);
  return name({Entity::Kind::Object, binding.serial}, spelling);
}

// The nearest facts are kept, and shown in the order in which they came about.
Reader::Facts Reader::facts() {
  std::map<std::uint64_t, Term> knowledge;
  std::map<std::uint64_t, Term> store;
  const auto has_next = [](const auto& read, const auto& all) {
    return read.size() < std::min(all.size(), kMaxFacts);
  };
  std::set<std::uint64_t> used;
  for (const Binding* binding : needed_) {
    if (binding == called_ || !code_.names_function(binding->var())) used.insert(binding->serial);
  }
  total_ = 0;
  while (has_next(knowledge, needed_) || has_next(store, cells_)) {
    if (has_next(knowledge, needed_)) {
      const Binding& binding = *needed_[knowledge.size()];
      knowledge[binding.serial] = closed(kCodeSize, [&] { return definition(binding); });
    } else {
      const Value next = cells_[store.size()];
      store[next.object->serial] = closed(kValueSize, [&] { return contents(next); });
    }
  }
  const auto in_order = [](std::map<std::uint64_t, Term>& read, std::size_t count) {
    Terms terms;
    for (auto& entry : read) terms.push_back(std::move(entry.second));
    if (count > read.size()) terms.push_back(Term::of_text("… and more"));
    return terms;
  };
  std::vector<std::size_t> places;
  std::size_t place = 0;
  for (const auto& entry : knowledge) {
    if (used.erase(entry.first) != 0) places.push_back(place);
    ++place;
  }
  if (!used.empty()) places.push_back(place);  // It is the note that there are more.
  return {in_order(knowledge, needed_.size()), places, in_order(store, cells_.size())};
}

Term Reader::definition(const Binding& binding) {
  Term name = known_name(binding, spelling_of(binding.var()));
  const core::ExpId fn = code_.definition_of(binding.var());
  if (fn == kNone<core::ExpId>) {
    return Term::of(Kind::Equation, std::move(name), part(binding.value));
  }
  return clauses(name, fn, {binding.value.env(), machine_.globals().is_top_level(binding.value)});
}

}  // namespace simile::step
