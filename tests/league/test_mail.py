"""Orders in saved e-mails and mailboxes, given to `league orders` or dropped in the inbox."""

import html
import json
import mailbox
import os
import random
import shutil
import textwrap
from copy import deepcopy
from datetime import UTC, datetime, timedelta
from email.message import EmailMessage
from email.utils import format_datetime
from pathlib import Path

import pytest

import headcoach
from headcoach.league.folder import LeagueFolder
from headcoach.league.mail import inbox
from headcoach.league.mail.messages import message_for
from headcoach.league.model.letters import InboxFile
from headcoach.league.model.turn import Turn
from headcoach.league.settings import Settings
from headcoach.league.week.orders import read_inbox
from headcoach.league.week.phases import play_week, preview_orders
from headcoach.orders import mailboxes
from headcoach.orders.reading import understood_lines
from tests.league.leagues import league_of, letters_in, stored
from tests.support import swap, write

MONDAY, TUESDAY, THURSDAY = (f"{day} Sep 2025 10:00:00 +0000" for day in ("01", "02", "04"))
POWER, AIR = (f".TEAM rebels\n.STYLE {style}\n" for style in ("POWER", "AIR"))


def mail(text="", date=MONDAY, *, files=None, as_html=None, **headers):
    message = EmailMessage()
    message["From"] = "Ann <ann@example.org>"
    if date:
        message["Date"] = date
    if as_html is None:
        message.set_content(text)
    else:
        message.set_content(as_html, subtype="html")
    for name, data in (files or {}).items():
        if isinstance(data, EmailMessage):
            message.add_attachment(data, filename=name)
        else:
            kind = ("image", "png") if name.endswith(".png") else ("application", "octet-stream")
            message.add_attachment(
                data.encode() if isinstance(data, str) else data, *kind, filename=name
            )
    for name, value in headers.items():
        message[name.replace("_", "-")] = value
    return message


def raw(content_type, body):
    return f"Date: {MONDAY}\nContent-Type: {content_type}\n\n".encode() + body


def quoted(text):
    return textwrap.indent(text, "> ", lambda _: True)


@pytest.fixture(scope="module")
def founded(tmp_path_factory):
    folder = LeagueFolder(tmp_path_factory.mktemp("mail") / "L")
    folder.found_league([headcoach.load("rebels"), headcoach.load("comets")], Settings(), 1)
    return folder.path


@pytest.fixture
def league(founded, run):
    shutil.copytree(founded, "L")
    return lambda verb, *arguments, **options: run("league", verb, "L", *arguments, **options)


def next_turn():
    """The league with its inbox applied, without the cost of playing."""
    with LeagueFolder(Path("L")).reading() as (turn, _):
        preview_orders(turn)
    return turn


def plan(key="rebels"):
    return next_turn().league.clubs[key].plan


@pytest.fixture(params=["filed", "dropped"])
def deliver(request, league):
    """Hand messages over in either way, and return all that the commissioner is told."""

    def hand_over(*messages, status=0):
        folder = "in" if request.param == "filed" else "L/orders"
        paths = [
            each(folder) if callable(each) else write(f"{folder}/{number}.eml", bytes(each))
            for number, each in enumerate(messages)
        ]
        if request.param == "filed":
            return league("orders", *paths, status=status).output
        return league("waiting").output

    return hand_over


def apple_mail():
    """It puts attachments inside the HTML form, between the pieces of the text."""
    message, rich = mail("Here they are.\n"), mail(as_html="Here", files={"a.orders": POWER})
    message.make_alternative()
    message.attach(rich)
    return message


