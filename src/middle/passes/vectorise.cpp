#include "middle/passes/vectorise.h"

#include <algorithm>
#include <unordered_map>

#include "middle/passes/kernel_writer.h"

namespace simile::ssa {
namespace {

// A turn first loads and computes, then stops if a lane would overflow, and only then stores and
// adds to its sums. So the plain loop can take over at any vector, and raises where it should.
class Vectoriser {
 public:
  explicit Vectoriser(const LoopFacts& facts)
      : facts_(facts), program_(facts.program), body_(facts.body) {}

  std::optional<VectorPlan> run() {
    if (facts_.has_side_exit || facts_.loop.latches.size() != 1 || !find_sums() || !survey())
      return std::nullopt;
    for (const Value value : accesses_) {
      if (!is_store(value)) vectors_[value] = load(value);
    }
    for (const Value value : checked_) check(value);
    std::vector<std::pair<Vector, std::int64_t>> stores;
    for (const Value value : accesses_) {
      if (!is_store(value)) continue;
      const Vector stored = vector_of(body_.operands(value).back());
      stores.emplace_back(goes_with_lanes(value) ? stored : out_.reversed(stored), stream(value));
    }
    std::vector<std::pair<Vector, Vector>> additions;
    for (const Sum& sum : sums_) add_to(sum, additions);
    if (overflows_ != kNoVector) out_.perform(VectorOp::Stop, overflows_, out_.sign_bits(), 0);
    for (const auto& [stored, number] : stores)
      out_.perform(VectorOp::Store, stored, kNoVector, number);
    for (const auto& [sum, addend] : additions) out_.update(sum, VectorOp::Add, addend);
    for (const auto& [counter, op] : counters_) out_.update(counter, op, lane_count_);
    find_hazards();
    const bool has_effect = !stores.empty() || !sums_.empty();
    if (!is_possible_ || !has_effect ||
        std::max(plan_.arguments.size(), sums_.size()) >= Kernel::kMaxParams || !out_.finish())
      return std::nullopt;
    return std::move(plan_);
  }

 private:
  using Vector = KernelWriter::Vector;
  using Argument = VectorPlan::Argument;
  static constexpr Vector kNoVector = KernelWriter::kNoVector;
  static constexpr std::int64_t kFarthestFolded = 8;

  struct Sum {
    Value param;
    std::vector<Value> addends;
    bool is_checked = false;
  };
  struct Choice {
    Value condition;
    Value if_true;
    Value if_false;
  };

  unsigned lane() const { return plan_.kernel.lane; }
  Rep rep_of(Value value) const { return program_.rep_of(body_, value); }
  unsigned bytes_of(Value value) const { return bits_of(rep_of(value)) / 8; }
  Op op_of(Value value) const { return body_.instrs[value].op; }
  Value operand(Value value, std::size_t i) const { return body_.operands(value)[i]; }
  bool is_store(Value access) const { return has(op_of(access), kWrites); }
  Vector impossible() {
    is_possible_ = false;
    return 0;
  }

  std::size_t uses_of(Value value) const {
    std::size_t uses = 0;
    for (const BlockId block : facts_.blocks) {
      for (const Value user : body_.blocks[block].all())
        uses += std::ranges::count(body_.operands(user), value);
    }
    return uses;
  }

  // Each parameter must be affine, or pass through a chain of additions that nothing else looks at.
  bool find_sums() {
    const IdRange<Value> params = body_.blocks[facts_.loop.header()].params();
    for (std::size_t i = 0; i < params.size(); ++i) {
      if (facts_[params[i]].motion == Motion::Affine) continue;
      Sum& sum = sums_.emplace_back(Sum{params[i]});
      const Value last = body_.operands(body_.last(facts_.loop.latches[0]))[i];
      if (!follow_sum(last, sum) || sum.addends.empty()) return false;
    }
    return true;
  }

  bool follow_sum(Value value, Sum& sum) {
    if (facts_[value].motion != Motion::Varying || uses_of(value) != 1) return false;
    if (value == sum.param) return true;
    if (op_of(value) != Op::Add && op_of(value) != Op::AddChecked) return false;
    for (const std::size_t side : {0, 1}) {
      if (!follow_sum(operand(value, side), sum)) continue;
      sum.addends.push_back(operand(value, 1 - side));
      sum.is_checked |= op_of(value) == Op::AddChecked;
      links_.push_back(value);
      return true;
    }
    return false;
  }

