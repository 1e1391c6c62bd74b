"""Makes random Standard ML programs that are well typed, terminate, and have one right output.

`families` lists the kinds of program, and `judge` runs them. Whatever a program computes is folded into
a checksum, in order, and the checksum is printed after each top-level statement.
"""
