"""Writing and sending the owners' messages, who is waited for, and the caretaker."""

import email
import email.policy
import json
import re
import shutil
import socket
import ssl
from contextlib import ExitStack
from pathlib import Path

import pytest
import trustme
from aiosmtpd.controller import Controller
from aiosmtpd.smtp import AuthResult

import headcoach
from headcoach.league.folder import LeagueFolder
from headcoach.league.franchise.settings import FranchiseSettings
from headcoach.league.mail import smtp
from headcoach.league.model.letters import InboxFile
from headcoach.league.model.turn import Turn
from headcoach.league.owners import change_address, change_owner
from headcoach.league.settings import OwnerSettings, SeasonSettings, Settings
from headcoach.league.week.phases import BEFORE_THE_GAMES, play_week, run_phases
from tests.league.leagues import FOUR, league_of, stored, week
from tests.support import write

OWNERS = {"rebels": "Ann", "comets": "Bob", "otters": "Zoë"}
ADDRESSES = [f"{key}@example.org" for key in OWNERS]
PASSWORD = "correct horse"
LOOPBACK = "127.0.0.1"


@pytest.fixture(scope="module")
def played(tmp_path_factory):
    folder = LeagueFolder(tmp_path_factory.mktemp("post") / "L")
    folder.found_league(list(map(headcoach.load, FOUR)), Settings(name="Liga Ñ <b>"), 1)
    with folder.step() as turn:
        for (key, owner), address in zip(OWNERS.items(), ADDRESSES, strict=True):
            change_owner(turn, turn.league.clubs[key], owner)
            change_address(turn, turn.league.clubs[key], address)
    with folder.step() as turn:
        play_week(turn)
    folder.refresh()
    return folder.path


@pytest.fixture
def league(played, run):
    shutil.copytree(played, "L")
    return lambda verb, *arguments, **options: run("league", verb, "L", *arguments, **options)


def signature(key):
    return f".TEAM {key} {stored().clubs[key].code}\n"


def parsed(data):
    return email.message_from_bytes(data, policy=email.policy.default)


def test_each_owner_gets_a_message_with_the_report_the_box_score_and_the_files(league):
    assert "Wrote 3 messages" in league("mail", "-o", "out").stdout
    assert sorted(path.stem for path in Path("out").iterdir()) == sorted(OWNERS)
    message = parsed(Path("out/rebels.eml").read_bytes())
    assert message["To"] == "rebels@example.org"
    assert message["Subject"] == "Liga Ñ <b>: REBELS, before week 2 of season 1"
    lines = message.get_body(("plain",)).get_content().splitlines()
    assert set(Path("L/owners/rebels/report.txt").read_text("utf-8").splitlines()) < set(lines)
    (match,) = (each for each in stored().season.in_week(1) if "rebels" in each.teams)
    line_score = lines[lines.index("The box score") + 3 :][:2]
    assert [int(line.split()[-1]) for line in line_score] == [match.score[1], match.score[0]]
    assert "Ñ &lt;b&gt;" in message.get_body(("html",)).get_content()
    attached = {
        each.get_filename(): each.get_payload(decode=True) for each in message.iter_attachments()
    }
    assert attached == {path.name: path.read_bytes() for path in Path("L/owners/rebels").iterdir()}
    assert stored().clubs["comets"].code not in "".join(lines)


def test_messages_replace_last_weeks_but_no_other_file(league):
    league("mail", "-o", "out")
    write("out/otters.eml", "From: Zoë\n")
    assert "--force" in league("mail", "-o", "out", status=1).stderr
    assert "Wrote 1 message " in league("mail", "Rebels", "-o", "out").stdout
    assert Path("out/otters.eml").read_text("utf-8") == "From: Zoë\n"


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ([], "give -o FOLDER"),
        (["--from", "me@example.org"], "give -o FOLDER"),
        (["--smtp", LOOPBACK], "needs --from"),
        (["-o", "out", "--user", "me"], "need --smtp"),
        (["--smtp", f"me:secret@{LOOPBACK}"], "HOST or HOST:PORT"),
        (["--smtp", f"{LOOPBACK}:99999"], "HOST or HOST:PORT"),
        (["--smtp", ""], "HOST or HOST:PORT"),
    ],
)
def test_nothing_is_sent_without_a_server_and_a_sender(league, arguments, message):
    told = league("mail", *arguments, status=2).stderr
    assert (message in told, "secret" in told) == (True, False)


