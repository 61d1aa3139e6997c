"""Class lists, as teachers have them."""

# Each example is a whole file.
# ruff: noqa: E501

import pytest
from hypothesis import given
from hypothesis import strategies as st

from dothall import BadCode, load_roster
from dothall.importing.roster import read_roster

NAMES = ["Ana López", "Zoé O'Neil", "Jean-Luc Roux"]
LISTS = {
    "typed": "Ana López\nZoé O'Neil\nJean-Luc Roux",
    "untidy": "\n  Ana   López \r\n\r\nZoé\u00a0O'Neil\rJean-Luc Roux\n\n",
    "numbered": "1. Ana López\n2) Zoé O'Neil\n3 Jean-Luc Roux",
    "bullets": "- Ana López\n• Zoé O'Neil\n* Jean-Luc Roux",
    "a sentence": "Ana López, Zoé O'Neil and Jean-Luc Roux.",
    "semicolons": "Ana López; Zoé O'Neil; Jean-Luc Roux",
    "last first": "López, Ana\nO'Neil, Zoé\nRoux, Jean-Luc",
    "a space left out": "López, Ana\nO'Neil,Zoé\nRoux, Jean-Luc",
    "mixed": "López, Ana\nZoé O'Neil\nRoux, Jean-Luc",
    "last first, headed": "Name\nLópez, Ana\nO'Neil, Zoé\nRoux, Jean-Luc",
    "quoted": 'ID,Student Name,Grade\n7,"López, Ana",4\n8,"O\'Neil, Zoé",4\n9,"Roux, Jean-Luc",4',
    "titled": "Class 5B\n\nAna López\nZoé O'Neil\nJean-Luc Roux\nTotal: 3",
    "all quoted": '"Ana","López"\n"Zoé","O\'Neil"\n"Jean-Luc","Roux"',
    "pasted": "Ana\tLópez\nZoé\tO'Neil\nJean-Luc\tRoux",
    "pasted, with more": "1\tAna\tLópez\tF\ta@b.org\n2\tZoé\tO'Neil\tF\tz@b.org\n3\tJean-Luc\tRoux\tM\tj@b.org",
    "english": "Last Name,First Name,Email\nLópez,Ana,a@b.org\nO'Neil,Zoé,\nRoux,Jean-Luc,",
    "fields": "student_id,last_name,firstName\n1,López,Ana\n2,O'Neil,Zoé\n3,Roux,Jean-Luc",
    "with a parent": "Parent First Name,Surname,Forename\nEva,López,Ana\nTom,O'Neil,Zoé\nLuc,Roux,Jean-Luc",
    "spanish": "Nº;Apellidos;Nombre\n1;López;Ana\n2;O'Neil;Zoé\n3;Roux;Jean-Luc",
    "spanish, whole": "Alumno/a\nLópez, Ana\nO'Neil, Zoé\nRoux, Jean-Luc",
    "spanish, last first": "Apellidos y nombre\nLópez Ana\nO'Neil Zoé\nRoux Jean-Luc",
    "french": "sep=;\nListe des élèves;;\n;;\nNOM;Prénom;Né(e) le\nLópez;Ana;01/02/2016\nO'Neil;Zoé;\nRoux;Jean-Luc;",
    "french, in full": "Nom de l'élève;Prénom de l'élève\nLópez;Ana\nO'Neil;Zoé\nRoux;Jean-Luc",
    "side by side": "#\tName\t#\tName\n1\tAna López\t3\tJean-Luc Roux\n2\tZoé O'Neil\t\t",
    "two to a line": "Ana López, Zoé O'Neil\nJean-Luc Roux",
    "y": "Ana López, Zoé O'Neil y Jean-Luc Roux",
    "along a line": "1. Ana López 2. Zoé O'Neil 3. Jean-Luc Roux",
    "slashes": "Ana López / Zoé O'Neil / Jean-Luc Roux",
    "recipients": "Ana López <a@b.org>; Zoé O'Neil <z@b.org>; Jean-Luc Roux <j@b.org>",
    "in groups": "Mis alumnos\nGirls\nAna López\nZoé O'Neil\nTable 2\nJean-Luc Roux\nClass average",
    "onde": "Nom élève;Nom d'usage élève;Prénom élève;Prénom 2\nLópez;;Ana;Eva\nO'Neil;;Zoé;\nPetit;Roux;Jean-Luc;",
    "naissance": "Nom de naissance;Prénom 1\nLópez;Ana\nO'Neil;Zoé\nRoux;Jean-Luc",
    "explained": "Student Name (Last, First)\nLópez, Ana\nO'Neil, Zoé\nRoux, Jean-Luc",
    "preferred": "Preferred First Name,First Name,Last Name\n,Ana,López\nZoé,Zoéline,O'Neil\n,Jean-Luc,Roux",
    "at tables": "Red table\nAna López\nZoé O'Neil\nBlue table\nJean-Luc Roux",
    "with the teacher": "Nombre\nAna López\nZoé O'Neil\nJean-Luc Roux\nTutora: Carmen Ruiz",
    "numbered in columns": "1. Ana López     3. Jean-Luc Roux\n2. Zoé O'Neil",
    "from a PDF": "Ana López 12/03/2016 F\nZoé O'Neil 01/02/2016 F\nJean-Luc Roux 30/11/2015 M",
    "two pages": "First,Last\nAna,López\nZoé,O'Neil\nFirst,Last\nJean-Luc,Roux",
}  # fmt: skip


