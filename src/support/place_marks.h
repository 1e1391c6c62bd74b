// Ties the lines of a listing to the source. A printer leaves marks in its text, before it is known
// where the lines will break.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace simile {

class Sources;

enum class PlaceMarks : bool { Without, With };

// It is empty for a position that is not the user's.
std::string place_mark(PlaceMarks marks, std::uint32_t position);

// Removes the marks, and ends each line that had any with the first one's ` at "FILE":LINE:COLUMN`.
std::string spell_place_marks(std::string_view text, const Sources& sources);

}  // namespace simile
