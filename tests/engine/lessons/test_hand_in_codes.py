"""Hand-in codes, and the piles in which they reach a teacher."""

# Each example is a whole file.
# ruff: noqa: E501
import quopri
import textwrap

import pytest

from dothall.core.chance import Chance
from dothall.core.pausable import finish
from dothall.core.text_files import decode_text
from dothall.importing.pasted_codes import PastedCodes
from dothall.lessons.built_in import LESSONS
from dothall.lessons.hand_in import HandIn, hand_in_code
from dothall.lessons.lesson import MOST_TASKS, Lesson
from dothall.lessons.marking import mark_work
from dothall.reports.markbook import with_codes
from dothall.reports.summary import summarise
from dothall.tasks.kinds.practice import PracticeTask
from dothall.tasks.kinds.solitaire import SolitaireTask
from dothall.work import Round, TaskWork
from tests.engine.lessons.test_lessons import LONGER, SAVED, SUMMARIES
from tests.support.simulated_pupils import Simulated

ANA, BEN = (Simulated(seed, "added").code(LONGER) for seed in (1, 2))


def read_pile(pile):
    return [received for received, _ in PastedCodes(decode_text(pile)).codes()]


def taken(pile, lesson=LONGER, before=()):
    return finish(with_codes(lesson, before, read_pile(pile)))


@pytest.mark.parametrize("lesson", LESSONS.values(), ids=LESSONS)
def test_a_code_brings_all_the_work_and_is_marked_again(lesson):
    code = Simulated(5, "doubled").code(lesson)
    (entry,) = taken(code, lesson)
    assert len(code) <= 1000
    assert (entry.trouble, entry.summary) == ("", Simulated(5, "doubled").summary(lesson))


def test_version_1_of_a_code_opens():
    (entry,) = taken(SAVED["hand-in"])
    assert (entry.pupil, entry.summary) == (7, SUMMARIES["longer"])


def test_the_longest_lesson_at_its_worst_loses_only_repeated_misses():
    lesson, chance = Lesson("", (PracticeTask(topic="sum", level=2, amount=12),) * 8), Chance(1)

    def with_misses(one):
        return Round(0, (*(str(100 + chance.below(900)) for _ in range(3)), *one.answers))

    right = Simulated(3, slips=0).work(lesson)
    work = tuple(TaskWork(99, tuple(map(with_misses, task.rounds))) for task in right)
    marks = finish(mark_work(lesson, 3, work))
    (entry,) = taken(code := hand_in_code(lesson, 3, work, marks), lesson)
    assert len(code) <= 1000
    assert (entry.trouble, entry.summary) == ("", summarise(marks))


def test_work_that_cannot_fit_is_trimmed_and_says_so():
    lesson = Lesson("", (SolitaireTask(board="solitaire:7x7"),) * MOST_TASKS)
    (entry,) = taken(code := Simulated(3).code(lesson), lesson)
    assert len(code) <= 1000
    assert entry.trouble == "trimmed"
    assert entry.summary["done"] > 4


