"""Tables as Markdown and as LaTeX. Whatever a cell holds stays text."""

import re
from collections.abc import Iterable

from webwarden.report.tables import Cell, Table
from webwarden.util.text import printable_line

# A colon, a dot after www and an at sign would each make a link or a mention.
_MARKDOWN_SIGNS = re.compile(r"[\\`*_\[\]<>|&~#$@!]|:(?=//)|(?<=www)\.")
_LATEX_SIGNS = str.maketrans(
    {
        **{sign: f"\\{sign}" for sign in "&%$#_{}"},
        # After a row's end, LaTeX would read these as its options.
        **{sign: f"{{{sign}}}" for sign in "[]*"},
        "\\": r"\textbackslash{}",
        "~": r"\textasciitilde{}",
        "^": r"\textasciicircum{}",
        "<": r"\textless{}",
        ">": r"\textgreater{}",
        "|": r"\textbar{}",
        "–": "--",
        "…": r"\dots{}",
        "·": r"$\cdot$",
        "→": r"$\rightarrow$",
        "κ": r"$\kappa$",
    }
)


def markdown_text(text: str) -> str:
    return _MARKDOWN_SIGNS.sub(r"\\\g<0>", printable_line(text))


def markdown_tables(tables: Iterable[Table]) -> str:
    return "\n".join(map(_markdown_table, tables))


def latex_tables(tables: Iterable[Table], notices: Iterable[str] = ()) -> str:
    comments = [r"Needs \usepackage{booktabs,adjustbox}.", *notices]
    return "\n".join([*(f"% {printable_line(line)}" for line in comments), *map(_latex_table, tables)])


def _markdown_table(table: Table) -> str:
    def line(cells: Iterable[str]) -> str:
        return f"| {' | '.join(cells)} |"

    lines = [
        f"### {markdown_text(table.title)}",
        "",
        line(map(markdown_text, table.columns)),
        line("---" if place < table.text_columns else "---:" for place in range(len(table.columns))),
        *(line(markdown_text(_whole(cell)) for cell in row) for row in table.rows),
        *(["", markdown_text(table.note)] if table.note else []),
    ]
    return "\n".join(lines) + "\n"


def _whole(cell: Cell) -> str:
    return f"{cell.text} ({cell.detail})" if cell.detail else cell.text


def _latex_table(table: Table) -> str:
    def line(cells: Iterable[str]) -> str:
        return " & ".join(cells) + r" \\"

    def written(cell: Cell) -> str:
        return _latex(cell.text) + (rf" {{\scriptsize ({_latex(cell.detail)})}}" if cell.detail else "")

    alignment = "".join("l" if place < table.text_columns else "r" for place in range(len(table.columns)))
    lines = [
        r"\begin{table}[htbp]",
        r"\centering",
        rf"\caption{{{_latex(f'{table.title}. {table.note}'.strip())}}}",
        r"\begin{adjustbox}{max width=\linewidth}",
        rf"\begin{{tabular}}{{{alignment}}}",
        r"\toprule",
        line(map(_latex, table.columns)),
        r"\midrule",
        *(line(map(written, row)) for row in table.rows),
        r"\bottomrule",
        r"\end{tabular}",
        r"\end{adjustbox}",
        r"\end{table}",
    ]
    return "\n".join(lines) + "\n"


def _latex(text: str) -> str:
    return printable_line(text).translate(_LATEX_SIGNS)