@pytest.mark.slow
def test_an_address_is_set_without_a_new_code_and_stays_off_the_site(league):
    before = signature("rebels")
    league("owner", "rebels", "--email", "Ann Lee <ann@bücher.example>")
    assert stored().clubs["rebels"].email == "ann@xn--bcher-kva.example"
    league("owner", "rebels", "Ann", "--email", "")
    assert (signature("rebels"), stored().clubs["rebels"].email) == (before, "")
    league("owner", "comets", "Cy")
    assert "no address for rebels and comets" in league("mail", "-o", "out").stderr
    assert "have no owner" in league("owner", "river-kings", "--email", "a@b", status=1).stderr
    league("site")
    assert not any(b"otters@" in page.read_bytes() for page in Path("L/site").rglob("*.*"))


@pytest.mark.parametrize("typed", ["ann", "a@b, c@d", "a@b\nBcc: c", "é@b", "a@b..c", "a b@c"])
def test_what_is_not_one_address_is_refused(league, typed):
    assert "is not one address" in league("owner", "rebels", "--email", typed, status=2).stderr


def test_waiting_shows_who_has_sent_nothing_that_counts(league):
    write("L/orders/a.orders", signature("rebels"))
    write("L/orders/b.orders", signature("comets") + ".STYLE AIRR\n")
    before = stored()
    assert league("waiting").stdout.splitlines() == [
        "Orders for week 2 are in from 1 of 3 teams.",
        "Waiting for  Owner  Address",
        "COMETS       Bob    comets@example.org  sent orders that do not count; silent for 1 week",
        "OTTERS       Zoë    otters@example.org  silent for 1 week",
    ]
    rows = json.loads(league("waiting", "--json").stdout)
    assert [(row["key"], row["has_unused_orders"]) for row in rows] == [
        ("comets", True),
        ("otters", False),
    ]
    assert stored() == before


class PostOffice:
    """What a mail server does with its mail. It can be told to fail in four ways."""

    def __init__(self):
        self.delivered, self.logins = [], []
        self.unknown = self.closes_at = self.hangs_up_after = self.garbles = None

    @property
    def recipients(self):
        return [envelope.rcpt_tos[0] for envelope in self.delivered]

    def authenticate(self, server, _session, _envelope, _mechanism, data):
        is_encrypted = server.transport.get_extra_info("ssl_object") is not None
        self.logins.append((data.password.decode(), is_encrypted))
        return AuthResult(success=data.password.decode().startswith(PASSWORD), handled=False)

    async def handle_RCPT(self, _server, _session, envelope, address, _options):  # noqa: N802
        if address == self.unknown:
            return "550 No such user"
        envelope.rcpt_tos.append(address)
        return "250 OK"

    async def handle_DATA(self, server, _session, envelope):  # noqa: N802
        if envelope.rcpt_tos == [self.closes_at]:
            return "421 Too much mail"
        self.delivered.append(envelope)
        if envelope.rcpt_tos == [self.hangs_up_after]:
            server.transport.abort()
        return "?!" if envelope.rcpt_tos == [self.garbles] else "250 OK"


@pytest.fixture(scope="module")
def authority():
    return trustme.CA()


