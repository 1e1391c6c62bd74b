// The table of passes, and the code that runs it.
#include "middle/passes/optimize.h"

#include <algorithm>
#include <array>

#include "middle/passes/passes.h"
#include "middle/passes/schedule.h"
#include "middle/passes/workspace.h"

namespace simile::ssa {
namespace {

// When a pass runs, and on what.
enum class When : std::uint8_t {
  Unit,         // Once, on the whole unit.
  Round,        // In each of a function's rounds (schedule.h).
  CleanUp,      // After a pass that asks for that, and again while any of them finds work.
  LastRound,    // After a function's rounds.
  Initialiser,  // After an initialiser's last round.
  Finish,       // Once for each function, when its code is wanted.
};

// What follows a pass. Tidy and CleanUp follow only a change.
enum class Then : std::uint8_t { Nothing, Tidy, CleanUp, Rounds };

enum class Runs : std::uint8_t {
  Always,  // The back ends rely on it, so it runs at -O0 and cannot be skipped.
  Optimised,
  IfClosed,  // It must see the whole program.
};

struct Pass {
  std::string_view name;
  When when;
  Runs runs;
  Then then;
  std::string_view needs;  // A pass that must come before it.
  void (*on_unit)(Workspace&) = nullptr;
  Rewritten (*on_function)(Workspace&, FunctionId) = nullptr;
};

template <Rewritten (*run)(Program&, const Function&)>
Rewritten alone(Workspace& work, FunctionId function) {
  return run(work.program, work.program.functions[function]);
}

// clang-format off
constexpr Pass kTidy{"tidy", When::Finish, Runs::Optimised, Then::Nothing, "drop-checks", nullptr, alone<tidy>};
constexpr std::array kPasses{
    Pass{"lift",             When::Unit,        Runs::Always,    Then::Rounds,  "",                 lift},
    Pass{"inline",           When::Round,       Runs::Optimised, Then::CleanUp, "lift",             nullptr, inline_calls},
    // Before threading, which can then see the values that a ref held.
    Pass{"promote-refs",     When::CleanUp,     Runs::Optimised, Then::Tidy,    "inline",           nullptr, alone<promote_refs>},
    Pass{"thread-jumps",     When::CleanUp,     Runs::Optimised, Then::Tidy,    "promote-refs",     nullptr, alone<thread_jumps>},
    // After threading, which leaves joins that meet only one constructor.
    Pass{"unbox-params",     When::CleanUp,     Runs::Optimised, Then::Tidy,    "thread-jumps",     nullptr, alone<unbox_params>},
    // Only after the rounds is it known which closures will really be made.
    Pass{"specialise",       When::LastRound,   Runs::Optimised, Then::CleanUp, "inline",           nullptr, specialise_closures},
    Pass{"globals",          When::Initialiser, Runs::Optimised, Then::Nothing, "inline",           nullptr, learn_globals},
    Pass{"globals",          When::Unit,        Runs::IfClosed,  Then::Nothing, "inline",           release_globals},
    Pass{"close",            When::Unit,        Runs::Always,    Then::Nothing, "specialise",       close_closures},
    Pass{"propagate",        When::Unit,        Runs::IfClosed,  Then::Nothing, "close",            propagate},
    // What is known need not be guessed.
    Pass{"guess-callees",    When::Unit,        Runs::IfClosed,  Then::Rounds,  "propagate",        guess_callees},
    // After all inlining, since a ref that is passed to a function stays a ref.
    Pass{"flatten-refs",     When::Unit,        Runs::IfClosed,  Then::Nothing, "guess-callees",    flatten_refs},
    // The function that it makes cannot be inlined.
    Pass{"fill-holes",       When::Unit,        Runs::IfClosed,  Then::Nothing, "guess-callees",    fill_holes},
    // It would hide the shape that fill-holes looks for.
    Pass{"unroll-recursion", When::Finish,      Runs::Optimised, Then::CleanUp, "fill-holes",       nullptr, unroll_recursion},
    Pass{"unroll-loops",     When::Finish,      Runs::Optimised, Then::CleanUp, "close",            nullptr, alone<unroll_loops>},
    Pass{"sink-values",      When::Finish,      Runs::Optimised, Then::Nothing, "close",            nullptr, alone<sink_values>},
    // Sinking would undo it.
    Pass{"hoist-invariants", When::Finish,      Runs::Optimised, Then::Nothing, "sink-values",      nullptr, alone<hoist_invariants>},
    // After hoisting, so that a loop's test and its bounds checks use the same length.
    Pass{"drop-checks",      When::Finish,      Runs::Optimised, Then::Nothing, "hoist-invariants", nullptr, alone<drop_checks>},
    kTidy,
    // After drop-checks, so that only the checks which remain are tested before the loop.
    Pass{"version-loops",    When::Finish,      Runs::Optimised, Then::Tidy,    "drop-checks",      nullptr, version_loops},
    // Ranges and strides are easier to see while the branches are there.
    Pass{"choose-values",    When::Finish,      Runs::Optimised, Then::Nothing, "version-loops",    nullptr, choose_values},
    // It reuses loads, which is safe only when no allocation will move.
    Pass{"add-polls",        When::Finish,      Runs::Always,    Then::Nothing, "sink-values",      nullptr, alone<add_polls>},
    Pass{"order-blocks",     When::Finish,      Runs::Always,    Then::Nothing, "add-polls",        nullptr, alone<order_blocks>},
};
// clang-format on

constexpr bool is_in_order() {
  for (const auto* pass = kPasses.begin() + 1; pass != kPasses.end(); ++pass) {
    if (std::ranges::find(kPasses.begin(), pass, pass->needs, &Pass::name) == pass) return false;
  }
  return true;
}
static_assert(is_in_order(), "a pass comes before one that it needs");

constexpr int kMaxCleanUps = 4;

bool is_on(const Workspace& work, const Pass& pass) {
  if (pass.runs == Runs::Always) return true;
  return work.options.optimize && !work.options.skips(pass.name) &&
         (pass.runs == Runs::Optimised || !work.program.is_open);
}

bool run_all(Workspace& work, When when, FunctionId function);

// Every pass runs here, where it is timed. Workspace::install dumps and verifies what it makes.
bool run(Workspace& work, const Pass& pass, FunctionId function = kNone<FunctionId>) {
  if (!is_on(work, pass)) return false;
  const Workspace::Running running(work, pass.name);
  if (pass.when != When::Unit) return work.install(function, pass.on_function(work, function));
  pass.on_unit(work);
  return true;
}

void clean_up(Workspace& work, FunctionId function) {
  run(work, kTidy, function);
  for (int i = 0; i < kMaxCleanUps && run_all(work, When::CleanUp, function); ++i) {
  }
}

// Whether any of them changed the function.
bool run_all(Workspace& work, When when, FunctionId function) {
  bool any = false;
  for (const Pass& pass : kPasses) {
    if (pass.when != when) continue;
    // A round cleans up even with its pass skipped.
    const bool changed = run(work, pass, function) || when == When::Round;
    if (changed && pass.then == Then::Tidy) run(work, kTidy, function);
    if (changed && pass.then == Then::CleanUp) clean_up(work, function);
    any |= changed;
  }
  return any;
}

}  // namespace

bool Options::skips(std::string_view pass) const { return std::ranges::count(skip, pass) > 0; }

std::vector<std::string_view> pass_names() {
  std::vector<std::string_view> names;
  for (const Pass& pass : kPasses) {
    if (names.empty() || names.back() != pass.name) names.push_back(pass.name);
  }
  return names;
}

Pipeline::Pipeline(Program& program, const Options& options)
    : work_(std::make_unique<Workspace>(program, options)) {}

Pipeline::~Pipeline() = default;

std::vector<FunctionId> Pipeline::run_unit(const lambda::Nesting& nesting) {
  Workspace& work = *work_;
  const auto those_of = [&](When when) {
    return [&work, when](FunctionId function) { run_all(work, when, function); };
  };
  const Rounds rounds{those_of(When::Round), those_of(When::LastRound),
                      those_of(When::Initialiser)};
  work.receive_unit(nesting);
  for (const Pass& pass : kPasses) {
    if (pass.when != When::Unit) continue;
    run(work, pass);
    const bool applies = pass.runs != Runs::IfClosed || !work.program.is_open;
    if (pass.then == Then::Rounds && work.options.optimize && applies) run_rounds(work, rounds);
  }
  work.end_unit();
  return std::move(work.closed);
}

void Pipeline::finish(FunctionId function) { run_all(*work_, When::Finish, function); }

}  // namespace simile::ssa
