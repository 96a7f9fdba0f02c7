"""English answers to a read-back."""

from games.languages.shape import Answers

ANSWERS = Answers(yes="yes, ok", no="no")