@pytest.fixture
def start_server(authority, league, monkeypatch):
    """Start a real server on the loopback address. Returns its post office, and a sender."""
    authority.cert_pem.write_to_path("authority.pem")
    monkeypatch.setenv("SSL_CERT_FILE", "authority.pem")
    monkeypatch.setenv("HEADCOACH_SMTP_PASSWORD", PASSWORD)

    def start(tls="STARTTLS", certified_for=LOOPBACK):
        office, context = PostOffice(), ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
        authority.issue_cert(certified_for).configure_cert(context)
        with socket.create_server((LOOPBACK, 0)) as free:
            port = free.getsockname()[1]
        if tls == "implicit":
            monkeypatch.setattr(smtp, "TLS_PORT", port)
        controller = Controller(
            office,
            hostname=LOOPBACK,
            port=port,
            server_hostname="post.test",
            authenticator=office.authenticate,
            auth_require_tls=tls == "STARTTLS",
            tls_context=context if tls == "STARTTLS" else None,
            ssl_context=context if tls == "implicit" else None,
        )
        controller.start()
        servers.callback(controller.stop)
        flags = ("--smtp", f"{LOOPBACK}:{port}", "--from", "me@example.org", "--user", "me")
        return office, lambda *more, **options: league("mail", *flags, *more, **options)

    with ExitStack() as servers:
        yield start


@pytest.mark.parametrize(
    "tls",
    ["STARTTLS", *(pytest.param(each, marks=pytest.mark.slow) for each in ("implicit", None))],
)
def test_each_message_is_sent_once_and_the_password_is_kept_nowhere(start_server, tls):
    office, send = start_server(tls)
    told = send().output + send().output
    assert (office.recipients, office.logins) == (ADDRESSES, [(PASSWORD, bool(tls))])
    message = parsed(office.delivered[0].content)
    assert message["From"] == "me@example.org"
    assert signature("rebels").strip() in message.get_body(("plain",)).get_content().splitlines()
    assert "Passed over 3 messages sent before" in told
    files = (path.read_bytes() for path in Path("L").rglob("*") if path.is_file())
    assert not any(PASSWORD.encode() in data for data in (told.encode(), *files))


@pytest.mark.slow
def test_a_week_that_is_played_again_is_sent_again_only_where_it_differs(start_server, league):
    office, send = start_server()
    send()
    league("undo")
    write("L/orders/late.orders", signature("rebels"))
    league("play")
    send()
    send("otters", "--again")
    assert office.recipients[3:] == ["rebels@example.org", "otters@example.org"]


def test_a_refused_recipient_does_not_hold_up_the_others(start_server):
    office, send = start_server()
    office.unknown = ADDRESSES[0]
    assert "rebels@example.org: 550 No such user" in send(status=1).stderr
    office.unknown = None
    send()
    assert office.recipients == [*ADDRESSES[1:], ADDRESSES[0]]


def test_a_run_that_fails_half_way_is_finished_by_the_next(start_server):
    office, send = start_server()
    office.closes_at = ADDRESSES[1]
    assert "Still to send: comets and otters" in send(status=1).stderr
    office.closes_at = None
    send()
    assert office.recipients == ADDRESSES


@pytest.mark.slow
def test_a_message_that_may_have_gone_is_sent_again_only_when_asked(start_server):
    office, send = start_server()
    office.hangs_up_after = ADDRESSES[1]
    assert "never confirmed the message to comets@" in send(status=1).stderr
    office.hangs_up_after = None
    assert "comets --again" in send(status=1).stderr
    assert office.recipients == ADDRESSES
    send("comets", "--again")
    send()
    assert office.recipients[3:] == ["comets@example.org"]


def test_a_garbled_answer_means_that_the_message_may_have_gone(start_server):
    office, send = start_server()
    office.garbles = ADDRESSES[1]
    for _ in range(2):
        assert "comets@example.org, which may have gone" in send(status=1).stderr
    assert office.recipients == ADDRESSES


def test_the_password_goes_only_to_a_trusted_server_and_never_far_in_the_clear(
    start_server, monkeypatch
):
    impostor, send = start_server(certified_for="another.test")
    assert "certificate is not trusted" in send(status=1).stderr
    plain, send = start_server(tls=None)
    monkeypatch.setattr(smtp, "_is_on_this_machine", lambda _connection: False)
    assert "offers no encryption" in send(status=1).stderr
    assert impostor.logins + impostor.delivered + plain.logins + plain.delivered == []