PILES = {
    "lines": "Ana López: {0}\nBen Ross - {1}.",
    "above": "Ana López\n{0}\n\nBen Ross\n{1}\n",
    "signed": "{0}\nAna López\n\n{1}\nBen Ross",
    "one line": "Ana López {0} Ben Ross {1}",
    "outlook": "From: López, Ana <a@b.org>\nSent: Monday, 3 May\nTo: Teacher\nSubject: homework\n\n{0}\n\nFrom: Ben Ross\nSubject: Maths\nHere it is\n{1}",
    "gmail": "Ana López <a@b.org>\nDec 21\nto me\nHi Miss here is my code {0}\nBen Ross\nDec 21\nHello\n{1}",
    "with a class": "Timestamp,Class name,Type your name here,Paste it here\nx,Oak,Ana López,{0}\nx,Oak,Ben Ross,{1}",
    "who": "Timestamp,Who are you?,Answer\nx,Ana López,{0}\nx,Ben Ross,{1}",
    "after": "{0} Ana López\n{1}, Ben Ross",
    "cells": "12/03/2026 10:15:03\tAna López\t{0}\n12/03/2026 10:16:44\tBen Ross\t{1}",
    "google": 'Timestamp,Email Address,What is your name?,Paste your code\n1/2/26,a@b.org,Ana López,{0}\n1/2/26,b@b.org,Ben Ross,"{1}\n"',
    "microsoft": "ID;Heure de début;Adresse de messagerie;Nom;Ton nom et ton prénom;Code\n1;x;anonymous;;Ana López;{0}\n2;x;anonymous;;Ben Ross;{1}",
    "moodle": "Apellido(s),Nombre,Respuesta 1\nLópez,Ana,{0}\nRoss,Ben,{1}",
    "cells, with more": "12/03/2026 16:01\ta@b.org\tAna López\t4B\t{0}\n12/03/2026 16:01\tb@b.org\tBen Ross\t4B\t{1}",
    "greeted and signed": "Hi Miss\n{0}\nAna López\n\nHi Miss\n{1}\nThanks\nBen Ross",
    "chat": "[12/03/2026, 16:01:22] Ana López: Hi miss {0}\n[4:02 p. m., 12/3/2026] Ben Ross: done! {1}",
    "zoom": "09:05:11 From Ana López to Everyone:\n\t{0}\n09:06:00 From Ben Ross to Everyone:\n\t{1}",
    "zoom, saved": "09:05:11\t From Ana López : {0}\n09:06:00\t From Ben Ross : {1}",
    "signed off": "Ana López\n{0}\nCordialement\nBen Ross\n{1}\nKind regards",
    "signed mail": "From: Ana López\n{0}\nAna\nFrom: Ben Ross\n{1}\nBen",
    "cells, with remarks": "9:00\tAna López\t{0}\tIt was fun\n9:01\tBen Ross\t{1}\thard",
    "teams": "[16:01] Ana López\nFinished it\n{0}\n[Yesterday 16:03] Ben Ross\n{1}",
    "classroom": "Ana López\nTurned in\n{0}\nBen Ross\nYesterday\nDone late\n{1}",
    "remarks": "Ana López\nDec 27\nI found it hard\n{0}\nBen Ross\nFue muy fácil\n{1}\nC’était dur",
    "courriel": "De : Ana López <a@b.org>\nObjet : devoir\nBonjour madame,\nVoici mon devoir : {0}\nFrom: Ben Ross <b@b.org>\nSubject: hw\nhomework {1}",
    "a parent's mail": "From: Eva Gil <e@b.org>\nSubject: both\nAna López: {0}\nBen Ross: {1}",
    "a parent's account": "ID,Start time,Email,Name,Child's name,Code\n1,x,e@b.org,Eva Gil,Ana López,{0}\n2,x,b@b.org,Ben Ross,,{1}",
    "signed in": "ID,Start time,Email,Name,First name,Code\n1,x,a@b.org,Ana López,Ana,{0}\n2,x,b@b.org,Ben Ross,Ben,{1}",
    "nombre2": "Id;Hora de inicio;Correo electrónico;Nombre;Nombre2;Apellidos;Código\n1;x;anonymous;;Ana;López;{0}\n2;x;anonymous;;Ben;Ross;{1}",
    "nom2": "ID;Heure de début;Adresse de messagerie;Nom;Prénom;Nom2;Code\n1;x;anonymous;;Ana;López;{0}\n2;x;anonymous;;Ben;Ross;{1}",
    "two questions": "Timestamp,Type your first name,Type your last name,Code\nx,Ana,López,{0}\nx,Ben,Ross,{1}",
}  # fmt: skip


@pytest.mark.parametrize("pile", PILES.values(), ids=PILES)
def test_each_code_finds_its_name(pile):
    wrapped = "\n> ".join(textwrap.wrap(BEN.lower().replace("-", "–"), 60))
    for text in pile.format(ANA, BEN), pile.format(ANA, wrapped).encode("utf-16"):
        assert read_pile(text) == [("Ana López", ANA), ("Ben Ross", BEN)]


MANGLED = {
    "word joiners": lambda text: "\u2060".join(text),
    "zero-width joiners": lambda text: text.replace("-", "\u200d-\u200c"),
    "spaces round dashes": lambda text: text.replace("-", " - "),
    "no-break spaces": lambda text: text.replace("-", "\u00a0–\u00a0"),
    "quoted-printable": lambda text: quopri.encodestring(text.encode()).decode().replace("\n", "\r\n"),
    "that too, with joiners": lambda text: quopri.encodestring(text.replace("-", "\u2060‑").encode()).decode(),
    "that too, quoted": lambda text: text.replace("DOT1", "DO=\n> T1").replace("-END", "-E=\nND"),
}  # fmt: skip


