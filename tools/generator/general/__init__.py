"""Programs that may use any part of the language, with polymorphism and modules.

Generation is directed by types: `expressions.expression(scope, type, size)` picks one of the forms
that can have that type.

Programs terminate because loops and recursive functions count down, datatypes do not recur to the
left of an arrow, and the only other way to recur, taking a function from a mutable cell or an
exception, spends fuel.
"""
