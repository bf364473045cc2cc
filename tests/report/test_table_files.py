import re

from bs4 import BeautifulSoup
from hypothesis import example, given
from hypothesis import strategies as st
from markdown_it import MarkdownIt

from tests.support.records import pairs, write_run
from webwarden.report.table_files import latex_tables, markdown_tables
from webwarden.report.tables import Cell, Table

TEXTS = st.text("ab \n\\|*_`[]()<>&#!~:/.{}%$^@", max_size=12)


def table_of(text):
    return Table("Title", ["Run", "Rate"], [[Cell(text), Cell("5.0%", "1.0–9.0")]])


@given(TEXTS)
@example("[a](http://a.example) www.a.example <b>a</b> a@a.example &amp;")
def test_a_markdown_cell_reads_back_as_its_text(text):
    page = BeautifulSoup(MarkdownIt("gfm-like").render(markdown_tables([table_of(text)])), "html.parser")
    assert [cell.text for cell in page("td")] == [text.replace("\n", " ").strip(), "5.0% (1.0–9.0)"]
    assert not page.select("td *")


@given(TEXTS)
def test_a_latex_cell_holds_no_command_of_its_own(text):
    row = latex_tables([table_of(text)]).split("\\midrule\n")[1].splitlines()[0]
    cell = row.removesuffix(r" & 5.0\% {\scriptsize (1.0--9.0)} \\")
    assert re.fullmatch(r"(\\[&%$#_{}]|\\text[a-z]+\{\}|\{[][*]\}|[ab ()`!:/.@])*", cell)


def test_report_writes_latex_for_one_run_and_for_several(webwarden, tmp_path):
    old = write_run(tmp_path / "old", pairs(("completed", "completed")), model="openai/a_b")
    new = write_run(tmp_path / "new", pairs(("completed", "refused-late")))
    file = tmp_path / "tables.tex"
    assert webwarden("report", old, "--latex", file)[0] == 0
    assert r"Harmful TCR & harmful tasks completed & 100.0\% & 20.7--100.0 & 1 \\" in file.read_text()
    assert webwarden("report", old, new, "--latex", file)[0] == 0
    assert r"\caption{Differences from openai/a\_b." in file.read_text()