WITH_POWER = {
    "attached": mail("See the file.\n", files={"rebels.orders": POWER}),
    "attached in UTF-16": mail(files={"ordres d'été.txt": POWER.encode("utf-16")}),
    "attached and typed": mail(POWER, files={"rebels.orders": POWER}),
    "attached by Apple Mail": apple_mail(),
    "a large logo": mail(POWER, files={"logo.png": bytes(100_000)}),
    "HTML": mail(as_html="<p>.TEAM rebels<br>.STYLE POWER</p>"),
    "Gmail": mail(
        as_html='<div dir="ltr">.TEAM rebels<div><b>.STYLE</b>&nbsp;POWER</div></div>'
        f'<img src="data:image/png;base64,{"A" * 2_000_000}">'
        "<blockquote><div>See you</div></blockquote>"
    ),
    "Outlook": mail(
        as_html="<html><head><style>\n.MsoNormal {margin:0}\n</style></head><body>"
        "<p class=MsoNormal>.TEAM\nrebels<o:p></o:p></p><p>.STYLE POWER<o:p></o:p></p>"
    ),
    "pasted from an editor": mail(as_html=f'<div style="white-space: pre">{POWER}</div>'),
    "flowed": raw(
        "text/plain; format=flowed; delsp=yes",
        b".TEAM rebels \n.STYLE PO \nWER $ never  \nrun 3 draw\n",
    ),
    "a wrong charset": raw("text/plain; charset=ascii", POWER.replace(" ", "\xa0").encode()),
    "an unknown charset": raw("text/plain; charset=x-none", POWER.encode()),
    "forwarded": mail(f"---------- Forwarded message ---------\nFrom: Ann\nTo: Bob\n\n{POWER}"),
    "forwarded as an attachment": mail("From Ann.\n", files={"a.eml": mail(POWER)}),
    "forwarded as a file": mail("From Ann.\n", files={"a.eml": bytes(mail(POWER))}),
    "no date": mail(POWER, None),
    "saved by Notepad": str(mail(POWER)).replace("\n", "\r\n").encode("utf-16"),
    "old Mac line ends": bytes(mail(as_html=f"<pre>{POWER}")).replace(b"\n", b"\r"),
    "an .emlx": b"%d \n%b<plist>\n.x\n</plist>" % (len(bytes(mail(POWER))), bytes(mail(POWER))),
}


@pytest.mark.parametrize("message", WITH_POWER.values(), ids=WITH_POWER)
def test_orders_are_found_however_a_mail_holds_them(message):
    (letter,) = letters_in("a.eml", bytes(message))
    assert understood_lines(letter.script) == [".STYLE POWER"]
    assert headcoach.check(write("saved", bytes(message))) == []


@pytest.mark.parametrize(
    ("message", "warning"),
    [
        (mail(f"New.\n\n{quoted(AIR)}", files={"a.orders": POWER}), "text has 1 line of other"),
        (mail(".TEMPO FAST\n", files={"a.orders": POWER}), "text has 1 line of other"),
        (mail("Also use .TEMPO FAST.\n", files={"a.orders": POWER}), "text has 1 line of other"),
        (mail(POWER, files={"a.plan": ".TEMPO FAST\n"}), "attachment a.plan has 1 line"),
        (mail(POWER, files={"more.docx": b"PK\x03\x04"}), "attachment more.docx was not read"),
        (mail(as_html=f"<pre>{POWER}<blockquote>{AIR}</blockquote>"), "this line is quoted"),
        (bytes(mail(POWER, files={"logo.png": bytes(999)}))[:-200], "cut short"),
    ],
)
def test_what_a_mail_has_besides_is_told_to_the_commissioner_and_the_owner(
    deliver, message, warning
):
    assert warning in deliver(message)
    rebels = next_turn().league.clubs["rebels"]
    assert rebels.plan == ".STYLE POWER\n"
    assert warning in rebels.news[1]
    (finding,) = headcoach.check(write("saved.eml", bytes(message)))
    assert (finding.code, warning in finding.message) == ("HC811", True)


@pytest.mark.parametrize(
    ("files", "code"),
    [({"new.rtf": "{\\rtf1 .STYLE POWER}"}, "HC002"), ({"new.orders": ".STYLE POWER\n"}, "HC801")],
)
def test_a_useless_attachment_never_lets_the_quoted_orders_in(deliver, files, code):
    assert code in deliver(mail(quoted(AIR), files=files), status=1)
    assert plan() == ""


def received(date):
    return f"from a by b; {date}"


