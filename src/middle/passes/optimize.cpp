// The tables of passes, and the order in which functions go through them.
#include "middle/passes/optimize.h"

#include <algorithm>
#include <array>

#include "middle/passes/close.h"
#include "middle/passes/optimizer.h"
#include "middle/ssa/fold.h"
#include "middle/ssa/verify.h"

namespace simile::ssa {
namespace {

struct Pass {
  std::string_view name;
  Rewritten (*run)(Program&, const Function&);
};

// A round is `inline` and then these, with `tidy` after each. Rounds repeat while they help.
constexpr std::array kRoundPasses{
    Pass{"promote-refs", promote_refs},  // First, so that what a ref held can be tested.
    Pass{"thread-jumps", thread_jumps},
    Pass{"unbox-params", unbox_params},  // After threading has sorted the constructors.
};

// Once, when nothing more will be inlined.
constexpr std::array kLatePasses{
    Pass{"sink-values", sink_values},
    Pass{"hoist-invariants", hoist_invariants},  // After sinking, which would undo it.
    Pass{"drop-checks", drop_checks},            // After hoisting has made one length of many.
    Pass{"tidy", tidy},
};

// The back ends rely on these, so they run at -O0 too and cannot be skipped.
constexpr std::array kFinalPasses{
    Pass{"add-polls", add_polls},
    Pass{"order-blocks", order_blocks},
};

constexpr int kMaxRounds = 10;
constexpr int kMaxCleanUps = 4;
constexpr std::int64_t kFreeSpecialisation = 10'000;

void report(const Program& program, const Options& options, std::string_view pass,
            FunctionId function) {
  if (options.verify) verify(program, function, pass);
  if (options.after_pass) options.after_pass(pass, function);
}

bool applies_known_closure(const Program& program, const Body& body) {
  return std::ranges::any_of(body.instrs, [&](const Instr& instr) {
    return applies_closure(instr.op) &&
           shape_of(program, body, body.operands(instr)[0]).function != kNone<FunctionId>;
  });
}

bool captures_something_known(const Program& program, const Body& body) {
  const auto is_known = [&](Value value) {
    return is_constant(value) || shape_of(program, body, value).function != kNone<FunctionId>;
  };
  return std::ranges::any_of(body.instrs, [&](const Instr& instr) {
    return instr.op == Op::Closure && std::ranges::any_of(body.operands(instr), is_known);
  });
}

}  // namespace

bool Options::skips(std::string_view pass) const { return std::ranges::count(skip, pass) > 0; }

Optimizer::Optimizer(Program& program, const Options& options)
    : program_(program), options_(options), references_(program) {}

void Optimizer::begin_unit() {
  references_.add_unit();
  known_globals_.resize(program_.globals.size());
  for (const FunctionId initialiser : program_.initialisers)
    state(initialiser).is_initialiser = true;
  specialisation_budget_ = kFreeSpecialisation;
  for (const FunctionId id : IdRange<FunctionId>{first_of_unit_, program_.functions.size()})
    specialisation_budget_ += program_.functions[id].body.instrs.size() / 4;
}

Optimizer::State& Optimizer::state(FunctionId function) {
  if (states_.size() <= index_of(function)) states_.resize(program_.functions.size());
  return states_[index_of(function)];
}

const Summary& Optimizer::summary(FunctionId function) {
  std::optional<Summary>& known = state(function).summary;
  return known ? *known : known.emplace(summarise(program_, function));
}

bool Optimizer::install(std::string_view pass, FunctionId function, Rewritten body) {
  if (!body) return false;
  references_.replace_body(function, std::move(*body));
  state(function).summary.reset();
  report(program_, options_, pass, function);
  return true;
}

// Whether anything but `tidy` found work.
bool Optimizer::clean_up(FunctionId function) {
  const auto run = [&](const Pass& pass) {
    const PassScope scope(options_, pass.name);
    return !skips(pass.name) &&
           install(pass.name, function, pass.run(program_, program_.functions[function]));
  };
  run({"tidy", tidy});
  bool any = false;
  for (int i = 0; i < kMaxCleanUps; ++i) {
    bool changed = false;
    for (const Pass& pass : kRoundPasses) {
      if (!run(pass)) continue;
      run({"tidy", tidy});
      changed = any = true;
    }
    if (!changed) break;
  }
  return any;
}

void Optimizer::optimize(FunctionId function) {
  State& own = state(function);
  if (own.stage != Stage::Raw || own.readers > 0) return;
  own.stage = Stage::Active;
  const Body& body = program_.functions[function].body;
  const auto round = [&](Closures closures) {
    bool may_improve = false;
    if (!skips("inline")) {
      const PassScope scope(options_, "inline");
      Inlined inlined = inline_calls(*this, program_, function, closures);
      install("inline", function, std::move(inlined.body));
      may_improve = inlined.may_improve;
    }
    clean_up(function);
    return may_improve || summary(function).calls_itself_last ||
           applies_known_closure(program_, body);
  };
  for (int i = 0; i < kMaxRounds && round(Closures::Keep); ++i) {
  }
  // Only now is it known which closures will really be made.
  if (captures_something_known(program_, body)) round(Closures::Specialise);
  own.stage = Stage::Done;
}

void Optimizer::optimize_reachable() {
  for (std::vector<FunctionId> work; !(work = references_.take_newly_used()).empty();) {
    for (const FunctionId function : work) {
      if (uses(function) > 0) optimize(function);
    }
  }
}

void Optimizer::run_on_closures() {
  begin_unit();
  // Its one handler would be copied to every initialiser.
  state(program_.main).stage = Stage::Done;
  for (const FunctionId initialiser : program_.initialisers) {
    optimize(initialiser);
    const PassScope scope(options_, "globals");
    if (!skips("globals")) learn_globals(initialiser);
  }
  optimize_reachable();
  const PassScope scope(options_, "globals");
  if (!program_.is_open && !skips("globals")) release_globals();
  first_of_unit_ = program_.functions.size();
}

void Optimizer::run_on_records() {
  begin_unit();
  for (const FunctionId function : program_.functions.ids()) state(function).stage = Stage::Done;
  if (!skips("propagate")) propagate();
  if (!skips("guess-callees")) guess_callees();
  optimize_reachable();
  for (const FunctionId function : program_.functions.ids()) {
    if (uses(function) == 0 || skips("fill-holes") || !summary(function).is_recursive) continue;
    const PassScope scope(options_, "fill-holes");
    if (!install("fill-holes", function, fill_holes(program_, function))) continue;
    const auto filler = id_at<FunctionId>(program_.functions.size() - 1);
    install("tidy", filler, tidy(program_, program_.functions[filler]));
  }
  for (const FunctionId function : program_.functions.ids()) {
    if (uses(function) == 0) program_.functions[function].body = {};
  }
}

std::vector<std::string_view> pass_names() {
  std::vector<std::string_view> names{"inline",     "specialise",      "globals",
                                      "close",      "propagate",       "guess-callees",
                                      "fill-holes", "unroll-recursion"};
  for (const Pass& pass : kRoundPasses) names.push_back(pass.name);
  for (const Pass& pass : kLatePasses) names.push_back(pass.name);
  for (const Pass& pass : kFinalPasses) names.push_back(pass.name);
  return names;
}

Pipeline::Pipeline(Program& program, const Options& options)
    : program_(program),
      options_(options),
      optimizer_(std::make_unique<Optimizer>(program, options)),
      closer_(std::make_unique<Closer>(program)) {}

Pipeline::~Pipeline() = default;

std::vector<FunctionId> Pipeline::run_unit() {
  for (const FunctionId id : IdRange<FunctionId>{first_of_unit_, program_.functions.size()}) {
    if (options_.verify && program_.functions[id].is_live()) verify(program_, id, "lift");
  }
  if (options_.optimize) optimizer_->run_on_closures();
  std::vector<FunctionId> closed;
  {
    const PassScope scope(options_, "close");
    closed = closer_->close_unit(optimizer_->references());
  }
  for (const FunctionId id : closed) report(program_, options_, "close", id);
  if (options_.optimize && !program_.is_open) {
    Optimizer(program_, options_).run_on_records();
    closed.clear();
    for (const FunctionId id : program_.functions.ids()) {
      if (program_.functions[id].is_live()) closed.push_back(id);
    }
  }
  first_of_unit_ = program_.functions.size();
  return closed;
}

void Pipeline::finish(FunctionId id) {
  Function& function = program_.functions[id];
  const auto install = [&](std::string_view pass, Rewritten body) {
    if (!body) return false;
    function.body = std::move(*body);
    report(program_, options_, pass, id);
    return true;
  };
  const auto run = [&](const Pass& pass) {
    const PassScope scope(options_, pass.name);
    return install(pass.name, pass.run(program_, function));
  };
  const auto is_on = [&](std::string_view pass) {
    return options_.optimize && !options_.skips(pass);
  };
  const auto unroll = [&] {
    const PassScope scope(options_, "unroll-recursion");
    return install("unroll-recursion", unroll_recursion(program_, id));
  };
  if (is_on("unroll-recursion") && unroll()) {
    for (const Pass& pass : kRoundPasses) {
      if (is_on(pass.name)) run(pass);
    }
  }
  for (const Pass& pass : kLatePasses) {
    if (is_on(pass.name)) run(pass);
  }
  std::ranges::for_each(kFinalPasses, run);
}

}  // namespace simile::ssa
