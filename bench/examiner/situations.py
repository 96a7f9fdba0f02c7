"""The situations that replies are sent in. The writer of the reply is always seat 1."""

from dataclasses import dataclass, field
from datetime import timedelta
from typing import Any

from django.core import mail as django_mail
from django.utils import timezone

import engine
from games.channels.email import intake
from games.common.addresses import Addressee
from games.models import Game, Mail, Move, Outbox, Player, Received, Tenure
from games.reader import situation as reader
from games.replies.situations import Typed, situation_of
from games.selectors import knowledge
from games.services.locks import locked
from games.services.play import decisions, talk
from games.services.play.submit import submit
from games.services.seating import lobby, starting
from games.worker import sweep
from tests.engine import tables
from tests.support import post

WRITER = {"en": "Sarah Chen", "ko": "이서연"}
OTHERS = ["김민수", "Tom Becker", "박지영", "Hanna", "Will Park"]
ADDRESS = "p1@example.org"
HAND = "cannon-british-skull torch-french-wheel water-french-skull"


@dataclass(frozen=True)
class Situation:
    about: str
    facts: dict[str, Any] = field(default_factory=dict)
    before: str = ""  # Moves up to our mail, as "SEAT move; SEAT move".
    after: str = ""  # Moves between our mail and the reply.
    said: str = ""  # By Hanna, which brings our mail.
    is_whispered: bool = False
    replied: str = ""  # By the writer, which brings our mail.


def _crew(*seats: int, **facts: Any) -> dict[str, Any]:
    """These seats on the Jolly Roger, and the others on the Flying Dutchman."""
    others = [seat for seat in range(2, 7) if seat not in seats]
    return {"roger": seats, "dutchman": others, **facts}


def _card(card: str) -> dict[str, Any]:
    return _crew(1, 2, 3, row=card)


_ASHORE = {"roger": [2, 3], "dutchman": [4, 5], "tortuga": [1, 6]}
_ALONE = _crew(1, top="torch-british-skull")
_IDLE = _crew(3, 1, 2, turn=3)
_WON = "1 attack; 1 vote cannon-british-skull"
_ATTACKED = _crew(6, 1, 3, turn=6)
_TWO_CARDS = {"holds": {1: "el-dorado"}, "hands": {1: f"{HAND} torch-british-wheel"}}

SITUATIONS = {
    "captain": Situation("Your turn, as captain", _crew(1, 2, 3)),
    "mate": Situation("Your turn, as first mate", _crew(3, 1, 2)),
    "cabin-boy": Situation("Your turn, as cabin boy", _crew(2, 3, 1, chests={"roger": (1, 1)})),
    "governor": Situation("Your turn, as governor", _ASHORE),
    "boat": Situation(
        "Your turn, in the Jolly Roger's boat", _ASHORE | {"tortuga": [6], "roger_boat": [1]}
    ),
    "attack": Situation("Vote in an attack", _ATTACKED, "6 attack"),
    "mutiny": Situation("Vote in a mutiny", _crew(3, 2, 1, turn=2), "2 mutiny"),
    "brawl": Situation("Vote in a brawl", _ASHORE | {"tortuga": [6, 1], "turn": 6}, "6 brawl"),
    "special-vote": Situation(
        "Vote in an attack, with El Dorado and the Pirate Code",
        _ATTACKED | _TWO_CARDS | {"code_votes": {1: 2}},
        "6 attack",
    ),
    "forced": Situation("Reveal one of two cards", _crew(1, 2, 3, turn=3), "3 force 1 2 4"),
    "first-chest": Situation("The game begins: stow your ship's first chest"),
    "stow": Situation("Stow the chest that you won", _ALONE, _WON),
    "steal": Situation(
        "Take a chest from the other ship",
        _ALONE | {"chests": {"roger": (2, 1), "dutchman": (1, 2)}},
        _WON,
    ),
    "letter": Situation(
        "Keep or use a Letter of Marque", _ASHORE | {"row": "letter-of-marque"}, "1 reveal 1"
    ),
    "fountain": Situation(
        "You are being marooned, and hold the Fountain of Youth",
        _crew(3, 1, 2, turn=3, holds={1: "fountain-of-youth"}),
        "3 maroon 1",
    ),
    "shoot": Situation("Whom does the Pistol maroon?", _card("pistol"), "1 reveal 1"),
    "give": Situation("Who gets the Atlantis map?", _card("atlantis"), "1 reveal 1"),
    "swap": Situation("With whom do you shuffle loyalties?", _card("cabin-fever"), "1 reveal 1"),
    "inspect": Situation("Whose hand do you deal anew?", _card("crows-nest"), "1 reveal 1"),
    "wreck": Situation("Which boat does Black Powder wreck?", _card("black-powder"), "1 reveal 1"),
    "deal": Situation(
        "Deal three vote cards to Tom", _card("crows-nest"), "1 reveal 1; 1 inspect 3"
    ),
    "idle": Situation("It is Tom's turn, and the mail asks nothing", _IDLE),
    "stale": Situation(
        "The mail asks for a vote in an attack. That is over, and your own turn has come",
        _crew(6, 1, turn=6, hands={1: HAND, 6: "water-british-wheel"}, top="water-french-wheel"),
        "6 attack",
        "1 vote water-french-skull; 6 vote water-british-wheel",
    ),
    "talk": Situation("A mail of talk", _IDLE, said="Who is with me against Tom?"),
    "whisper": Situation("A whisper", _IDLE, said="I am British. Are you?", is_whispered=True),
    "early": Situation("Choose your next turn now, as captain", _crew(1, 2, 3, turn=6)),
    "read-back": Situation("Reveal slot 1?", _crew(1, 2, 3), replied="reveal 1 i guess"),
    "over": Situation(
        "The game is over", _card("spanish-armada") | {"chests": {"roger": (2, 0)}}, "1 reveal 1"
    ),
    "invitation": Situation("Tom invites you to a game"),
    "lobby": Situation("You are the host, and all whom you invited have joined"),
}


