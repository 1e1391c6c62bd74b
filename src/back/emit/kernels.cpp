#include "back/emit/kernels.h"

#include <bit>
#include <map>

namespace simile::emit {
namespace {

// A kernel makes no call, so its parameters stay in the registers where they arrive. The first is
// the number of turns that are left.
class KernelEmitter {
 public:
  KernelEmitter(Listing& out, const ssa::Kernel& kernel)
      : out_(out), kernel_(kernel), lanes_(out.convention.vector_bytes / kernel.lane) {}

  void run() {
    const Label no_vectors = out_.new_label();
    const Label again = out_.new_label();
    out_.jump_if(SIMILE_STATE(out_, has_vectors), Condition::Equal, immediate(0), no_vectors);
    out_.add(Op::And, param(0), reg(param(0)), immediate(-lanes_));
    out_.store(all_turns(), reg(param(0)));
    for (const ssa::Kernel::Step& step : kernel_.before) write(step);
    out_.add({.op = Op::AlignLoop, .target = end_});
    out_.bind(again);
    for (const ssa::Kernel::Step& step : kernel_.turn) write(step);
    std::map<Reg, std::int64_t> strides{{param(0), -1}};
    for (const ssa::Kernel::Stream& stream : kernel_.streams)
      strides[param(stream.index)] = stream.stride;
    for (const auto& [counter, stride] : strides)
      out_.add(Op::Add, counter, reg(counter), immediate(stride * lanes_));
    out_.jump_if(reg(param(0)), Condition::NotEqual, immediate(0), again);
    out_.bind(end_);
    return_results();

    out_.bind(no_vectors);
    for (std::size_t i = 0; i <= kernel_.sums.size(); ++i) out_.move(param(i), immediate(0));
    out_.add({Op::Return});
  }

 private:
  using VectorOp = ssa::VectorOp;

  Reg param(std::size_t number) const { return out_.convention.ml.integers[number]; }
  Reg temporary() const { return out_.convention.callee; }
  Operand scratch(std::int64_t offset = 0) const {
    Operand place = out_.convention.spilled_argument(0);
    place.value += offset;
    return place;
  }
  Operand all_turns() const { return scratch(ssa::Kernel::kWidestVector); }
  Operand vector(std::uint8_t number) const {
    return number == ssa::Kernel::kNoRegister ? Operand{}
                                              : reg(out_.convention.allocated.registers[1][number]);
  }

  void add(VectorOp op, std::uint8_t lane, Operand result, Operand first, Operand second) {
    out_.add({.op = Op::Vector,
              .size = lane,
              .detail = static_cast<std::uint8_t>(op),
              .result = result.base,
              .target = op == VectorOp::Stop ? lir::Symbol(end_) : lir::Symbol(),
              .first = first,
              .second = second});
  }

  Operand address_in(const ssa::Kernel::Stream& stream) const {
    const std::int64_t lowest =
        stream.offset + (stream.stride < 0 ? (lanes_ - 1) * stream.stride : 0);
    return lir::indexed(param(stream.sequence), param(stream.index), std::countr_zero(stream.scale),
                        abi::kPayloadOffset + lowest * stream.scale);
  }

  void write(const ssa::Kernel::Step& step) {
    const auto add_as = [&](VectorOp op, Operand first, Operand second) {
      add(op, step.lane, vector(step.result), first, second);
    };
    switch (step.op) {
      case VectorOp::Splat: return add_as(step.op, {}, reg(param(step.number)));
      case VectorOp::Constant:
      case VectorOp::LaneCount:
        out_.move(temporary(), immediate(step.op == VectorOp::Constant ? step.number : lanes_));
        return add_as(VectorOp::Splat, {}, reg(temporary()));
      case VectorOp::LaneNumbers:
        out_.store(scratch(), immediate(0x0706'0504'0302'0100));
        return add_as(VectorOp::Load, immediate(1), scratch());
      case VectorOp::Load:
        return add_as(step.op, immediate(kernel_.streams[step.number].bytes),
                      address_in(kernel_.streams[step.number]));
      case VectorOp::Store:
        return add_as(step.op, vector(step.first), address_in(kernel_.streams[step.number]));
      case VectorOp::ShiftLeft:
      case VectorOp::ShiftRight:
      case VectorOp::ShiftRightSigned:
        return add_as(step.op, vector(step.first), immediate(step.number));
      default: return add_as(step.op, vector(step.first), vector(step.second));
    }
  }

  void return_results() {
    out_.move(temporary(), all_turns());
    out_.add(Op::Sub, temporary(), reg(temporary()), reg(param(0)));
    out_.move(param(0), reg(temporary()));
    for (std::size_t i = 0; i < kernel_.sums.size(); ++i) {
      const Reg sum = param(1 + i);
      add(VectorOp::Store, kernel_.lane, {}, vector(kernel_.sums[i]), scratch());
      out_.move(sum, immediate(0));
      for (std::int64_t lane = 0; lane < lanes_; ++lane) {
        out_.add({.op = Op::Add,
                  .size = kernel_.lane,
                  .result = sum,
                  .first = reg(sum),
                  .second = scratch(lane * kernel_.lane)});
      }
    }
    add(VectorOp::Finish, kernel_.lane, {}, {}, {});
    out_.add({Op::Return});
  }

  Listing& out_;
  const ssa::Kernel& kernel_;
  std::int64_t lanes_;
  Label end_ = out_.new_label();
};

}  // namespace

void write_kernel(Listing& out, const ssa::Kernel& kernel) { KernelEmitter(out, kernel).run(); }

}  // namespace simile::emit
