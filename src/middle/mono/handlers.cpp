#include "middle/mono/handlers.h"

#include <algorithm>

namespace simile::mono {

void Handlers::in_rule(const core::Rule& rule, Value exception,
                       const std::function<void()>& write_body) {
  // Only an exception that has been given a name can be raised again, or asked about.
  const auto* name = std::get_if<core::pat::Bind>(&core_.pats[rule.pats[0]].node);
  if (name == nullptr || !is_mentioned(name->var)) return write_body();
  const std::uint32_t position = emitter_.code().position = core_.exps[rule.body].span.begin;
  caught_.push_back({emitter_.function(), exception, note_caught(exception, is_users(position))});
  write_body();
  caught_.pop_back();
}

bool Handlers::is_mentioned(core::VarId var) {
  is_mentioned_.resize(core_.vars.size());
  for (; exps_searched_ < core_.exps.size(); ++exps_searched_) {
    const core::Exp& exp = core_.exps[id_at<core::ExpId>(exps_searched_)];
    if (const auto* use = std::get_if<core::exp::Variable>(&exp.node))
      is_mentioned_[use->var] = true;
  }
  return is_mentioned_[var];
}

// The call is pure so that it leaves the ML stack untouched.
Value Handlers::note_caught(Value exception, bool is_users) {
  return emitter_.call_runtime(is_users ? "simile_note_caught" : "simile_note_caught_fully",
                               Rep::W64, {exception}, /*is_pure=*/true);
}

bool Handlers::is_new_exception(const core::Exp& exp) const {
  const auto* application = std::get_if<core::exp::Apply>(&exp.node);
  return std::holds_alternative<core::exp::Exception>(
      application != nullptr ? core_.exps[application->function].node : exp.node);
}

void Handlers::raise(Value exception, const core::Exp& source) {
  const auto caught = std::ranges::find_if(caught_, [&](const Caught& each) {
    return each.function == emitter_.function() && each.exception == exception;
  });
  if (caught != caught_.end()) {
    emitter_.call_runtime("simile_raise_from", Rep::Void, {caught->backtrace}, /*is_pure=*/true);
  } else if (ssa::is_constant(exception) || is_new_exception(source)) {
    return emitter_.code().raise(exception);
  } else {
    emitter_.code().emit(Op::Origin, Rep::Void, {});
    emitter_.call_runtime("simile_raise_again", Rep::Void, {exception}, /*is_pure=*/true);
  }
  emitter_.code().pass_on(exception);
}

}  // namespace simile::mono