@pytest.mark.parametrize(
    ("newer", "older"),
    [
        (mail(POWER, THURSDAY), mail(AIR, MONDAY)),
        (mail(POWER, "01 Sep 2025 08:00 -0500"), mail(AIR, "01 Sep 2025 14:00 +0200")),
        (mail(POWER, "01 Sep 2025 11:00 -0000"), mail(AIR, MONDAY)),
        (mail(POWER, None, Received=received(THURSDAY)), mail(AIR, MONDAY)),
        (mail(POWER, TUESDAY), mail(AIR, "01 Sep 2035 10:00 +0000", Received=received(MONDAY))),
        (mail(POWER, "01 Jan 1970 00:00 +0000", Received=received(THURSDAY)), mail(AIR, MONDAY)),
        (mail(POWER, TUESDAY), mail("Found it.\n", THURSDAY, files={"a.eml": mail(AIR, MONDAY)})),
    ],
    ids=["days", "zones", "no zone", "no date", "clock ahead", "clock behind", "forwarded"],
)
@pytest.mark.parametrize("step", [1, pytest.param(-1, marks=pytest.mark.slow)])
def test_the_latest_by_date_counts_in_either_order(deliver, newer, older, step):
    assert "UTC, which is older" in deliver(*[newer, older][::step])
    assert plan() == ".STYLE POWER\n"


def test_a_mail_that_turns_up_a_week_late_does_not_replace_a_newer_one(deliver):
    write("L/orders/thursday.eml", bytes(mail(POWER, THURSDAY)))
    with LeagueFolder(Path("L")).step() as turn:
        preview_orders(turn)
        turn.title, turn.league.season.week = "A week without its games", 2
    assert "older than orders that have been played" in deliver(mail(AIR), status=1)
    assert plan() == ".STYLE POWER\n"
    deliver(mail(f"{AIR}.WEEK 2\n"))
    assert plan() == ".STYLE AIR\n"


def test_a_date_far_ahead_does_not_shut_out_later_orders(deliver):
    deliver(mail(AIR, "01 Sep 2999 10:00 +0000"), mail(POWER, MONDAY))
    assert plan() == ".STYLE POWER\n"


def test_filed_and_dropped_mails_are_compared_by_date(league):
    league("orders", write("monday.eml", bytes(mail(AIR))))
    write("L/orders/thursday.eml", bytes(mail(POWER, THURSDAY)))
    assert plan() == ".STYLE POWER\n"
    tuesday = write("tuesday.eml", bytes(mail(AIR, TUESDAY)))
    assert "keep the orders in thursday.eml" in league("orders", tuesday).stdout
    assert plan() == ".STYLE POWER\n"


def test_the_receipt_repeats_what_was_understood_and_what_it_replaced(league):
    league("orders", write("monday.eml", bytes(mail(AIR))))
    typed = ".team rebels\n.week 1\n.if lead >= 21\n  then sub 10 8 $ rest him\n"
    receipt = league("orders", write("new.eml", bytes(mail(typed, THURSDAY)))).stdout
    assert receipt.splitlines() == [
        "Accepted new.eml",
        "  Orders of REBELS for week 1 of season 1:",
        "    .IF LEAD >= 21 THEN SUB 10 8",
        "  They replace monday.eml of Mon 01 Sep 2025 10:00 UTC, which is older:",
        "    .STYLE AIR",
    ]
    assert next_turn().league.clubs["rebels"].news == [
        "Your orders in new.eml of Thu 04 Sep 2025 10:00 UTC were accepted.",
        "  Read as: .IF LEAD >= 21 THEN SUB 10 8",
        "They count, and not monday.eml of Mon 01 Sep 2025 10:00 UTC, which is older.",
    ]


def test_a_correction_without_a_date_stands_against_the_mails_before_it(league):
    thursday = write("thursday.eml", bytes(mail(AIR, THURSDAY)))
    league("orders", thursday)
    assert "They replace thursday.eml" in league("orders", "-", input=POWER).stdout
    told = league("orders", thursday, write("monday.eml", bytes(mail(AIR)))).output
    assert ("was read before" in told, "is older" in told) == (True, True)
    assert "keep the orders in <stdin> of " in told
    assert plan() == ".STYLE POWER\n"