@dataclass(frozen=True)
class Scene:
    game: Game
    player: Player
    mail: Any  # The one that is answered.

    def situation(self) -> reader.Situation:
        row = Mail.objects.get(message_id=self.mail.extra_headers["Message-ID"])
        typed = Typed("", row.player, row.game, row.tenure, row.question, row.kind == "chat")
        return situation_of(typed)

    def legal_moves(self) -> list[str]:
        game = Game.objects.get(pk=self.game.pk)
        return [str(move) for move in knowledge.legal_moves(game, 1)] if game.is_live else []


def new_mail() -> list[Any]:
    """Sweep, and give what the writer has been sent since the last look."""
    sweep.sweep()
    mails = [mail for mail in django_mail.outbox if mail.to == [ADDRESS]]
    django_mail.outbox.clear()
    return mails


def build(name: str, language: str) -> Scene:
    people = [
        Player.objects.create(
            email=f"p{seat}@example.org",
            name=called,
            language=language,
            has_chosen_language=True,
            time_zone="UTC",
            confirmed_at=timezone.now(),
        )
        for seat, called in enumerate([WRITER[language], *OTHERS], 1)
    ]
    game = Game(name="Friday crew", turn_time=timedelta(days=1), away_allowance=timedelta(days=14))
    situation = SITUATIONS[name]
    game.has_whispers, game.asks_early = situation.is_whispered, name == "early"
    if name in ("invitation", "lobby"):
        game = _gather(game, people, is_host=name == "lobby")
    else:
        _deal(game, people)
    if situation.facts:
        if name != "idle":  # Its mail is the one that opens the game.
            new_mail()
        _lay(game, situation.facts)
    _play(game, situation.before)
    if situation.said:
        to = 1 if situation.is_whispered else None
        hanna = Tenure.objects.get(game=game, seat__number=5)
        talk.say(hanna, situation.said if to else f"@1 {situation.said}", to=to)
        Outbox.objects.update(due_at=timezone.now())
    if name == "early":
        Game.objects.update(foresee_at=timezone.now())
        sweep.sweep()
        Outbox.objects.update(due_at=timezone.now())
    mail = new_mail()[-1]
    if situation.replied:
        write: Any = post.raw_reply
        intake.receive_raw(write(mail, situation.replied), Received.Via.PIPE)
        mail = new_mail()[-1]
    _play(game, situation.after)
    new_mail()
    return Scene(game, people[0], mail)


def _gather(game: Game, people: list[Player], is_host: bool) -> Game:
    host = people[0 if is_host else 2]
    guests = [each for each in people if each != host]
    game = lobby.create(host, game)
    lobby.invite(game, host, [Addressee(each.name, each.email or "") for each in guests])
    for guest in guests if is_host else []:
        lobby.join(game, guest)
    return game


def _deal(game: Game, people: list[Player]) -> None:
    seed = next(n for n in range(99) if engine.pending(engine.new_game(6, str(n)))[0].seat == 1)
    game.host = people[2]
    starting.start_new(game, [(each, each.name) for each in people], seed)


def _lay(game: Game, facts: dict[str, Any]) -> None:
    write: Any = tables.position
    state = engine.from_position(write(**{"hands": {1: HAND}} | facts))
    with locked(game.pk) as fresh:
        fresh.state = engine.dump_state(state)
        fresh.save()
        tenures = list(fresh.tenures.current())
        decisions.sync(fresh, [], tenures)
        decisions.sync(fresh, engine.pending(state), tenures)


def _play(game: Game, moves: str) -> None:
    for step in filter(None, moves.split("; ")):
        seat, move = step.split(" ", 1)
        tenure = Tenure.objects.get(game=game, seat__number=int(seat))
        submit(tenure, move, game.decisions.get(seat=int(seat)).number, Move.Via.API)
