"""The rules, one topic a module. `book` says which rule answers which question.

A move has two functions: one lists it (`attack_moves`) and one plays it (`attack`). The listings
are cached where they can be, so that a game shares its `Move` objects instead of building them.
"""