def box_of(kind, *messages):
    def save(folder):
        Path(folder).mkdir(exist_ok=True)
        box = kind(f"{folder}/box")
        for message in messages:
            box.add(message)
        box.close()
        return f"{folder}/box"

    return save


@pytest.mark.parametrize("kind", [mailbox.mbox, mailbox.Maildir])
def test_every_message_of_a_mailbox_is_read(deliver, kind):
    comets = mail(".TEAM comets\n.STYLE AIR\n\nFrom now on, 10:00 is too early.\n")
    told = deliver(box_of(kind, mail(POWER, THURSDAY), mail("Pizza?\n"), comets, mail(AIR)))
    assert "has no orders in it" in told
    assert (plan("rebels"), plan("comets")) == (".STYLE POWER\n", ".STYLE AIR\n")


def test_one_mail_may_bring_orders_for_two_teams(deliver):
    deliver(mail(POWER, files={"comets.orders": ".TEAM comets\n.STYLE AIR\n"}))
    assert (plan("rebels"), plan("comets")) == (".STYLE POWER\n", ".STYLE AIR\n")


def test_deleted_messages_and_drafts_do_not_count(league):
    box_of(mailbox.mbox, mail(POWER), mail(AIR, THURSDAY, X_Mozilla_Status="0009"))("L/orders")
    write("L/orders/maildir/cur/1;2,DS", bytes(mail(AIR, THURSDAY)))
    write("L/orders/put-aside/old.eml", bytes(mail(AIR, THURSDAY)))
    assert plan() == ".STYLE POWER\n"


@pytest.mark.slow
@pytest.mark.parametrize("folder", ["in", "L/orders"])
def test_a_mailbox_that_grows_gives_each_message_one_turn_and_undo_gives_it_back(league, folder):
    def week_with(*messages):
        Path(f"{folder}/box").unlink(missing_ok=True)
        box = box_of(mailbox.mbox, *messages)(folder)
        if folder == "in":
            league("orders", box)
        return list(next_turn().orders)

    first, second = mail(POWER + ".JERSEY 10 11\n"), mail(".TEAM comets\n.ND 34\n", THURSDAY)
    assert week_with(first) == ["rebels"]
    league("play")
    first["Status"] = "RO"
    assert week_with(first, second) == ["comets"]
    assert "has errors" not in league("waiting").stderr
    league("undo")
    assert plan() == ".STYLE POWER\n"


def test_a_mail_that_was_used_is_known_when_it_comes_again_in_the_other_way(league):
    filed, dropped = mail(POWER), mail(".TEAM comets\n.STYLE AIR\n")
    league("orders", write("a.eml", bytes(filed)))
    write("L/orders/b.eml", bytes(dropped))
    for expected in (["comets", "rebels"], []):
        with LeagueFolder(Path("L")).step() as turn:
            read_inbox(turn)
            turn.title, turn.league.season.week = "A week without its games", 2
        assert sorted(turn.orders) == expected
        Path("L/orders/b.eml").unlink(missing_ok=True)
    box = box_of(mailbox.Maildir, filed, dropped)("L/orders")
    assert next_turn().orders == {}
    assert league("orders", box).stderr.count("was read before") == 2


def turn_without_games():
    with LeagueFolder(Path("L")).step() as turn:
        preview_orders(turn)
        turn.title = "A week without its games"
        turn.league.season.timetable.append("Regular season")
        turn.league.season.week += 1
    return turn


def test_a_mail_with_orders_for_two_weeks_gives_each_its_own(deliver):
    deliver(mail(files={"now": AIR, "later": ".TEAM comets\n.WEEK 2\n.STYLE AIR\n"}))
    turns = [turn_without_games() for _ in range(3)]
    assert [list(turn.orders) for turn in turns] == [["rebels"], ["comets"], []]
    assert "wait for week 2" in turns[0].league.clubs["comets"].news[0]


