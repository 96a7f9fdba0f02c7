"""Korean answers to a read-back."""

from games.languages.shape import Answers

ANSWERS = Answers(yes="네", no="아니요")
