"""Small monomorphic programs, each aimed at a few passes.

A program draws a handful of `shapes`, and `terms.term(place, shape, size)` makes an expression of one.
Any value can be measured as an integer, mostly without a call, so that loops stay simple enough to hoist from.

Programs terminate because recursion counts towards a limit, and every other function that calls one spends fuel.
"""
