"""English answers to a read-back."""

from games.languages.shape import Answers

ANSWERS = Answers(
    yes="yes, y, yeah, yea, yep, yup, yess, ya, aye, ok, okay, k, sure, correct, right, exactly, "
    "confirm, confirmed, i confirm, indeed, absolutely, definitely, of course, do it, do that, "
    "go ahead, go for it, please do, that's right, thats right, that is right, that's it, "
    "that's correct, that's what i meant, sounds good, alright, all right, 👍, 👌, ✅, ✔, 🆗",
    no="no, n, nope, nah, no way, wrong, not that, neither, none, none of these, don't, "
    "don't do it, don't do that, never mind, nevermind, forget it, 👎, ❌",
    polite="please, pls, plz, thanks, thank you, thx, ty, cheers, hi, hello, hey, ahoy, oh, ah, "
    "oops, sorry, captain, matey, sir, great, perfect, lol, haha, "
    "🙏, 🙂, 😊, 😀, 😄, 😁, 😉, ☠, 🏴",
    number="number, option, reading, #",
    instead="i meant, i mean, i said, make it, make that",
)