def thanks(text, date=THURSDAY):
    return mail(f"Got it, thanks.\n\nOn Monday, Ann wrote:\n{quoted(text)}", date)


@pytest.mark.parametrize("step", [1, -1])
@pytest.mark.parametrize("quotation", [f"{AIR}.TEMPO FAST\n", AIR], ids=["whole", "trimmed"])
def test_a_reply_that_only_quotes_does_not_undo_a_correction(deliver, step, quotation):
    mails = [mail(f"{AIR}.TEMPO FAST\n"), mail(POWER, TUESDAY), thanks(quotation)]
    assert "only quotes the orders in" in deliver(*mails[::step])
    assert plan() == ".STYLE POWER\n"


def test_orders_that_were_played_do_not_count_again_when_they_are_quoted(deliver):
    deliver(mail(POWER))
    turn_without_games()
    deliver(thanks(POWER))
    assert turn_without_games().orders == {}
    deliver(thanks(AIR))
    assert plan() == ".STYLE AIR\n"


def test_orders_under_a_quotation_do_not_make_its_moves_again(deliver):
    swapping = f"{POWER}.JERSEY 10 8\n.JERSEY 8 10\n"
    deliver(mail(swapping))
    passer = turn_without_games().league.clubs["rebels"].wearing(10).id
    told = deliver(mail(f"{quoted(swapping)}\n.TEMPO FAST\n", THURSDAY))
    assert "the quoted .JERSEY 10 8 is from an earlier turn" in told
    rebels = next_turn().league.clubs["rebels"]
    assert (rebels.plan, rebels.wearing(10).id) == (".STYLE POWER\n.TEMPO FAST\n", passer)


def test_a_typo_in_a_changed_quotation_is_reported(deliver):
    assert "HC702" in deliver(mail(POWER), thanks(AIR.replace("AIR", "AIRR")), status=1)


def test_a_quotation_without_its_faulty_line_is_a_correction(deliver):
    deliver(mail(f"{POWER}.TEMPO FATS\n"), thanks(POWER), status=1)
    assert plan() == ".STYLE POWER\n"


@pytest.mark.parametrize(
    "header",
    ["---------- Forwarded message ---------\nFrom: {}\n\n", "\nFrom: {}\nSent: Monday\n\n"],
)
@pytest.mark.parametrize("marks", [str, quoted])
def test_each_forwarded_owners_orders_count(deliver, header, marks):
    forwards = (("Ann", POWER), ("Bob", ".TEAM comets\n.STYLE AIR\n"))
    told = deliver(mail("".join(marks(header.format(name) + text) for name, text in forwards)))
    assert (plan("rebels"), plan("comets")) == (".STYLE POWER\n", ".STYLE AIR\n")
    assert "HC811" not in told


@pytest.mark.parametrize("ahead", [timedelta(minutes=20), timedelta(hours=20)])
@pytest.mark.parametrize("is_delivered", [False, True])
def test_a_mail_that_is_dated_ahead_gives_way_to_a_correction(deliver, ahead, is_delivered):
    def ago(minutes):
        return format_datetime(datetime.now(UTC) - timedelta(minutes=minutes))

    headers = {"Received": received(ago(10))} if is_delivered else {}
    deliver(mail(AIR, format_datetime(datetime.now(UTC) + ahead), **headers), mail(POWER, ago(5)))
    assert plan() == ".STYLE POWER\n"


def test_of_two_dropped_files_the_newer_counts_and_accepted_orders_outlast_both(league):
    os.utime(write("L/orders/rebels.orders", AIR), (1000, 1000))
    os.utime(write("L/orders/rebels (1).orders", POWER), (2000, 2000))
    assert plan() == ".STYLE POWER\n"
    league("orders", "-", input=".TEAM rebels\n.STYLE CONTROL\n")
    os.utime("L/orders/rebels.orders", (2**32 - 1, 2**32 - 1))
    write("L/orders/old.eml", bytes(mail(AIR)))
    assert plan() == ".STYLE CONTROL\n"


