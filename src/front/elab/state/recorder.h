// Notes what the rules decide about each place in the user's source, if a tool has asked for that.
// The rules tell it everything and never read it back, so what is kept can change here alone.
#pragma once

#include "front/elab/resolutions.h"
#include "support/span.h"

namespace simile::elab {

class Recorder {
 public:
  // With null, nothing is kept.
  explicit Recorder(Resolutions* resolutions) : resolutions_(resolutions) {}

  void type(Span span, Ty type) {
    if (wants(span)) resolutions_->types[Resolutions::key(span)] = type;
  }
  // The first value at a place wins, since `it` is bound at the start of its expression.
  void value(Span span, ValueId value) {
    if (wants(span)) resolutions_->values.try_emplace(span.begin, value);
  }
  void binding(Span name, Entry entry) {
    if (wants(name)) resolutions_->occurrences.push_back({name, 0, entry, true});
  }
  void use(Span name, std::size_t part, Entry entry) {
    if (wants(name) && entry.id != kUnbound)
      resolutions_->occurrences.push_back({name, part, entry, false});
  }
  void infix(Span span, Fixity fixity) {
    if (wants(span)) resolutions_->operators[span.begin] = fixity;
  }

 private:
  bool wants(Span span) const { return resolutions_ != nullptr && is_users(span.begin); }

  Resolutions* resolutions_;
};

}  // namespace simile::elab
