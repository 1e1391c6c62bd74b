// Sockets and their addresses.
#include <netinet/in.h>
#include <sys/ioctl.h>
#include <sys/socket.h>
#include <sys/un.h>

#include <algorithm>
#include <cstddef>
#include <cstring>

#include "runtime/export.h"
#include "runtime/os/support.h"

namespace simile::runtime {
namespace {

int flag_if(int condition, int flag) { return condition != 0 ? flag : 0; }

// An address that is too short, as an unnamed socket's is, reads as if padded with zeros.
template <class Address>
Address read_address(const char* bytes, std::size_t length) {
  Address address{};
  std::memcpy(&address, bytes, std::min(length, sizeof address));
  return address;
}

}  // namespace

SIMILE_EXPORT int simile_address_family(const char* bytes, std::size_t length) {
  return read_address<sockaddr>(bytes, length).sa_family;
}

SIMILE_EXPORT void simile_inet_address(std::uint32_t host, std::uint16_t port, char* bytes,
                                       socklen_t* length) {
  const sockaddr_in address{
      .sin_family = AF_INET, .sin_port = htons(port), .sin_addr = {htonl(host)}};
  std::memcpy(bytes, &address, sizeof address);
  *length = sizeof address;
}

SIMILE_EXPORT void simile_inet_address_parts(const char* bytes, std::size_t length,
                                             std::int64_t* fields) {
  const auto address = read_address<sockaddr_in>(bytes, length);
  store_fields(fields, ntohl(address.sin_addr.s_addr), ntohs(address.sin_port));
}

// Stores what comes before the path.
SIMILE_EXPORT void simile_unix_address_header(char* bytes) {
  const sockaddr_un address{.sun_family = AF_UNIX};
  std::memcpy(bytes, &address, offsetof(sockaddr_un, sun_path));
}

SIMILE_EXPORT std::int64_t simile_accept(int fd, sockaddr* peer, socklen_t* length, int may_block) {
  return with_blocking(fd, may_block, [=] { return accept(fd, peer, length); });
}

SIMILE_EXPORT std::int64_t simile_connect(int fd, const sockaddr* peer, std::size_t length,
                                          int may_block) {
  return with_blocking(fd, may_block, [=] { return connect(fd, peer, length); });
}

// A closed peer gives an error, not SIGPIPE. An empty address means the connected peer.
SIMILE_EXPORT std::int64_t simile_send(int fd, const char* bytes, std::int64_t start,
                                       std::int64_t count, int direct, int urgent, int may_block,
                                       const sockaddr* peer, std::size_t length) {
  const int flags = MSG_NOSIGNAL | flag_if(direct, MSG_DONTROUTE) | flag_if(urgent, MSG_OOB) |
                    flag_if(may_block == 0, MSG_DONTWAIT);
  return sendto(fd, bytes + start, count, flags, length == 0 ? nullptr : peer, length);
}

SIMILE_EXPORT std::int64_t simile_receive(int fd, char* bytes, std::int64_t start,
                                          std::int64_t count, int peek, int urgent, int may_block,
                                          sockaddr* sender, socklen_t* length) {
  const int flags =
      flag_if(peek, MSG_PEEK) | flag_if(urgent, MSG_OOB) | flag_if(may_block == 0, MSG_DONTWAIT);
  return recvfrom(fd, bytes + start, count, flags, sender, length);
}

SIMILE_EXPORT int simile_bytes_waiting(int fd) {
  int count = 0;
  return ioctl(fd, FIONREAD, &count) == 0 ? count : -1;
}

}  // namespace simile::runtime