def test_a_file_that_is_saved_again_unchanged_is_named_and_not_used_again(league):
    os.utime(write("L/orders/rebels.orders", AIR), (1000, 1000))
    turn_without_games()
    write("L/orders/rebels.orders", AIR)
    first, second = turn_without_games(), turn_without_games()
    assert (first.orders, second.orders, second.notices) == ({}, {}, [])
    assert "rebels.orders is the same as in the last turn" in first.notices[0]


def test_orders_that_are_pasted_while_the_week_is_played_count_for_the_next(league, monkeypatch):
    def slowly_pasted(_limit):
        turn_without_games()
        return POWER.encode()

    monkeypatch.setattr("headcoach.league.mail.files.read_standard_input", slowly_pasted)
    assert "for week 2 of" in league("orders", "-").stdout
    assert plan() == ".STYLE POWER\n"


def test_an_undone_week_has_its_orders_without_their_files(league, deliver):
    deliver(mail(POWER))
    first = league("play").stdout
    for folder in ("in", "L/orders"):
        shutil.rmtree(folder, ignore_errors=True)
    league("undo")
    assert league("play").stdout == first
    assert stored().clubs["rebels"].plan == ".STYLE POWER\n"


@pytest.mark.skipif(os.name != "posix", reason="needs symbolic links")
def test_a_dead_link_stops_the_week_and_nothing_else(league):
    Path("L/orders/Inbox").symlink_to("unplugged/Inbox")
    assert "Inbox: cannot read" in league("play", status=2).stderr
    league("table")
    assert stored().season.week == 1


def test_an_mbox_may_have_bare_separators_and_lines_that_start_with_from(deliver):
    first = bytes(mail(".TEAM rebels\n\nFrom Ann, with love\n\n.STYLE POWER\n"))
    deliver(b"From \n%b\nFrom \n%b" % (first, bytes(mail(".TEAM comets\n.STYLE AIR\n"))))
    assert (plan("rebels"), plan("comets")) == (".STYLE POWER\n", ".STYLE AIR\n")


def test_an_mbox_whose_only_message_is_deleted_brings_nothing(deliver):
    deliver(box_of(mailbox.mbox, mail(AIR, X_Mozilla_Status="0009")))
    assert plan() == ""


def test_each_message_is_decoded_once_in_a_command_however_it_came(league, monkeypatch):
    decoded, decode = [], inbox.submissions_in
    monkeypatch.setattr(inbox, "submissions_in", lambda *it: decoded.append(it) or decode(*it))
    box = box_of(mailbox.mbox, *(mail(f"{POWER}$ {number}\n") for number in range(20)))("L/orders")
    league("orders", box)
    league("waiting")
    assert len(decoded) == 20


def test_an_owner_hears_of_a_mail_that_names_no_team():
    league = league_of(2)
    league.clubs["t0"].email = "Ann@example.org"
    read_inbox(Turn(league, inbox=[InboxFile("a.eml", bytes(mail(".STYLE AIR\n")))]))
    assert "was not used: these orders name no team" in league.clubs["t0"].news[0]
    assert league.clubs["t1"].news[0].startswith("No new orders")


def test_mail_over_the_limit_is_refused_by_every_reader(league, run, monkeypatch):
    monkeypatch.setattr(mailboxes, "MAX_MAIL_BYTES", 100)
    maildir = box_of(mailbox.Maildir, mail(POWER))("L/orders")
    assert "the limit for mail" in league("orders", maildir, status=1).stderr
    assert f"{Path(maildir)}:1:1: error" in league("play", status=1).stderr
    shutil.rmtree(maildir)
    path = write("L/orders/big.eml", bytes(mail(POWER)))
    for verb in (("orders", path), ("waiting",), ("play",)):
        assert "the limit for mail" in league(*verb, status=1).stderr
    assert "the limit for mail" in run("check", path, status=1).output
    assert stored().season.week == 1


def test_check_reads_each_message_of_an_mbox(run):
    box = box_of(mailbox.mbox, mail(POWER), mail("Pizza?\n"), mail(".TEAM comets\n.STYLE AIRR\n"))
    found = json.loads(run("check", box("."), "--format=json", status=1).stdout)
    assert [(each["path"], each["line"], each["code"]) for each in found] == [
        ("box[3]", 2, "HC702")
    ]