  // Finds the accesses, the checked arithmetic and the choices, and how wide a lane must be.
  bool survey() {
    unsigned widest = 0;
    for (const Sum& sum : sums_) widest = std::max(widest, bytes_of(sum.param));
    std::size_t arms_left = 0;
    for (const BlockId block : facts_.blocks) {
      const bool is_arm = arms_left != 0;
      for (const Value value : body_.blocks[block].body()) {
        if (facts_[value].motion != Motion::Varying) continue;
        const Op op = op_of(value);
        const bool is_link = std::ranges::count(links_, value) != 0;
        if (op == Op::Element || op == Op::LoadElement || op == Op::StoreElement ||
            op == Op::Peek) {
          if (is_arm || !is_stream(value)) return false;
          accesses_.push_back(value);
          widest = std::max(widest, element_bytes(value));
        } else if (op == Op::AddChecked || op == Op::SubChecked) {
          if (!is_link) checked_.push_back(value);
          widest = std::max(widest, bytes_of(value));
        } else if (has(op, kCompares) || op == Op::ShiftRight || op == Op::ShiftRightSigned) {
          widest = std::max(widest, bytes_of(operand(value, 0)));
        } else if (!has(op, kSpeculates)) {
          return false;
        }
      }
      arms_left -= is_arm ? 1 : 0;
      if (body_.edges(block).size() == 1 || facts_.settled_branch(block)) continue;
      if (is_arm || !note_choice(block)) return false;
      arms_left = 2;
    }
    plan_.kernel.lane = widest;
    if (accesses_.empty()) return false;
    const auto first_store =
        std::ranges::find_if(accesses_, [&](Value each) { return is_store(each); });
    descends_ =
        facts_[operand(first_store == accesses_.end() ? accesses_[0] : *first_store, 1)].stride < 0;
    return true;
  }

  // A branch whose two arms come next, and meet at once.
  bool note_choice(BlockId block) {
    if (body_.last(block).op != Op::Branch) return false;
    const BlockId yes = body_.edges(block)[0].target;
    const BlockId no = body_.edges(block)[1].target;
    const auto next = std::ranges::find(facts_.blocks, block) + 1;
    if (facts_.blocks.end() - next < 3 || std::minmax(yes, no) != std::minmax(next[0], next[1]))
      return false;
    for (const BlockId arm : {yes, no}) {
      if (body_.last(arm).op != Op::Jump || body_.edges(arm)[0].target != next[2]) return false;
    }
    const IdRange<Value> params = body_.blocks[next[2]].params();
    for (std::size_t i = 0; i < params.size(); ++i) {
      choices_[params[i]] = {body_.operands(body_.last(block))[0],
                             body_.operands(body_.last(yes))[i], body_.operands(body_.last(no))[i]};
    }
    return true;
  }

  unsigned element_bytes(Value access) const {
    return bytes_of(is_store(access) ? body_.operands(access).back() : access);
  }
  unsigned scale_of(Value access) const {
    return op_of(access) == Op::Peek ? 1 : element_bytes(access);
  }

  bool is_stream(Value access) const {
    const ValueMotion index = facts_[operand(access, 1)];
    if (!facts_[operand(access, 0)].is_still() || index.motion != Motion::Affine ||
        std::abs(index.stride) * scale_of(access) != element_bytes(access)) {
      return false;
    }
    if (op_of(access) == Op::Peek) return rep_of(operand(access, 0)) == Rep::Ptr;
    const std::span<const Type> fields = program_[body_.instrs[access].layout()].fields;
    return fields.size() == 1 && !fields[0].is_pointer();
  }

  std::uint8_t param(Argument::Kind kind, Value value) {
    const auto known = std::ranges::find(plan_.arguments, Argument{kind, value});
    const auto number = static_cast<std::uint8_t>(1 + (known - plan_.arguments.begin()));
    if (known == plan_.arguments.end()) plan_.arguments.push_back({kind, value});
    return number;
  }

