"""Writes a report as one HTML file that needs no network."""

import jinja2
import msgspec

from ck_advisor.report.document import Code, Document
from ck_advisor.report.plot import drawn


def as_html(document: Document) -> str:
    environment = jinja2.Environment(
        loader=jinja2.PackageLoader("ck_advisor.report", "page"),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters["kind"] = lambda block: type(block).__name__
    environment.filters["builtins"] = msgspec.to_builtins
    environment.filters["drawn"] = drawn
    environment.tests["code"] = lambda part: isinstance(part, Code)
    sections = [section for section in document.sections if section.blocks]
    return environment.get_template("report.html.jinja").render(title=document.title, sections=sections)