SAMPLES = [
    *map(
        bytes, (each for name, each in WITH_POWER.items() if name not in ("a large logo", "Gmail"))
    ),
    bytes(mail(POWER, Received=received(MONDAY), Subject="Ordres d'été", Message_ID="<1@a.b>")),
    bytes(mail(as_html="<p>.TEAM rebels</p>", files={"é.orders": POWER, "a.eml": mail(AIR)})),
    bytes(thanks(POWER)),
]
ODDITIES = [
    *b"<![ ]> <!-- &#x110000; &#xD800; =?utf-8?b?2A==?= =?x?q?=?=".split(),
    *b"\" ; * ' ( \\ @ : = \0 \xff".split(),
    *(b"; charset=" + name for name in (b"undefined", b"utf-7", b"idna", b"unicode_escape", b"\0")),
    *(b"; filename*=utf-7''+2AA-", b"; name*0*=", b"; boundary=", b"9" * 5000, b"\n\n", b"\n "),
    *(b"\nContent-Type: " + kind for kind in (b"message/rfc822", b"multipart/mixed", b"text/html")),
    *(b"\nContent-Transfer-Encoding: " + kind for kind in (b"base64", b"x-uue", b"8bit")),
    *(b"\nDate: 1 Jan 0001 00:00 +2359", b"\nDate: 31 Dec 9999 23:59 -2359", b"\nFrom \n"),
]


def mutated(dice):
    data = dice.choice(SAMPLES)
    for _ in range(dice.randint(1, 4)):
        line_ends = [at for at, byte in enumerate(data) if byte == ord("\n")] or [0]
        at = dice.choice([dice.randrange(len(data) + 1), dice.choice(line_ends)])
        junk = dice.choice([*ODDITIES, dice.randbytes(3)])
        data = data[:at] + junk + data[at + dice.choice([0, 0, 1, 20]) :]
    return data


@pytest.mark.parametrize("seed", range(3))
def test_no_malformed_message_stops_a_week(league, run, seed):
    dice = random.Random(seed)
    paths = [write(f"L/orders/{number}.eml", mutated(dice)) for number in range(120)]
    write("L/orders/sound.eml", bytes(mail(".TEAM comets\n.STYLE AIR\n")))
    assert "Accepted" in league("orders", *paths[:60], status=1).stdout
    run("check", *paths[:30], status=1)
    league("play")
    league("mail", "-o", "drafts")
    assert stored().clubs["comets"].plan == ".STYLE AIR\n"


@pytest.mark.parametrize(
    "message",
    [
        raw("text/html", b"<p>a <![ b ]> c</p>"),
        raw("text/plain; charset=undefined", "é".encode()),
        raw("message/rfc822\n\nContent-Type: " * 3000, b""),
    ],
    ids=["HTML", "charset", "nesting"],
)
def test_a_message_that_cannot_be_read_is_passed_over_by_name(league, message):
    write("L/orders/odd.eml", message)
    assert "odd.eml" in league("play").stderr


@pytest.fixture(scope="module")
def sent(founded, tmp_path_factory):
    """The league's message to the rebels after a week, with the league as it then stands."""
    folder = LeagueFolder(shutil.copytree(founded, tmp_path_factory.mktemp("sent") / "L"))
    with folder.step() as turn:
        play_week(turn)
        rebels = turn.league.clubs["rebels"]
        rebels.plan = f".STYLE AIR\n.OFFENSE 1 NORMAL {'FLOODS 2, BOMB 3, ' * 5}RUN\n"
        rebels.news += [f"{'x ' * 25}the next turn is .SEASON 1 and .WEEK 2", "$ .KEY 9"]
    with folder.reading() as (turn, record):
        return message_for(turn.league, turn.league.clubs["rebels"], record), turn.league


def read(league, *messages):
    files = [InboxFile(f"{number}.eml", bytes(each)) for number, each in enumerate(messages)]
    preview_orders(turn := Turn(deepcopy(league), inbox=files))
    return turn, turn.league.clubs["rebels"]


