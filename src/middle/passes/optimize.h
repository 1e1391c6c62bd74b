// The optimiser's entry point.
#pragma once

#include <functional>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "middle/ssa/lambda.h"
#include "middle/ssa/program.h"

namespace simile::ssa {

struct Options {
  bool optimize = true;
  bool is_for_native_code = true;  // The VM gains nothing from some passes.
  bool verify = false;             // After every pass.
  std::vector<std::string> skip;   // Names of passes.
  // Called with a function each time a pass has changed it.
  std::function<void(std::string_view pass, FunctionId function)> after_pass;

  // Called with a pass's name when it starts, and with none when it ends. Passes may nest.
  std::function<void(std::string_view pass)> on_switch;

  bool skips(std::string_view pass) const;
};

// The names that `skip` and `after_pass` use.
std::vector<std::string_view> pass_names();

class Workspace;

// Takes each unit of a program from Lambda to what a back end wants: in all that `main` or
// `entry` reaches, closures are records and the blocks of each loop are contiguous.
class Pipeline {
 public:
  Pipeline(Program& program, const Options& options);
  Pipeline(const Pipeline&) = delete;
  Pipeline& operator=(const Pipeline&) = delete;
  ~Pipeline();

  // Returns the functions that the unit adds for the back end. In a closed program no others are
  // live. An open one keeps the originals too, for later units to inline.
  std::vector<FunctionId> run_unit(const lambda::Nesting& nesting);
  // Each of those needs this once, which can wait until its code is wanted.
  void finish(FunctionId function);

 private:
  std::unique_ptr<Workspace> work_;
};

}  // namespace simile::ssa
