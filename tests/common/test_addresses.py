import pytest

from games.common.addresses import parse_addresses
from games.common.errors import Refusal
from games.common.text import fill, one_line


@pytest.mark.parametrize(
    "pasted",
    [
        "ann@example.org, bo@example.org",
        "ANN@Example.org;bo@example.org;",
        "ann@example.org\r\nbo@example.org\r\n\r\nann@example.org",
        "Ann <ann@example.org>, Bo <bo@example.org>",
        '"Lee, Ann" <ann@example.org>; Kim, Bo <bo@example.org>',
        "ann@example.org and mailto:bo@example.org",
        "Ann\tann@example.org\nBo\tbo@example.org",
        "\ufeffann＠example.org\u00a0bo@example.org",
    ],
)
def test_a_list_is_taken_as_people_paste_it(pasted):
    found = [each.address for each in parse_addresses(pasted)]
    assert found == ["ann@example.org", "bo@example.org"]


def test_names_are_kept():
    found = parse_addresses('"Lee, Ann" <ann@example.org>, 민수 <ms@example.kr>, cy@example.org')
    assert [each.called for each in found] == ["Lee, Ann", "민수", "cy"]


@pytest.mark.parametrize("bad", ["bo.example.org", "bo@", "bo@example"])
def test_a_typo_is_named(bad):
    with pytest.raises(Refusal, match=bad):
        parse_addresses(f"ann@example.org, {bad}, cy@example.org")


def test_a_name_is_one_line_with_nothing_hidden():
    assert one_line(" A\r\nBcc: x\u202e\x00 ") == "A Bcc: x"


@pytest.mark.parametrize(
    ("name", "said"),
    [("민수", "민수가 민수를 민수로"), ("지영", "지영이 지영을 지영으로"), ("3", "3이 3을 3으로")],
)
def test_a_korean_particle_fits_the_name_before_it(name, said):
    assert fill("{a}[이/가] {a}[을/를] {a}[으로/로]", a=name) == said


@pytest.mark.parametrize(
    "said", ["Ann이", "Parrot이", "Matt이", "Eric이", "Gull이", "Bo가", "Kurt가", "Mark가"]
)
def test_a_latin_name_takes_the_particle_of_its_sound(said):
    assert fill("{a}[이/가]", a=said[:-1]) == said


@pytest.mark.parametrize(
    ("pasted", "names"),
    [
        ("ann@x.org (Ann) bob@x.org (Bob)", ["Ann", "Bob"]),
        ("ann@x.org (Ann) bob@x.org", ["Ann", ""]),
        ("ann@x.org bob@x.org (Bob)", ["", "Bob"]),
        ("(Ann) ann@x.org (Bob) bob@x.org", ["Ann", "Bob"]),
        ("ann@x.org Ann bob@x.org Bob", ["Ann", "Bob"]),
        ("<ann@x.org> Ann <bob@x.org> Bob", ["Ann", "Bob"]),
        ("Ann ann@x.org Bob bob@x.org", ["Ann", "Bob"]),
        ("Ann (ann@x.org) Bob (bob@x.org)", ["Ann", "Bob"]),
        ("Ann <ann@x.org> (work) Bob <bob@x.org>", ["Ann", "Bob"]),
        ("ann@x.org Ann, Bob <bob@x.org>", ["Ann", "Bob"]),
        ("ann@x.org Bob <bob@x.org>", ["", "Bob"]),
        ("ann@x.org and Bob bob@x.org", ["", "Bob"]),
        ("ann@x.org <bob@x.org>", ["", ""]),
        ('"ann@x.org" <ann@x.org> bob@home <bob@x.org>', ["", ""]),
        ("Dr.Lee <ann@x.org>, J.R. Bob <bob@x.org>", ["Dr.Lee", "J.R. Bob"]),
    ],
)
def test_a_name_stays_with_its_own_address(pasted, names):
    assert parse_addresses(pasted) == list(zip(names, ["ann@x.org", "bob@x.org"], strict=True))


@pytest.mark.parametrize(
    "pasted",
    [
        "ann@x.org bob.gmail.com",
        "bob.gmail.com ann@x.org",
        "Ann <ann@x.org> bob.gmail.com",
        "bob.gmail.com Ann <ann@x.org>",
        "Bob (bob.gmail.com) ann@x.org",
        "ann@x.org bob.gmail.com, Cy <cy@x.org>",
    ],
)
def test_a_typo_is_never_taken_for_a_name(pasted):
    with pytest.raises(Refusal, match=r"“bob\.gmail\.com” is not an email address"):
        parse_addresses(pasted)


@pytest.mark.parametrize("pasted", ["ann@x.org Kim bob@x.org", "Hi ann@x.org Kim bob@x.org Bob"])
def test_a_name_that_could_be_either_persons_is_refused(pasted):
    with pytest.raises(Refusal, match="whose name “Kim” is"):
        parse_addresses(pasted)