@pytest.mark.parametrize("text", LISTS.values(), ids=LISTS)
def test_a_list_is_read_in_every_encoding(text):
    assert load_roster(text) == NAMES
    for encoding in ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "cp1252", "mac_roman", "cp850"):
        assert load_roster(text.replace("•", "-").encode(encoding)) == NAMES


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("Nombre,Primer apellido,Segundo apellido\nAna,López,Gil", ["Ana López Gil"]),
        ("DUPONT Marie\nLE GALL Jean Luc\nde VILLE Zoé", ["Marie DUPONT", "Jean Luc LE GALL", "Zoé de VILLE"]),
        ("Nombre\t1º Apellido\t2º Apellido\nAna\tLópez\tGil", ["Ana López Gil"]),
        ("Apellido 1º;Apellido 2º;Nombre\nLópez;Gil;Ana", ["Ana López Gil"]),
        ("A. Paterno,A. Materno,Nombre(s)\nLópez,Gil,Ana", ["Ana López Gil"]),
        ("First Name\tLast Initial\nEmma\tB\nEmma\tK", ["Emma B", "Emma K"]),
        ("EL HADJ Ali\nRAJ Priya", ["Ali EL HADJ", "Priya RAJ"]),
        ("López Gil, José Luis\nRoss, Tom", ["José Luis López Gil", "Tom Ross"]),
        ("AJ Smith\nTJ Ross", ["AJ Smith", "TJ Ross"]),
        ("King, Martin, Jr.\nRoss, Tom", ["Martin King Jr.", "Tom Ross"]),
        ("Lucía, Hugo, Martín e Inés", ["Lucía", "Hugo", "Martín", "Inés"]),
        ("Apellidos y nombres\nGIL PAZ ANA MARIA\nDE LA CRUZ GIL JOSE LUIS", ["ANA MARIA GIL PAZ", "JOSE LUIS DE LA CRUZ GIL"]),
        ("Ana Gil\tDan Wu\nBen Ross\tEve Paz\nCleo Roux\t", ["Ana Gil", "Ben Ross", "Cleo Roux", "Dan Wu", "Eve Paz"]),
        ("Ana\nBen\nCleo", ["Ana", "Ben", "Cleo"]),
        ("Ana, Ben, Cleo,\nDan, Eve", ["Ana", "Ben", "Cleo", "Dan", "Eve"]),
        ("Ana, Ben,Cleo\nDan, Eve, Flo", ["Ana", "Ben", "Cleo", "Dan", "Eve", "Flo"]),
        ("Pupil 1\nPupil 2\nPupil 3", ["Pupil 1", "Pupil 2", "Pupil 3"]),
        ("=1+1\n<b>Ben</b>\n王芳\nمريم", ["=1+1", "<b>Ben</b>", "王芳", "مريم"]),
        ('Ana "Nita López\nBen Ross', ['Ana "Nita López', "Ben Ross"]),
        ("Child, Julia\nRoss, Tom", ["Julia Child", "Tom Ross"]),
        ("First name,Last name\nCher,\nTom,Ross", ["Cher", "Tom Ross"]),
    ],
)  # fmt: skip
def test_names_keep_their_letters(text, names):
    assert load_roster(text) == names


