"""The three forms in which a language lists its words."""

from collections.abc import Mapping

Spellings = str  # separated by commas
Pattern = str  # a regular expression in lower case
Words = Mapping[str, Spellings]  # by what they mean, which is a word of the notation
