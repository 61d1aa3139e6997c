"""Class lists, as teachers have them."""

# Each example is a whole file.
# ruff: noqa: E501

import pytest
from hypothesis import given
from hypothesis import strategies as st

from dothall import BadCode, load_roster
from dothall.importing.grid import Role
from dothall.importing.roster import Roster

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
    "numbered in columns": "1. Ana López     2. Zoé O'Neil\n3. Jean-Luc Roux",
    "from a PDF": "Ana López 12/03/2016 F\nZoé O'Neil 01/02/2016 F\nJean-Luc Roux 30/11/2015 M",
    "two pages": "First,Last\nAna,López\nZoé,O'Neil\nFirst,Last\nJean-Luc,Roux",
}  # fmt: skip


@pytest.mark.parametrize("text", LISTS.values(), ids=LISTS)
def test_a_list_is_read_as_it_is_pasted_and_as_it_is_saved(text):
    assert load_roster(text) == NAMES
    for encoding in ("utf-8", "utf-8-sig", "utf-16", "utf-16-le"):
        assert load_roster(text.encode(encoding)) == NAMES


EXPORTS = {
    "gradebook": "Last Name,First Name,Email Address,Quiz\nDate,,,1/2/26\nPoints,,,10\nLopez,Ana,a@example.org,9\nRoss,Ben,b@example.org,8",
    "canvas": 'Student,ID\n"Lopez, Ana",1\n"Ross, Ben",2\n"Student, Test",3',
    "canvas, with points": 'Student,ID,Section,Quiz (12)\n    Points Possible,,,10\n"Lopez, Ana",1,5B,9\n"Ross, Ben",2,5B,8\n"Student, Test",3,5B,',
    "staff": "givenName,familyName,role\nAna,Lopez,student\nBen,Ross,student\nEva,Kim,teacher",
    "german": "Nachname;Vorname;Klasse\nLopez;Ana;5b\nRoss;Ben;5b",
    "german, plain": "Name;Vorname;Klasse\nLopez;Ana;5b\nRoss;Ben;5b",
    "attendance": "Full Name,User Action\nAna Lopez,Joined\nBen Ross,Joined\nAna Lopez,Left",
    "a row for each subject": "ID,Name,Subject\n1,Ana Lopez,Maths\n1,Ana Lopez,Art\n2,Ben Ross,Art",
    "yes or no": "First Name,Last Name,EAL,SEN,FSM\nAna,Lopez,Yes,No,No\nBen,Ross,No,No,No",
    "no headings": "Ana Lopez\talopez@school.org\tYear 5\nBen Ross\tbross@school.org\tYear 5",
    "a role and no headings": "Ana Lopez\tStudent\nBen Ross\tStudent",
    "outlook": "Lopez, Ana <a@example.org>; Ross, Ben <b@example.org>",
    "halves side by side": "First Name,Last Name,,First Name,Last Name\nAna,Lopez,,Ben,Ross",
    "a merged heading": "No,Name,,Class\n1,Ana,Lopez,5B\n2,Ben,Ross,5B",
    "a title with a number": "5B Maths\nPeriod 3\nAna Lopez\nBen Ross",
    "zoom": "Name (Original Name),Join Time\nAna Lopez,9:00\nBen Ross,9:01\nAna Lopez,9:20",
    "polish": "Nazwisko;Imię\nLopez;Ana\nRoss;Ben",
    "a sentence of two": "Ana Lopez and Ben Ross",
    "empty rows after it": "Name,Grade\nAna Lopez,4\nBen Ross,4" + "\n," * 65_000,
}  # fmt: skip


@pytest.mark.parametrize("text", EXPORTS.values(), ids=EXPORTS)
def test_a_schools_export_gives_its_pupils_alone(text):
    assert load_roster(text) == ["Ana Lopez", "Ben Ross"]


def school(classes="ABCD", size=30):
    rows = (f"Gil,Ana {chr(0x410 + n)},5º,{one}" for one in classes for n in range(size))
    return "\n".join(("Apellidos,Nombre,Curso,Grupo", *rows))


def test_a_class_that_is_written_once_for_several_rows_has_them_all():
    roster = Roster("Class,Name\n5A,Ana Gil\n,Ben Wu\n,Eva Paz\n5B,Dan Ito\n,Flo Roy")
    assert roster.classes == {"5A": 3, "5B": 2}


