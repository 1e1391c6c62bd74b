// The optimiser's entry point.
#pragma once

#include <functional>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "middle/ssa/program.h"

namespace simile::ssa {

struct Options {
  bool optimize = true;
  bool verify = false;            // After every pass.
  std::vector<std::string> skip;  // Names of passes.
  // Called with a function each time a pass has changed it.
  std::function<void(std::string_view pass, FunctionId function)> after_pass;

  // Called with a pass's name when it starts, and with none when it ends. Passes may nest.
  std::function<void(std::string_view pass)> on_switch;

  bool skips(std::string_view pass) const;
};

// Tells Options::on_switch of its lifetime.
class PassScope {
 public:
  PassScope(const Options& options, std::string_view pass) : options_(options) {
    if (options_.on_switch) options_.on_switch(pass);
  }
  PassScope(const PassScope&) = delete;
  PassScope& operator=(const PassScope&) = delete;
  ~PassScope() {
    if (options_.on_switch) options_.on_switch({});
  }

 private:
  const Options& options_;
};

// The names that `skip` and `after_pass` use.
std::vector<std::string_view> pass_names();

class Closer;
class Optimizer;

// Takes each unit of a program from first-order SSA to what a back end wants: in all that `main` or
// `entry` reaches, closures are records and the blocks of each loop are contiguous.
class Pipeline {
 public:
  Pipeline(Program& program, const Options& options);
  Pipeline(const Pipeline&) = delete;
  Pipeline& operator=(const Pipeline&) = delete;
  ~Pipeline();

  // Returns the functions that the unit adds for the back end. In a closed program no others are
  // live. An open one keeps the originals too, for later units to inline.
  std::vector<FunctionId> run_unit();
  // Each of those needs this once, which can wait until its code is wanted.
  void finish(FunctionId function);

 private:
  Program& program_;
  const Options& options_;
  std::unique_ptr<Optimizer> optimizer_;
  std::unique_ptr<Closer> closer_;
  std::uint32_t first_of_unit_ = 0;
};

}  // namespace simile::ssa