@pytest.mark.slow
def test_a_password_may_be_wrong_missing_or_beyond_ascii(start_server, monkeypatch):
    office, send = start_server()
    monkeypatch.setenv("HEADCOACH_SMTP_PASSWORD", "wrong")
    assert "refused the user name or the password" in send(status=1).stderr
    monkeypatch.delenv("HEADCOACH_SMTP_PASSWORD")
    assert "set HEADCOACH_SMTP_PASSWORD" in send(status=2).stderr
    assert office.delivered == []
    monkeypatch.setenv("HEADCOACH_SMTP_PASSWORD", f"{PASSWORD} ñ")
    send()
    assert office.recipients == ADDRESSES


def silent_league(teams=2, limit=2, **settings):
    season = SeasonSettings(round_robins=2)
    league = league_of(teams, season=season, owners=OwnerSettings(silent_weeks=limit), **settings)
    league.clubs["t0"].owner = "Ann"
    return league, league.clubs["t0"]


def before_the_game(league, orders=None):
    """The start of a week in which nothing is played."""
    turn = Turn(
        league, inbox=[InboxFile("a.orders", f".TEAM t0\n{orders}\n".encode())] if orders else []
    )
    run_phases(turn, BEFORE_THE_GAMES)
    return " ".join(turn.notices), " ".join(league.clubs["t0"].news)


def test_the_computer_acts_for_a_silent_owner_until_her_next_valid_orders():
    league, club = silent_league()
    before_the_game(league, ".LO 61 74 60 66 71 88 80 35 32 81 12\n.STYLE AIR")
    assert "the computer will act for you" in before_the_game(league)[1]
    assert (club.has_caretaker, club.lineups["LO"][-1]) == (False, 12)
    notices, news = before_the_game(league)
    assert "Ann has sent no orders for 2 weeks, so the computer now acts" in notices
    assert ("the computer acts for you" in news, "put 9 Archer" in news) == (True, True)
    assert (club.lineups["LO"][-1], club.plan) == (9, ".STYLE AIR\n")
    assert "still acts for Ann" in before_the_game(league, ".STYLE AIRR")[0]
    notices, news = before_the_game(league, ".LO 61 74 60 66 71 88 80 35 32 81 12")
    assert ("stopped acting for Ann" in notices, "stopped acting for you" in news) == (True, True)
    assert (club.has_caretaker, club.silent_weeks, club.lineups["LO"][-1]) == (False, 0, 12)


def test_a_caretaker_can_be_called_and_dismissed_in_mid_season(league):
    def is_called(limit):
        write("L/league.toml", re.sub(r"(?m)^silent_weeks = .*", f"silent_weeks = {limit}", text))
        with LeagueFolder(Path("L")).step() as turn:
            run_phases(turn, BEFORE_THE_GAMES)
            turn.title = "A week without its games"
        return stored().clubs["rebels"].has_caretaker

    text = Path("L/league.toml").read_text("utf-8")
    assert [is_called(2), is_called(0)] == [True, False]


def test_the_caretaker_rests_a_worn_player_and_keeps_an_injured_ones_slot():
    league, club = silent_league(limit=1)
    archer = club.wearing(9)
    archer.fitness = 50
    before_the_game(league)
    assert club.lineups["LO"][-1] == 12
    archer.injured = 2
    before_the_game(league)
    assert club.lineups["LO"][-1] == 9


def test_no_caretaker_comes_unless_the_league_wants_one_or_for_a_week_without_a_game():
    league, club = silent_league(teams=3, limit=0)
    for league.season.week in (1, 2, 3):
        before_the_game(league)
    assert (club.silent_weeks, club.has_caretaker) == (2, False)


@pytest.mark.slow
def test_in_a_franchise_the_caretaker_runs_the_front_office_too():
    league, club = silent_league(limit=2, franchise=FranchiseSettings(on=True))
    points = club.office.training
    week(league)
    assert club.office.training == points
    week(league)
    assert club.office.training < points
