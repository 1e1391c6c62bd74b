// Every program runs this as it starts, so it does without stdio, whose code would add to the
// resident size.
#include "runtime/os/limits.h"

#include <fcntl.h>
#include <sys/resource.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <climits>
#include <initializer_list>
#include <utility>

#include "runtime/os/memory.h"

namespace simile::runtime {
namespace {

// The start of a file that the kernel makes. It is empty if the file cannot be read.
class KernelFile {
 public:
  explicit KernelFile(const char* path) {
    const int file = open(path, O_RDONLY | O_CLOEXEC);
    if (file < 0) return;
    size_ = std::max<ssize_t>(read(file, bytes_.data(), bytes_.size()), 0);
    close(file);
  }

  std::string_view text() const { return {bytes_.data(), size_}; }

 private:
  std::array<char, 4 * kKiB> bytes_;
  std::size_t size_ = 0;
};

// Removes the text up to the first separator, and that too, and returns the text.
std::string_view take_field(std::string_view& text, char separator) {
  const std::string_view field(text.data(), std::min(text.find(separator), text.size()));
  text.remove_prefix(std::min(field.size() + 1, text.size()));
  return field;
}

Word leading_number(std::string_view text, Word otherwise) {
  text.remove_prefix(std::min(text.find_first_not_of(" \t"), text.size()));
  std::from_chars(text.data(), text.data() + text.size(), otherwise);
  return otherwise;
}

// The bytes in a line such as "VmSize:  1234 kB".
Word labelled_size(std::string_view lines, std::string_view label) {
  while (!lines.empty()) {
    std::string_view line = take_field(lines, '\n');
    if (take_field(line, ':') == label) return leading_number(line, 0) * kKiB;
  }
  return 0;
}

Word rlimit_left(int resource, std::string_view label) {
  rlimit limit{};
  if (getrlimit(resource, &limit) != 0 || limit.rlim_cur == RLIM_INFINITY) return kUnlimited;
  return left_of(limit.rlim_cur, labelled_size(KernelFile("/proc/self/status").text(), label));
}

Word commit_left() {
  constexpr Word kStrict = 2;
  if (leading_number(KernelFile("/proc/sys/vm/overcommit_memory").text(), 0) != kStrict) {
    return kUnlimited;
  }
  const KernelFile info("/proc/meminfo");
  const Word limit = labelled_size(info.text(), "CommitLimit");
  return limit == 0 ? kUnlimited : left_of(limit, labelled_size(info.text(), "Committed_AS"));
}

Word limit_in_file(std::initializer_list<std::string_view> path_parts) {
  std::array<char, PATH_MAX> path;
  auto* end = path.begin();
  for (const std::string_view part : path_parts) {
    if (std::ssize(part) >= path.end() - end) return kUnlimited;
    end = std::copy(part.begin(), part.end(), end);
  }
  *end = '\0';
  return leading_number(KernelFile(path.data()).text(), kUnlimited);
}

// A container may see its own group at the mount point, with none of the folders that `group`
// names.
Word lowest_limit(std::string_view mount, std::string_view controller, std::string_view group,
                  std::string_view file) {
  Word limit = limit_in_file({mount, controller, file});
  for (; group.size() > 1 && group.front() == '/'; group = {group.data(), group.rfind('/')}) {
    limit = std::min(limit, limit_in_file({mount, controller, group, file}));
  }
  return limit;
}

}  // namespace

Word physical_memory() { return static_cast<Word>(sysconf(_SC_PHYS_PAGES)) * page_size(); }

Word addresses_left() { return rlimit_left(RLIMIT_AS, "VmSize"); }

Word writable_left() { return std::min(rlimit_left(RLIMIT_DATA, "VmData"), commit_left()); }

// A line is "0::GROUP" in version 2, and "NUMBER:CONTROLLER,...:GROUP" in version 1.
Word cgroup_limit(const char* membership, std::string_view mount) {
  const KernelFile file(membership);
  Word limit = kUnlimited;
  for (std::string_view lines = file.text(); !lines.empty();) {
    std::string_view group = take_field(lines, '\n');
    take_field(group, ':');
    std::string_view controllers = take_field(group, ':');
    if (controllers.empty()) limit = std::min(limit, lowest_limit(mount, "", group, "/memory.max"));
    while (!controllers.empty()) {
      if (take_field(controllers, ',') != "memory") continue;
      limit = std::min(limit, lowest_limit(mount, "/memory", group, "/memory.limit_in_bytes"));
    }
  }
  return limit;
}

}  // namespace simile::runtime