  std::int64_t stream(Value access) {
    if (is_store(access) && element_bytes(access) != lane()) impossible();
    Displaced index = displaced(program_, body_, operand(access, 1));
    if (std::abs(index.offset) > kFarthestFolded) index = {operand(access, 1)};
    plan_.kernel.streams.push_back(
        {.sequence = param(Argument::Kind::Sequence, operand(access, 0)),
         .index = param(Argument::Kind::Index, index.base),
         .scale = static_cast<std::uint8_t>(scale_of(access)),
         .bytes = static_cast<std::uint8_t>(element_bytes(access)),
         .offset = static_cast<std::int32_t>(index.offset),
         .stride = static_cast<std::int32_t>(facts_[index.base].stride)});
    return std::ssize(plan_.kernel.streams) - 1;
  }

  bool goes_with_lanes(Value access) const {
    return (facts_[operand(access, 1)].stride < 0) == descends_;
  }

  Vector load(Value access) {
    const Vector loaded = out_.step(VectorOp::Load, kNoVector, kNoVector, stream(access));
    return goes_with_lanes(access) ? loaded : out_.reversed(loaded);
  }

  void note_overflows(Vector signs) {
    overflows_ = overflows_ == kNoVector ? signs : out_.step(VectorOp::Or, overflows_, signs);
  }

  void check(Value checked) {
    if (bytes_of(checked) != lane()) impossible();
    const Vector left = vector_of(operand(checked, 0));
    const Vector right = vector_of(operand(checked, 1));
    const Vector result = vector_of(checked);
    const Vector other =
        out_.step(VectorOp::Xor, right, op_of(checked) == Op::AddChecked ? result : left);
    note_overflows(out_.step(VectorOp::And, out_.step(VectorOp::Xor, left, result), other));
  }

  // No partial sum overflows while the magnitudes that each lane has added stay within its room.
  void add_to(const Sum& sum, std::vector<std::pair<Vector, Vector>>& additions) {
    if (bytes_of(sum.param) != lane() || lane() < 4) impossible();
    const Vector total = out_.before(VectorOp::Constant, 0);
    plan_.kernel.sums.push_back(total);
    plan_.sums.push_back(sum.param);
    const auto is_narrow = [&](Value addend) {
      return !is_constant(addend) && op_of(addend) == Op::Resize &&
             bytes_of(operand(addend, 0)) <= 2;
    };
    const bool stays_small = lane() == 8 && std::ranges::all_of(sum.addends, is_narrow);
    if (sum.is_checked && stays_small) plan_.small_sums.push_back(sum.param);
    const Vector room = sum.is_checked && !stays_small
                            ? out_.before(VectorOp::Splat, param(Argument::Kind::Room, sum.param))
                            : kNoVector;
    for (const Value each : sum.addends) {
      const Vector addend = vector_of(each);
      additions.emplace_back(total, addend);
      if (room == kNoVector) continue;
      const Vector signs = out_.signs_of(addend);
      out_.update(room, VectorOp::Sub,
                  out_.step(VectorOp::Sub, out_.step(VectorOp::Xor, addend, signs), signs));
      note_overflows(sum.addends.size() == 1 ? room : out_.step(VectorOp::Or, room, room));
    }
  }

  Vector vector_of(Value value) {
    const Rep rep = rep_of(value);
    if (rep == Rep::Ptr || (is_real(rep) && bytes_of(value) != lane())) return impossible();
    if (const auto known = vectors_.find(value); known != vectors_.end()) return known->second;
    const Vector vector = compute(value);
    return vectors_[value] = vector;
  }

  Vector cut_to(Value value, Vector vector) {
    if (bytes_of(value) >= lane()) return vector;
    return out_.step(VectorOp::And, vector,
                     out_.constant(UINT64_MAX >> (64 - 8 * bytes_of(value))));
  }

  Vector compute(Value value) {
    if (is_constant(value)) return out_.constant(program_.constant(value).bits);
    const ValueMotion motion = facts_[value];
    if (motion.is_still()) return out_.before(VectorOp::Splat, param(Argument::Kind::Start, value));
    const Op op = op_of(value);
    if (has(op, kCompares)) return out_.step(VectorOp::And, mask_of(value), out_.constant(1));
    if (op == Op::Param) return motion.motion == Motion::Affine ? counter(value) : choice(value);
    if (op == Op::Resize) {
      const Vector source = vector_of(operand(value, 0));
      return bytes_of(value) < bytes_of(operand(value, 0)) ? cut_to(value, source) : source;
    }
    if (op == Op::SignExtend) return sign_extend(value);
    return info_of(op).family == Family::Real ? real(value) : integer(value);
  }

