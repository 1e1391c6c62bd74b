// C's calendar, for the Date structure. A function that can fail returns whether it succeeded.
#include <cstdint>
#include <ctime>
#include <limits>

#include "runtime/export.h"

namespace simile::runtime {

// This has the layout of Calendar.fields, in lib/internal/numeric/calendar.sml.
struct DateFields {
  std::int32_t year, month, day, hour, minute, second, week_day, year_day, dst;
};

namespace {

constexpr int kBaseYear = 1900;

bool is_supported(std::int64_t year) {
  return year >= std::numeric_limits<std::int32_t>::min() + kBaseYear &&
         year <= std::numeric_limits<std::int32_t>::max();
}

std::tm to_tm(const DateFields& date) {
  return {.tm_sec = date.second,
          .tm_min = date.minute,
          .tm_hour = date.hour,
          .tm_mday = date.day,
          .tm_mon = date.month,
          .tm_year = date.year - kBaseYear,
          .tm_wday = date.week_day,
          .tm_yday = date.year_day,
          .tm_isdst = date.dst};
}

// Unlike localtime_r, localtime notices a change to TZ.
const std::tm* break_down(std::time_t seconds, bool local) {
  return local ? std::localtime(&seconds) : std::gmtime(&seconds);
}

}  // namespace

SIMILE_EXPORT int simile_date_from_seconds(std::int64_t seconds, int local, DateFields* date) {
  const std::tm* time = break_down(seconds, local);
  if (time == nullptr || !is_supported(std::int64_t{time->tm_year} + kBaseYear)) return 0;
  *date = {time->tm_year + kBaseYear,
           time->tm_mon,
           time->tm_mday,
           time->tm_hour,
           time->tm_min,
           time->tm_sec,
           time->tm_wday,
           time->tm_yday,
           time->tm_isdst};
  return 1;
}

SIMILE_EXPORT int simile_date_to_seconds(const DateFields* date, int local, std::int64_t* seconds) {
  if (!is_supported(date->year)) return 0;
  std::tm time = to_tm(*date);
  time.tm_wday = -1;  // Success overwrites this; a result of -1 is also a valid time.
  *seconds = local ? std::mktime(&time) : timegm(&time);
  return time.tm_wday != -1;
}

SIMILE_EXPORT std::int64_t simile_date_format(char directive, const DateFields* date, char* buffer,
                                              std::int64_t size) {
  const char format[] = {'%', directive, '\0'};
  const std::tm time = to_tm(*date);
  return static_cast<std::int64_t>(std::strftime(buffer, size, format, &time));
}

// Returns the local zone's present offset, in seconds west of UTC.
SIMILE_EXPORT std::int64_t simile_date_local_offset() {
  return -break_down(std::time(nullptr), true)->tm_gmtoff;
}

}  // namespace simile::runtime