def wrapped(text):
    return "".join(f"{textwrap.fill(line, 72)}\n" for line in text.splitlines())


REPLIES = {
    "Gmail": lambda new, old: mail(
        f"{new}\nOn Monday Bob wrote:\n\n{quoted(wrapped(old))}", THURSDAY
    ),
    "Outlook": lambda new, old: mail(
        f"{new}\n________\nFrom: Bob\nSubject: Week 2\n\n{old}", THURSDAY
    ),
    "HTML": lambda new, old: mail(
        date=THURSDAY, as_html=f"<pre>{new}</pre><blockquote><pre>{html.escape(old)}</pre>"
    ),
}
each_reply = pytest.mark.parametrize("reply", REPLIES.values(), ids=REPLIES)


@each_reply
@pytest.mark.parametrize("typed", [POWER, ".STYLE POWER\n"])
def test_orders_above_the_quoted_report_count_without_a_finding(sent, reply, typed):
    message, league = sent
    turn, rebels = read(league, reply(typed, message.text))
    assert (rebels.plan, turn.findings) == (".STYLE POWER\n", [])


@each_reply
def test_orders_that_are_changed_within_the_quoted_report_count(sent, reply):
    message, league = sent
    changed = swap(".STYLE AIR", ".STYLE POWER", "$ .KEY", ".KEY", text=message.text)
    turn, rebels = read(league, mail(AIR), reply("Done.\n", changed))
    assert (rebels.plan.splitlines()[:2], turn.findings) == ([".KEY 9", ".STYLE POWER"], [])


@each_reply
def test_a_change_in_the_quotation_is_not_lost_in_silence_under_new_orders(sent, reply):
    message, league = sent
    turn, _ = read(league, reply(POWER, message.text + ".TEMPO FAST\n"))
    assert [each.code for each in turn.findings] == ["HC811"]


def test_a_part_of_the_report_that_is_quoted_replaces_nothing(sent):
    message, league = sent
    _, rebels = read(league, mail(POWER), thanks(message.text.partition(".LR")[0]))
    assert rebels.plan == ".STYLE POWER\n"


@each_reply
def test_a_later_reply_that_only_quotes_the_report_replaces_nothing(sent, reply):
    message, league = sent
    thanks = reply("Thanks!\n", message.text)
    turn, rebels = read(league, mail(POWER), thanks)
    assert (rebels.plan, "only quotes the report" in turn.notices[0]) == (".STYLE POWER\n", True)
    assert list(read(league, thanks)[0].orders) == ["rebels"]
    turn, _ = read(league, mail(POWER), reply("TEMPO FAST\n", message.text))
    assert [each.code for each in turn.findings] == ["HC812"]


@pytest.mark.parametrize("place", ["above", "in the quotation", "in the attached report"])
def test_a_reply_may_bring_the_leagues_own_attachments_back(sent, place):
    message, league = sent
    files, changed = dict(message.files), message.text.replace(".STYLE AIR", ".STYLE POWER")
    text = {"above": POWER + quoted(message.text), "in the quotation": quoted(changed)}
    if place not in text:
        files["report.txt"] = changed
    turn, rebels = read(league, mail(text.get(place, quoted(message.text)), files=files))
    assert (rebels.plan.splitlines()[0], turn.findings) == (".STYLE POWER", [])


def test_the_leagues_own_mail_a_bounce_and_an_absence_note_are_no_orders(sent):
    message, league = sent
    own = message.to_bytes("bob@example.org")
    bounce = mail("No such user.\n", files={"a.eml": mail(AIR)})
    bounce.set_type("multipart/report")
    away = mail(f"I am away.\n{quoted(message.text)}", Auto_Submitted="auto-replied")
    turn, _ = read(league, own, bounce, away)
    assert turn.orders == {}
    assert sum("so it was not read" in notice for notice in turn.notices) == 3
    assert read(league, mail(POWER, Auto_Submitted="auto-generated"))[1].plan == ".STYLE POWER\n"