  Vector counter(Value value) {
    const std::int64_t stride = facts_[value].stride;
    if (std::abs(stride) != 1 || lane() < 4 || bytes_of(value) < lane()) return impossible();
    const VectorOp op = stride > 0 ? VectorOp::Add : VectorOp::Sub;
    Vector turns = out_.before(VectorOp::LaneNumbers, 0);
    if (descends_) turns = out_.before(VectorOp::Reverse, 0, turns);
    const Vector start = out_.before(VectorOp::Splat, param(Argument::Kind::Start, value));
    if (lane_count_ == kNoVector) lane_count_ = out_.before(VectorOp::LaneCount, 0);
    return counters_.emplace_back(out_.before(op, 0, start, turns), op).first;
  }

  Vector choice(Value value) {
    const auto known = choices_.find(value);
    if (known == choices_.end()) return impossible();
    const auto [condition, if_true, if_false] = known->second;
    const Vector mask = mask_of(condition);
    const Vector chosen = vector_of(if_true);
    return out_.select(mask, chosen, vector_of(if_false));
  }

  Vector sign_extend(Value value) {
    const unsigned from = bytes_of(operand(value, 0));
    const Vector source = vector_of(operand(value, 0));
    if (from >= lane()) return source;
    const Vector sign = out_.constant(std::uint64_t{1} << (8 * from - 1));
    return cut_to(value, out_.step(VectorOp::Sub, out_.step(VectorOp::Xor, source, sign), sign));
  }

  Vector binary(VectorOp op, Value value) {
    const Vector left = vector_of(operand(value, 0));
    return out_.step(op, left, vector_of(operand(value, 1)));
  }

  Vector shift(VectorOp op, Value value) {
    if (!is_constant(operand(value, 1)) || lane() == 1) return impossible();
    const std::uint64_t count = program_.constant(operand(value, 1)).bits;  // Folding reduced it.
    const Vector shifted = vector_of(operand(value, 0));
    if (op == VectorOp::ShiftRightSigned) {
      if (bytes_of(value) != lane()) return impossible();
      if (lane() == 8) {
        const Vector signs = out_.signs_of(shifted);
        const Vector magnitude = out_.step(VectorOp::Xor, shifted, signs);
        return out_.step(
            VectorOp::Xor,
            out_.step(VectorOp::ShiftRight, magnitude, kNoVector, static_cast<std::int64_t>(count)),
            signs);
      }
    }
    if (op != VectorOp::ShiftLeft && bytes_of(value) > lane()) return impossible();
    if (count >= 8 * lane()) return out_.constant(0);
    return out_.step(op, shifted, kNoVector, static_cast<std::int64_t>(count));
  }

  Vector integer(Value value) {
    const Forms* const forms = forms_of(op_of(value));
    switch (forms != nullptr ? forms->wrapping : op_of(value)) {
      case Op::Add: return cut_to(value, binary(VectorOp::Add, value));
      case Op::Sub: return cut_to(value, binary(VectorOp::Sub, value));
      case Op::Mul:
        return lane() == 2 || lane() == 4 ? cut_to(value, binary(VectorOp::Mul, value))
                                          : impossible();
      case Op::And: return binary(VectorOp::And, value);
      case Op::Or: return binary(VectorOp::Or, value);
      case Op::Xor: return binary(VectorOp::Xor, value);
      case Op::ShiftLeft: return cut_to(value, shift(VectorOp::ShiftLeft, value));
      case Op::ShiftRight: return shift(VectorOp::ShiftRight, value);
      case Op::ShiftRightSigned: return shift(VectorOp::ShiftRightSigned, value);
      default: return impossible();
    }
  }

  Vector real(Value value) {
    const Op op = op_of(value);
    switch (op) {
      case Op::RealAdd: return binary(VectorOp::RealAdd, value);
      case Op::RealSub: return binary(VectorOp::RealSub, value);
      case Op::RealMul: return binary(VectorOp::RealMul, value);
      case Op::RealDiv: return binary(VectorOp::RealDiv, value);
      case Op::RealSqrt: return out_.step(VectorOp::RealSqrt, vector_of(operand(value, 0)));
      case Op::RealNeg:
      case Op::RealAbs: {
        const Vector real = vector_of(operand(value, 0));
        return op == Op::RealNeg
                   ? out_.step(VectorOp::Xor, real, out_.sign_bits())
                   : out_.step(VectorOp::And, real, out_.constant(UINT64_MAX >> (65 - 8 * lane())));
      }
      default: return impossible();
    }
  }