@pytest.mark.parametrize("mangle", MANGLED.values(), ids=MANGLED)
@pytest.mark.parametrize("pile", ["lines", "above", "cells", "who"])
def test_a_code_is_read_whatever_a_platform_has_put_in_it(pile, mangle):
    text = mangle(PILES[pile].replace(" - ", " ").format(ANA, BEN))
    assert read_pile(text) == [("Ana López", ANA), ("Ben Ross", BEN)]


@pytest.mark.parametrize("name", ["Tom Hoy", "tom hoy", "Eva Dear", "Le Thi Me", "Hoy, Tom"])
def test_a_surname_that_is_also_a_word_is_not_taken_for_a_remark(name):
    expected = "Tom Hoy" if "," in name else name
    assert read_pile(f"{name} {ANA}") == read_pile(f"{name}\nHoy\n{ANA}") == [(expected, ANA)]


def test_whatever_does_not_count_is_listed_and_never_dropped():
    forged = HandIn.read(BEN)._replace(pupil=9, work="1;Z|0|0|0|0|0|0").code
    lines = {
        f"Ana {ANA}": "",
        f"ana {ANA}": "duplicate",
        f"Cleo {ANA}": "shared",
        f"Dan {BEN[:100]}": "damaged",
        f"Eve {BEN[20:]}": "damaged",
        f"Fay {BEN[:50]}{'AB'[BEN[50] == 'A']}{BEN[51:]}": "damaged",
        f"Flo {BEN[:60]}\n{BEN[60:90]}0\n{BEN[90:]}": "damaged",
        f"Gus {forged}": "damaged",
        f"Hal {Simulated(4).code(LESSONS['first-game'])}": "other-lesson",
        "Ivy: I could not do it": "missing",
        f"Jo {BEN.replace('DOT1', 'DOT2')}": "newer",
    }
    entries = taken("\n".join(lines))
    assert [entry.trouble for entry in entries] == [*lines.values()]
    assert [entry.name for entry in entries if entry.summary] == ["Ana"]


def early_code():
    """Ana's, after two tasks."""
    work = Simulated(1, "added").work(LONGER)[:2] + (TaskWork(),) * 5
    return hand_in_code(LONGER, 1, work, finish(mark_work(LONGER, 1, work)))


def test_the_later_of_a_pupils_codes_counts_whichever_comes_first():
    early = early_code()
    for pile in f"{early}\n{ANA}", f"{ANA}\n{early}":
        counted, other = taken(pile)
        assert (counted.code, other.code, other.trouble) == (ANA, early, "earlier")


def test_a_sheet_that_has_grown_repeats_nothing():
    first = taken(f"Ana {ANA}\nAna {ANA}\nBen DOT1-AAAA")
    again = taken(f"Ana {ANA}\nAna {ANA}\nBen DOT1-AAAA\nBen {BEN}", before=first)
    assert [entry.trouble for entry in again] == ["", "duplicate", "damaged", ""]


@pytest.mark.parametrize("separator", [",", "\t"])
def test_a_line_under_a_forms_sheet_changes_no_name(separator):
    ana, ben = (Simulated(seed).code(LONGER) for seed in (1, 2))
    sheet = f"Class,Your name,Code\nOak,Ana López,{ana}\nOak,Ben Ross,{ben}\n2 responses"
    assert read_pile(sheet.replace(",", separator)) == [("Ana López", ana), ("Ben Ross", ben)]


def test_an_answer_with_no_code_is_not_taken_for_the_headings():
    form = f"Timestamp,Name,Code\n1/2/26,Cleo Paz,I lost my code\n1/2/26,Ana López,{ANA}"
    assert read_pile(form) == [("Cleo Paz", ""), ("Ana López", ANA)]


def test_someone_elses_line_in_a_chat_takes_nobodys_work():
    chat = f"12/03/2026, 16:02 - Ana López: I lost it\n12/03/2026, 16:03 - Ben Ross: Hi miss {BEN}"
    assert read_pile(chat) == [("Ana López", ""), ("Ben Ross", BEN)]


@pytest.mark.parametrize("first", ["Ana", "ana l.", "Lopez Ana"])
def test_a_pupil_who_writes_their_name_another_way_is_the_same_pupil(first):
    counted, other = taken(f"{first} {early_code()}\nAna López {ANA}")
    assert (counted.code, other.trouble) == (ANA, "earlier")
    assert taken(f"Ana Ruiz {early_code()}\nAna López {ANA}")[1].trouble == "shared"
