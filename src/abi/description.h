// A description tells the runtime how to show a value, since objects carry no types.
//
// It is text, with a node on each line and spaces between words. Nodes are numbered from 0, which
// is the root. Each applies to a run of fields. LAYOUT has a character for each field of an object:
// `p` for a pointer, or else its size in bytes. An object without fields has the LAYOUT `-`.
#pragma once

namespace simile::abi {

// The first word of a node.
enum class Described : char {
  Text = 't',  // TEXT: it is shown as this, whatever it is.
  Int = 'i',   // BITS
  Word = 'w',
  Real = 'r',  // BITS
  IntInf = 'n',
  Char = 'c',
  String = 's',
  Exception = 'e',
  Tuple = '(',   // (FIELD NODE)...: each component's first field, and its node.
  Record = '{',  // (FIELD NODE LABEL)...
  Box = 'b',     // LAYOUT FIELD NODE: NODE applies to an object's fields, from FIELD on.
  Ref = '!',     // LAYOUT NODE
  Vector = 'v',  // LAYOUT NODE
  Array = 'a',   // LAYOUT NODE
  List = '[',    // LAYOUT FIELD NODE: a cell holds the element's fields, and the tail at FIELD.
  // FIELD COUNT NAME... (NAME FIXITY NODE)...: FIELD holds the number of one of COUNT constructors
  // that have no argument. Otherwise it is one of the rest, by its object's tag if there are
  // several.
  Datatype = 'd',
};

// FIXITY is 0 for a constructor that is not infix.
constexpr unsigned described_fixity(unsigned precedence, bool is_right) {
  return 2 * (precedence + 1) + (is_right ? 1 : 0);
}

}  // namespace simile::abi
