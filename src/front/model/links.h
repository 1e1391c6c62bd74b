// The definitions that must keep the same name, because a signature or `sharing` ties them.
#pragma once

#include <cstdint>
#include <set>
#include <vector>

#include "front/elab/context.h"
#include "front/model/file.h"

namespace simile::model {

// Both are positions of definitions, and either is 0 if it is built in.
struct Link {
  std::uint32_t specification;
  std::uint32_t implementation;  // After `sharing`, it is another specification.
};

// Finds the links of one name. They are not recorded, since only a few questions need them.
class Links {
 public:
  Links(const elab::Context& context, elab::Key name) : envs_(context.envs), name_(name) {}

  void add(const elab::Pairing& pairing);

  const std::vector<Link>& all() const { return links_; }
  // The other definitions that any chain of links joins to this one, the nearest first.
  std::vector<std::uint32_t> joined_to(std::uint32_t definition) const;
  // These follow links one way only.
  std::vector<std::uint32_t> specifications_of(std::uint32_t definition) const;
  std::vector<std::uint32_t> implementations_of(std::uint32_t definition) const;

 private:
  void pair(elab::EnvId first, elab::EnvId second, bool is_sharing);
  std::vector<std::uint32_t> reached_from(std::uint32_t definition, bool goes_up,
                                          bool goes_down) const;

  const elab::Envs& envs_;
  elab::Key name_;
  std::vector<Link> links_;
  std::set<std::tuple<elab::EnvId, elab::EnvId, bool>> paired_;
};

}  // namespace simile::model
