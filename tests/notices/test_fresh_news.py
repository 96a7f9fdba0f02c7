"""A question's subject names its own vote, and no news that an earlier mail has told."""

from tests.support.tables import Table


def test_a_vote_is_named_in_its_subject_though_weightier_news_came_first(post, clock):
    table = Table().lay()
    table.play(1, "maroon 3")
    post.new()
    table.play(2, "look 1 2")
    table.play(3, "brawl")
    clock.advance(minutes=15)
    table.play(3)
    table.play(4, "maroon 5")
    table.play(5, "look 1 2")
    table.play(1, "attack")
    clock.advance(minutes=15)
    mail = post.last("bo", "turn")
    assert "Di marooned Ed" in mail.body
    assert "Your vote: Ann called an attack" in mail.subject


def test_a_turn_is_not_headed_by_news_that_an_alert_has_told(post, clock):
    table = Table(level="daily").lay()
    post.new()
    table.play(1, "maroon 3")
    clock.advance(minutes=30)
    assert "marooned you" in post.last("cy").subject
    table.play(2, "look 1 2")
    clock.advance(minutes=15)
    assert "Your turn: Bo looked at two cards" in post.last("cy", "turn").subject
