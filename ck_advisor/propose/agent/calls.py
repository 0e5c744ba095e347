"""The calls that a model can make. A docstring here is what the model is told."""

import inspect
from typing import Annotated, Any, get_args

import msgspec
from msgspec import Meta

MOST_LINES = 400


class _Call(msgspec.Struct, kw_only=True, forbid_unknown_fields=True):
    pass


class Hotspots(_Call):
    """Lists the costliest template families, with what is kept so far, and who asks for each. With `family`, gives
    that one's definitions, real arguments and lambdas."""

    family: str = ""
    pass_: Annotated[str, Meta(description="A source's pass, as listed. Default: the costliest.")] = msgspec.field(
        default="", name="pass"
    )
    limit: Annotated[int, Meta(ge=1, le=60)] = 20


class Read(_Call):
    """Reads a file of the project or of its include folders, with what is kept so far. A long reply is cut off."""

    path: Annotated[str, Meta(description="From the project's root, or absolute.")]
    first_line: Annotated[int, Meta(ge=1)] = 1
    lines: Annotated[int, Meta(ge=1, le=MOST_LINES)] = 120


class Search(_Call):
    """Finds the lines of the project's sources and headers that hold a text. It is no regular expression."""

    text: Annotated[str, Meta(min_length=1)]
    glob: Annotated[str, Meta(description="Only in paths that match.")] = ""


class Probe(_Call):
    """Asks the compiler what a type is, or what an integral constant's value is, in the untouched project. Give one
    of the two, with its namespaces."""

    type: str = ""
    value: str = ""
    pass_: str = msgspec.field(default="", name="pass")


class Replacement(_Call):
    path: str
    old: Annotated[
        str, Meta(description="Text that stands exactly once in the file, unless `everywhere`.", min_length=1)
    ]
    new: str
    everywhere: bool = False


class TryPatch(_Call):
    """Checks a change on top of what is kept, and keeps it if it behaves the same and saves work. Gives the saving,
    or the counterexample. Give either `patch` or `edits`."""

    patch: Annotated[str, Meta(description="A unified diff, with paths from the root.")] = ""
    edits: list[Replacement] = msgspec.field(default_factory=list)
    title: Annotated[str, Meta(description="A commit's subject.")] = ""
    reason: Annotated[str, Meta(description="Why it compiles faster, for the commit's message.")] = ""


class Undo(_Call):
    """Takes back the last change that you had kept."""


class Finish(_Call):
    """Ends the work. What is kept is then checked on more sources, timed, and written as patch files."""


Call = Hotspots | Read | Search | Probe | TryPatch | Undo | Finish
_BY_NAME = dict(
    zip(("hotspots", "read", "search", "probe", "try_patch", "undo", "finish"), get_args(Call), strict=True)
)


class BadCall(Exception):
    """Its text goes back to the model."""


def call_of(name: str, arguments: object) -> Call:
    """`arguments` is JSON text, or what that decodes to."""
    if name not in _BY_NAME:
        raise BadCall(f"there is no tool {name[:80]!r}; choose among {', '.join(_BY_NAME)}")
    try:
        given = msgspec.json.decode(arguments.strip() or "{}") if isinstance(arguments, str) else arguments
        call: Call = msgspec.convert({} if given is None else given, _BY_NAME[name], strict=False)
        msgspec.json.encode(call)  # refuses a lone surrogate
    except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
        raise BadCall(f"the arguments of {name} are wrong: {error}") from error
    return call


def described_calls() -> list[tuple[str, str, dict[str, Any]]]:
    """Each one's name, description and JSON schema. Some servers follow no reference, so there is none."""
    schemas = msgspec.json.schema_components(_BY_NAME.values())[1]
    schemas[TryPatch.__name__]["properties"]["edits"]["items"] = schemas[Replacement.__name__]
    for schema in schemas.values():
        del schema["title"]
        schema.pop("description", None)
    return [(n, " ".join(str(inspect.getdoc(k)).split()), schemas[k.__name__]) for n, k in _BY_NAME.items()]
