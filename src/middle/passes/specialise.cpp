// Specialises a function for the closures that it is given. The new version takes what those
// closures captured, and makes them again on entry, where applying them folds to direct calls.
#include "middle/passes/optimizer.h"
#include "middle/ssa/fold.h"

namespace simile::ssa {
namespace {

constexpr int kMaxNesting = 3;  // Of closures within closures.
constexpr std::size_t kMaxExtraParams = 8;
constexpr std::uint32_t kMaxSize = 250;      // Of a function that has other uses.
constexpr std::uint32_t kMaxGeneration = 4;  // Of specialisations that lead to others.

// What is known of some arguments, as a prefix code: a Part, and then the numbers that it lists.
enum Part : std::uint32_t {
  kUnknown,
  kConstant,  // value
  kClosure,   // function, count, parts
  kRecord,    // layout, count, parts
};

struct Description {
  std::vector<std::uint32_t> code;
  Values unknown;
};

class Describer {
 public:
  Describer(const Builder& caller, bool takes_any_constant)
      : caller_(caller), takes_any_constant_(takes_any_constant) {}

  // False, having described it as unknown, if nothing useful is known of the value.
  bool describe(Value value, int nesting, Description& out) const {
    const Shape shape = shape_of(caller_.program(), caller_.body(), value);
    const bool is_closure = shape.function != kNone<FunctionId>;
    if (is_constant(value) && (is_closure || takes_any_constant_)) {
      out.code.insert(out.code.end(), {kConstant, index_of(value)});
      return true;
    }
    const bool is_record =
        shape.layout != kNone<LayoutId> && !caller_.program()[shape.layout].is_variant;
    if (nesting < kMaxNesting && (is_closure || (is_record && nesting == 0)) &&
        shape.fields.size() <= kMaxExtraParams) {
      Description inner{{is_closure ? kClosure : kRecord,
                         is_closure ? index_of(shape.function) : index_of(shape.layout),
                         static_cast<std::uint32_t>(shape.fields.size())},
                        {}};
      bool is_useful = is_closure;
      for (const Value field : shape.fields) {
        is_useful |=
            describe(field, nesting + 1, inner) &&
            shape_of(caller_.program(), caller_.body(), field).function != kNone<FunctionId>;
      }
      if (is_useful && inner.unknown.size() <= kMaxExtraParams) {
        out.code.insert(out.code.end(), inner.code.begin(), inner.code.end());
        out.unknown.insert(out.unknown.end(), inner.unknown.begin(), inner.unknown.end());
        return true;
      }
    }
    return leave_unknown(value, out);
  }

  static bool leave_unknown(Value value, Description& out) {
    out.code.push_back(kUnknown);
    out.unknown.push_back(value);
    return false;
  }

 private:
  const Builder& caller_;
  bool takes_any_constant_;
};

// Makes the value that the front of `parts` describes, from the front of `params`.
Value rebuild(Builder& code, std::span<const std::uint32_t>& parts,
              std::span<const Value>& params) {
  const auto take = [](auto& items) { return std::exchange(items, items.subspan(1))[0]; };
  const std::uint32_t part = take(parts);
  if (part == kUnknown) return take(params);
  const std::uint32_t ref = take(parts);
  if (part == kConstant) return id_at<Value>(ref);
  Values fields(take(parts));
  for (Value& field : fields) field = rebuild(code, parts, params);
  return code.emit({.op = part == kClosure ? Op::Closure : Op::New, .rep = Rep::Ptr, .ref = ref},
                   fields);
}

}  // namespace

FunctionId Optimizer::specialise(FunctionId callee, FunctionId caller_id, const Builder& caller,
                                 Values& operands, bool is_only_use) {
  const Summary general = summary(callee);
  if (skips("specialise") || !general.may_return) return callee;
  const auto could_matter = [&](Value value) {
    return is_constant(value) || !shape_of(program_, caller.body(), value).fields.empty();
  };
  if (std::ranges::none_of(operands, could_matter)) return callee;

  const PassScope scope(options_, "specialise");
  const auto describe_all = [&](bool takes_any_constant) {
    Description description{{index_of(callee)}, {}};
    bool is_useful = false;
    for (std::size_t i = 0; i < operands.size(); ++i) {
      const bool matters =
          general.invariant.contains(i) && (takes_any_constant || general.applied.contains(i));
      is_useful |= matters
                       ? Describer(caller, takes_any_constant).describe(operands[i], 0, description)
                       : Describer::leave_unknown(operands[i], description);
    }
    return is_useful ? description : Description{};
  };
  // A recursive call in a new version must find that version, however it was described.
  Description description = describe_all(true);
  if (!is_only_use && !specialisations_.contains(description.code))
    description = describe_all(false);
  if (description.code.empty()) return callee;
  if (const auto known = specialisations_.find(description.code); known != specialisations_.end()) {
    operands = description.unknown;
    return known->second;
  }
  const std::uint8_t generation =
      std::max(state(caller_id).generation, state(callee).generation) + 1;
  const bool is_affordable =
      is_only_use || (general.size <= kMaxSize && specialisation_budget_ >= general.size);
  if (!is_affordable || generation > kMaxGeneration || state(callee).stage == Stage::Active)
    return callee;
  if (!is_only_use) specialisation_budget_ -= general.size;

  const Function& source = program_.functions[callee];
  std::vector<Rep> reps;
  for (const Value value : description.unknown) reps.push_back(caller.rep_of(value));
  for (std::size_t i = operands.size(); i < source.body.params().size(); ++i) {
    reps.push_back(source.body.instrs[id_at<Value>(i)].rep);
  }
  Builder code(program_, reps, 2 * std::size_t{source.body.instrs.size()});
  const Values params = code.params();
  std::span<const Value> rest = params;
  std::span<const std::uint32_t> parts = std::span(description.code).subspan(1);
  Values arguments;
  while (!parts.empty()) arguments.push_back(rebuild(code, parts, rest));
  arguments.insert(arguments.end(), rest.begin(), rest.end());

  // Until its body is made, it is one that calls the general version.
  Builder stand_in = code;
  stand_in.tail_call(callee, arguments);
  const FunctionId special = program_.functions.add(
      {source.name, source.results, stand_in.finish(), source.position, source.ready_globals});
  specialisations_.emplace(description.code, special);
  ++state(special).readers;
  state(special).generation = generation;
  inline_into(*this, code, special, callee, std::move(arguments));

  --state(special).readers;
  install("specialise", special, code.finish());
  install("tidy", special, tidy(program_, program_.functions[special]));
  operands = description.unknown;
  return special;
}

}  // namespace simile::ssa
