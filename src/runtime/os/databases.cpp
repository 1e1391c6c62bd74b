// The databases of users, groups, hosts, protocols and services. A search returns whether it found
// an entry, whose strings are valid until the next search.
#include <arpa/inet.h>
#include <grp.h>
#include <netdb.h>
#include <pwd.h>

#include "runtime/export.h"
#include "runtime/os/support.h"

namespace simile::runtime {
namespace {

using Fields = std::int64_t*;

void store(const passwd& e, Fields fields) {
  store_fields(fields, e.pw_name, e.pw_uid, e.pw_gid, e.pw_dir, e.pw_shell);
}

void store(const group& e, Fields fields) { store_fields(fields, e.gr_name, e.gr_gid, e.gr_mem); }

void store(const hostent& e, Fields fields) {
  store_fields(fields, e.h_name, e.h_aliases, e.h_addrtype, e.h_addr_list);
}

void store(const protoent& e, Fields fields) {
  store_fields(fields, e.p_name, e.p_aliases, e.p_proto);
}

void store(const servent& e, Fields fields) {
  store_fields(fields, e.s_name, e.s_aliases, ntohs(e.s_port), e.s_proto);
}

template <class Entry>
int found(const Entry* entry, Fields fields) {
  if (entry == nullptr) return 0;
  store(*entry, fields);
  return 1;
}

const char* any_if_empty(const char* protocol) { return *protocol == '\0' ? nullptr : protocol; }

}  // namespace

SIMILE_EXPORT int simile_user_by_id(uid_t id, Fields fields) { return found(getpwuid(id), fields); }

SIMILE_EXPORT int simile_user_by_name(const char* name, Fields fields) {
  return found(getpwnam(name), fields);
}

SIMILE_EXPORT int simile_group_by_id(gid_t id, Fields fields) {
  return found(getgrgid(id), fields);
}

SIMILE_EXPORT int simile_group_by_name(const char* name, Fields fields) {
  return found(getgrnam(name), fields);
}

SIMILE_EXPORT int simile_host_by_name(const char* name, Fields fields) {
  return found(gethostbyname(name), fields);
}

SIMILE_EXPORT int simile_host_by_address(std::uint32_t host, Fields fields) {
  const in_addr address{htonl(host)};
  return found(gethostbyaddr(&address, sizeof address, AF_INET), fields);
}

SIMILE_EXPORT int simile_protocol_by_name(const char* name, Fields fields) {
  return found(getprotobyname(name), fields);
}

SIMILE_EXPORT int simile_protocol_by_number(int number, Fields fields) {
  return found(getprotobynumber(number), fields);
}

SIMILE_EXPORT int simile_service_by_name(const char* name, const char* protocol, Fields fields) {
  return found(getservbyname(name, any_if_empty(protocol)), fields);
}

SIMILE_EXPORT int simile_service_by_port(std::uint16_t port, const char* protocol, Fields fields) {
  return found(getservbyport(htons(port), any_if_empty(protocol)), fields);
}

}  // namespace simile::runtime