def test_a_whole_school_offers_its_classes():
    with pytest.raises(BadCode, match="Choose one of 5º A, 5º B, 5º C, 5º D"):
        load_roster(school())
    roster = Roster(school())
    roster.chosen_class = "5º B"
    roster.refresh()
    assert [line.row.line for line, _ in roster.pupils()] == [*range(32, 62)]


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
        (';;;\n2 élèves;Classe;Moyenne;\n"LOPEZ Ana";;;\n"ROSS Ben";;;', ["Ana LOPEZ", "Ben ROSS"]),
        ("García López, Ana María\nPérez Gil, José Luis", ["Ana María García López", "José Luis Pérez Gil"]),
        ("Ana, Ben and Cleo", ["Ana", "Ben", "Cleo"]),
        ("López, Ana", ["Ana López"]),
        ("Name,Teacher Email\nAna,t@example.org\nAna,t@example.org", ["Ana", "Ana"]),
        ("Table 1: Ana, Ben, Cleo\nTable 2: Dan, Eva, Fay", ["Ana", "Ben", "Cleo", "Dan", "Eva", "Fay"]),
        ("José Ortega y Gasset", ["José Ortega y Gasset"]),
        ("José Ortega y Gasset, Ana Gil y Ben Wu", ["José Ortega y Gasset", "Ana Gil", "Ben Wu"]),
        ("JP Ross\nKC Jones\nNG Mei\nWU Dan", ["JP Ross", "KC Jones", "Mei NG", "Dan WU"]),
        ("Ana Gil\nMartin King, Jr.", ["Ana Gil", "Martin King Jr."]),
        ("Gil, Ana (5B)\nWu, Dan (5B)", ["Ana (5B) Gil", "Dan (5B) Wu"]),
        ("Tom Boys\nAna Lista\nDate Masamune", ["Tom Boys", "Ana Lista", "Date Masamune"]),
        ("Name,Grade\nSam,4\nSam,5", ["Sam", "Sam"]),
        ("ID,Name\n1,Sam Wu\n2,Sam Wu", ["Sam Wu", "Sam Wu"]),
        ("Emma 1\nEmma 2\nTom Hoy\nPage Mesa\nFlo Register\nAnna List\nMs Ito", ["Emma 1", "Emma 2", "Tom Hoy", "Page Mesa", "Flo Register", "Anna List"]),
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
    ("text", "name", "remark", "ticked"),
    [
        ("Ana\nBen\nGirls:\nCleo", "Girls:", "Not a pupil?", False),
        ("Spring term\nName\nAna", "Spring term", "Not a pupil?", False),
        (EXPORTS["staff"], "Eva Kim", "An adult?", False),
        (EXPORTS["attendance"], "Ana Lopez", "A repeat", False),
        ("Ana Ruiz\nDan Wu (EAL)", "Dan Wu (EAL)", "A note here would be on the card.", True),
        ("Sam\nAna\nSam", "Sam", "Two with this name?", True),
    ],
)
def test_a_line_that_is_left_out_or_in_doubt_is_shown_with_the_reason(text, name, remark, ticked):
    remarked = {(line.name, line.remark, line.ticked) for line in Roster(text).lines if line.remark}
    assert remarked == {(name, remark, ticked)}


@pytest.mark.parametrize(
    ("text", "picks", "names"),
    [
        ("López\tAna\nRoss\tTom", {0: Role.LAST}, ["Ana López", "Tom Ross"]),
        ("Ana\tLópez\tEva\nTom\tRoss\tIan", {0: Role.FIRST, 1: Role.LAST}, ["Ana López", "Tom Ross"]),
        ("Name,Known as\nEva Gil,Evie", {1: Role.NAME}, ["Evie"]),
        ("First,Last\nEva,Gil", {1: None}, ["Eva"]),
        ("Gil Eva\nRoss Tom", {0: Role.LAST_FIRST}, ["Eva Gil", "Tom Ross"]),
        ("Ana Gil, Ben Wu\nEva Paz, Flo Roy", {1: Role.MORE}, ["Ana Gil", "Eva Paz", "Ben Wu", "Flo Roy"]),
    ],
)  # fmt: skip
def test_a_wrong_guess_is_mended_by_picking_columns(text, picks, names):
    roster = Roster(text)
    for column, role in picks.items():
        roster.pick(column, role)
    assert [name for _, name in roster.pupils()] == names


@pytest.mark.parametrize(
    ("text", "why"),
    [
        ("", "no names"), ("Name\n", "no names"), ("1\n2\n3", "no names"), (None, "too long"),
        ("\n".join(f"Ana {chr(0x400 + n)}" for n in range(81)), "Line 81: a class has at most 80"),
        ("Ana\n" + "x" * 200, "Line 2 is not a name"), (b"PK\3\4...", "damaged"),
        ("Ana\tLópez\tEva\nTom\tRoss\tIan", "Line 1: which columns"),
        ("Curso\n4\n5", "no names"),
        ("First name,Famille\nAna,Ruiz", "Line 2: which columns"),
        ("Last Name, First Name\nKing, Jr., Martin", "Line 2 has more cells"),
        ("Email,Grade\na@b.org,4", "Line 2: which columns"),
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
