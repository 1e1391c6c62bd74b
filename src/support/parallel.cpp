#include "support/parallel.h"

#include <algorithm>
#include <atomic>
#include <exception>
#include <future>
#include <thread>
#include <vector>

namespace simile {

void in_parallel(std::size_t count,
                 const std::function<std::function<void(std::size_t job)>()>& make_worker) {
  constexpr std::size_t kJobsWorthAThread = 200;
  constexpr std::size_t kMostThreads = 8;
  std::atomic<std::size_t> next = 0;
  std::vector<std::exception_ptr> failures(count);
  const auto work = [&] {
    const std::function<void(std::size_t)> worker = make_worker();
    for (std::size_t job = next++; job < count; job = next++) {
      try {
        worker(job);
      } catch (...) {
        failures[job] = std::current_exception();
        return;
      }
    }
  };
  std::vector<std::future<void>> helpers;
  const std::size_t wanted = std::min(count / kJobsWorthAThread, kMostThreads);
  for (std::size_t i = 1; i < wanted && i < std::thread::hardware_concurrency(); ++i) {
    helpers.push_back(std::async(work));  // Where no thread can be had, it runs at `get`.
  }
  work();
  for (std::future<void>& helper : helpers) helper.get();
  for (const std::exception_ptr& failure : failures) {
    if (failure) std::rethrow_exception(failure);
  }
}

}  // namespace simile