@pytest.mark.parametrize(
    ("text", "doubt"),
    [
        ("Ana\tLópez\nTom\tRoss", "Line 1 was read as Ana López. Is the first name first?"),
        ("Ana Ruiz\nDan Wu, IEP\nTom Ross", "Line 2 was read as IEP Dan Wu"),
        ("Ana Ruiz\nDan Wu\nOwls\nTom Ross", "Is line 3 a pupil?"),
        ("Ana, Ben\nCleo, Dan", "Line 1 was read as one pupil, Ben Ana"),
        ("Spring term\nRuiz, Ana\nWu, Dan\nRoss, Tom", "Is line 1 a pupil?"),
        ("Spring term\nRUIZ Ana\nWU Dan\nROSS Tom", "Is line 1 a pupil?"),
        ("Ana\nBen\nGirls:\nCleo", "Line 3 was left out"),
        ("Ana Ruiz\nDan Wu (EAL)", "Line 2 may have a note"),
        ("Ana Ruiz\nDan Wu - SEN", "Line 2 may have a note"),
        ("Mesa roja\nAna Ruiz\nTom Ross", "Is line 1 a pupil?"),
        ("Sam\nAna\nSam", "Sam is in the list 2 times"),
        ("Class 5B\nAna\nBen", "Line 1 was left out: “Class 5B”"),
        ("Name,Email\nAna,a@b.org\n,b@b.org", "Line 3 was left out"),
        ("Apellidos y nombre\nLópez Gil Ana", "Line 2 was read as Ana López Gil"),
        ("Ana\nJosÃ© Gil", "Line 2 may have lost an accent"),
    ],
)
def test_whatever_is_guessed_or_left_out_is_named(text, doubt):
    (said,) = read_roster(text).doubts
    assert said.startswith(doubt)


def test_a_plain_list_raises_no_doubt_and_a_guessed_order_can_be_turned():
    assert read_roster(LISTS["typed"]).doubts == read_roster(LISTS["english"]).doubts == []
    assert read_roster("López\tAna\nRoss\tTom", swapped=True).names == ["Ana López", "Tom Ross"]
    assert read_roster("Ana, López\nTom, Ross", swapped=True).names == ["Ana López", "Tom Ross"]
    assert read_roster(LISTS["last first, headed"], swapped=True).names == NAMES


@pytest.mark.parametrize(
    ("text", "why"),
    [
        ("", "no names"), ("Name\n", "no names"), ("1\n2\n3", "no names"), (None, "too long"),
        ("\n".join(f"Ana {chr(0x400 + n)}" for n in range(81)), "Line 81: a class has at most 80"),
        ("Ana\n" + "x" * 200, "Line 2 is not a name"), (b"PK\3\4...", "Save it as CSV"),
        ("Ana\tLópez\tEva\nTom\tRoss\tIan", "Line 1: which columns"),
        ("Curso\n4\n5", "Line 1: which columns"),
        ("First name,Famille\nAna,Ruiz", "Line 1: which columns"),
        ("Last Name, First Name\nKing, Jr., Martin", "Line 2 has more cells"),
        ("Email,Grade\na@b.org,4", "Line 1: which columns"),
        ("Name,Grade\nLópez,Ana,4", "Line 2 has more cells"),
    ],
    ids=lambda value: str(value)[:20],
)  # fmt: skip
def test_what_cannot_be_read_is_refused_by_its_line(text, why):
    with pytest.raises(BadCode, match=why):
        load_roster(text)


@given(
    st.binary()
    | st.text()
    | st.lists(st.sampled_from([*',;\t\n" 1', "Nom", "Ana", "first"])).map("".join)
)
def test_any_text_gives_names_or_bad_code(text):
    try:
        names = load_roster(text)
    except BadCode:
        return
    assert names
    assert all(name == name.strip() != "" for name in names)
