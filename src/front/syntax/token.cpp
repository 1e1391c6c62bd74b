#include "front/syntax/token.h"

namespace simile::syntax {

bool starts_dec(TokenKind kind) {
  switch (kind) {
    case TokenKind::Val:
    case TokenKind::Fun:
    case TokenKind::Type:
    case TokenKind::Datatype:
    case TokenKind::Abstype:
    case TokenKind::Exception:
    case TokenKind::Local:
    case TokenKind::Open:
    case TokenKind::Infix:
    case TokenKind::Infixr:
    case TokenKind::Nonfix:
    case TokenKind::Structure:
    case TokenKind::Signature:
    case TokenKind::Functor: return true;
    default: return false;
  }
}

bool starts_spec(TokenKind kind) {
  switch (kind) {
    case TokenKind::Val:
    case TokenKind::Type:
    case TokenKind::Eqtype:
    case TokenKind::Datatype:
    case TokenKind::Exception:
    case TokenKind::Structure:
    case TokenKind::Include:
    case TokenKind::Sharing: return true;
    default: return false;
  }
}

int nesting_change(TokenKind kind) {
  switch (kind) {
    case TokenKind::LeftParen:
    case TokenKind::LeftBracket:
    case TokenKind::LeftBrace:
    case TokenKind::HashBracket:
    case TokenKind::Let:
    case TokenKind::Local:
    case TokenKind::Struct:
    case TokenKind::Sig:
    case TokenKind::Abstype: return 1;
    case TokenKind::RightParen:
    case TokenKind::RightBracket:
    case TokenKind::RightBrace:
    case TokenKind::End: return -1;
    default: return 0;
  }
}

std::string_view spelling(TokenKind kind) {
  switch (kind) {
#define SIMILE_CASE(id, text) \
  case TokenKind::id: return text;
    SIMILE_RESERVED_WORDS(SIMILE_CASE)
#undef SIMILE_CASE
    default: return {};
  }
}

}  // namespace simile::syntax
