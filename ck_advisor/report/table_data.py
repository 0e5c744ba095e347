"""The tables of an analysis as programs see them: JSON, CSV and plain records."""

import csv
import io
from collections.abc import Sequence
from typing import Any, get_args, get_type_hints

import msgspec

from ck_advisor.store.json_text import as_json
from ck_advisor.traces.tables import Analysis, TemplateUse, Times

_FORMAT_VERSION = 1
# What makes a spreadsheet take a cell for a formula.
_FORMULA_STARTS = ("=", "+", "-", "@", "\t", "\r", "\n")


def columns_of(owner: Analysis | TemplateUse, table: str) -> dict[str, type]:
    """By their public names. An empty table has them too."""
    (row_type,) = get_args(get_type_hints(type(owner))[table])
    return {field.encode_name: field.type for field in msgspec.structs.fields(row_type)}


def records_of(owner: Analysis | TemplateUse, table: str) -> list[dict[str, Any]]:
    records: list[dict[str, Any]] = msgspec.to_builtins(getattr(owner, table))
    return records


def totals_of(analysis: Analysis) -> dict[str, int | None]:
    return {field: getattr(analysis, field) for field in ("traces", *Times.__struct_fields__, "wall_us")}


def analysis_json(analysis: Analysis, use: TemplateUse | None) -> bytes:
    fields = {"format_version": _FORMAT_VERSION, **totals_of(analysis), **msgspec.structs.asdict(analysis), "use": use}
    del fields["statistics"]
    return as_json(fields)


def table_csv(columns: Sequence[str], records: Sequence[dict[str, Any]]) -> str:
    text = io.StringIO()
    writer = csv.writer(text)
    writer.writerow(columns)
    writer.writerows([_as_text(record[column]) for column in columns] for record in records)
    return text.getvalue()


def _as_text(value: Any) -> Any:
    is_formula = isinstance(value, str) and value.lstrip(" ").startswith(_FORMULA_STARTS)
    return f"'{value}" if is_formula else value
