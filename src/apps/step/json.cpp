// Traces as JSON. docs/step.md describes the fields.
#include <nlohmann/json.hpp>

#include "apps/step/formats.h"

namespace simile::step {
namespace {

using Json = nlohmann::ordered_json;

std::string_view name_of(Ending::Kind kind) {
  switch (kind) {
    case Ending::Kind::Value: return "value";
    case Ending::Kind::Exception: return "exception";
    case Ending::Kind::Exit: return "exit";
    case Ending::Kind::Stopped: break;
  }
  return "stopped";
}

// Pairs of places, in code points.
Json highlights(std::string_view marked) {
  Json ranges = Json::array();
  std::size_t place = 0;
  std::size_t begin = 0;
  for (const char& c : marked) {
    if (c == kHighlightOn) {
      begin = place;
    } else if (c == kHighlightOff) {
      ranges.push_back({begin, place});
    } else {
      place += display_width({&c, 1});
    }
  }
  return ranges;
}

Json facts(const Trace& trace, std::span<const std::size_t> indices) {
  Json texts = Json::array();
  for (const std::size_t index : indices) texts.push_back(one_line(trace.facts[index]));
  return texts;
}

Json summary(const Trace& trace) {
  return {{"strategy", step::name_of(trace.strategy)},
          {"steps", trace.steps},
          {"ending", name_of(trace.ending.kind)},
          {"result", result_of(trace)},
          {"output", trace.output}};
}

// Output need not be UTF-8.
std::string text_of(const Json& json) {
  return json.dump(2, ' ', false, Json::error_handler_t::replace) + '\n';
}

}  // namespace

std::string json(const Trace& trace) {
  Json whole = summary(trace);
  Json& rows = whole["rows"] = Json::array();
  for (const Row& row : trace.rows) {
    const std::string target = one_line(row.target);
    rows.push_back({{"target", without_marks(target)},
                    {"highlights", highlights(target)},
                    {"knowledge", facts(trace, row.knowledge)},
                    {"used", facts(trace, row.used)},
                    {"store", facts(trace, row.store)},
                    {"action", plain_text(row.action)},
                    {"output", row.output},
                    {"over", row.over}});
  }
  return text_of(whole);
}

std::string comparison_json(std::span<const Trace> traces) {
  Json all = Json::array();
  for (const Trace& trace : traces) all.push_back(summary(trace));
  return text_of(all);
}

}  // namespace simile::step