  // All ones where the condition holds.
  Vector mask_of(Value condition) {
    const ValueMotion motion = facts_[condition];
    if (motion.motion == Motion::Settled) return out_.constant(motion.truth ? UINT64_MAX : 0);
    const Op op = motion.is_still() ? Op::Param : op_of(condition);
    if (!has(op, kCompares)) {
      const Vector truth = vector_of(condition);
      return out_.step(VectorOp::Greater, truth, out_.constant(0));
    }
    const unsigned bytes = bytes_of(operand(condition, 0));
    if (bytes > lane() || (op == Op::Less && bytes != lane())) return impossible();
    Vector left = vector_of(operand(condition, 0));
    Vector right = vector_of(body_.operands(condition).back());
    if (op == Op::Below && bytes == lane()) {
      for (Vector* const side : {&left, &right})
        *side = out_.step(VectorOp::Xor, *side, out_.sign_bits());
    }
    switch (op) {
      case Op::Equal: return out_.step(VectorOp::Equal, left, right);
      case Op::Less:
      case Op::Below: return out_.step(VectorOp::Greater, right, left);
      case Op::RealEqual: return out_.step(VectorOp::RealEqual, left, right);
      case Op::RealLess: return out_.step(VectorOp::RealGreater, right, left);
      case Op::RealLessEqual: return out_.step(VectorOp::RealAtLeast, right, left);
      default: return impossible();
    }
  }

  void find_hazards() {
    for (std::size_t i = 0; i < accesses_.size(); ++i) {
      for (std::size_t k = 0; k < accesses_.size() && is_store(accesses_[i]); ++k) {
        if (!is_store(accesses_[k]) || k > i)
          add_hazard(accesses_[i], accesses_[k], /*store_is_first=*/i < k);
      }
    }
  }

  void add_hazard(Value store, Value other, bool store_is_first) {
    if (op_of(other) == Op::Peek) return void(impossible());
    const auto class_of = [&](Value access) {
      return program_[body_.instrs[access].layout()].object;
    };
    if (class_of(store) != class_of(other)) return;
    const auto access = [&](Value each) {
      return VectorPlan::Access{operand(each, 0), operand(each, 1),
                                facts_[operand(each, 1)].stride};
    };
    const std::int64_t farthest = plan_.lanes() - 1;
    const VectorPlan::Hazard hazard{access(store), access(other),
                                    is_store(other)  ? -farthest
                                    : store_is_first ? 0
                                                     : 1,
                                    farthest};
    const Displaced own = displaced(program_, body_, hazard.store.index);
    const Displaced others = displaced(program_, body_, hazard.other.index);
    if (own.base == others.base) {
      const std::int64_t ahead = (own.offset - others.offset) * hazard.store.stride;
      if (ahead < hazard.nearest || ahead > hazard.farthest || (ahead == 0 && is_store(other)))
        return;
      if (hazard.store.sequence == hazard.other.sequence) impossible();
    }
    plan_.hazards.push_back(hazard);
  }

  const LoopFacts& facts_;
  const Program& program_;
  const Body& body_;
  VectorPlan plan_;
  KernelWriter out_{plan_.kernel};
  bool is_possible_ = true;
  bool descends_ = false;  // The last lane is for the first turn.

  std::vector<Sum> sums_;
  std::vector<Value> links_;  // The additions that the sums pass through.
  std::vector<Value> accesses_;
  std::vector<Value> checked_;
  std::unordered_map<Value, Choice> choices_;  // By the join's parameter.
  std::unordered_map<Value, Vector> vectors_;
  std::vector<std::pair<Vector, VectorOp>> counters_;
  Vector lane_count_ = kNoVector;
  Vector overflows_ = kNoVector;  // In the sign bits.
};

}  // namespace

std::optional<VectorPlan> vectorise(const LoopFacts& facts) { return Vectoriser(facts).run(); }

}  // namespace simile::ssa
