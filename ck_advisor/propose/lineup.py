"""The proposers that the settings ask for."""

from collections.abc import Callable
from dataclasses import dataclass

from ck_advisor.compiler.executor import Executor
from ck_advisor.errors import InputError
from ck_advisor.events import Emit, Notice
from ck_advisor.propose.catalogue import chosen_rules
from ck_advisor.propose.model import mailbox
from ck_advisor.propose.model.prompt import Prompter
from ck_advisor.propose.model.proposer import ModelProposer
from ck_advisor.propose.model.server import Server
from ck_advisor.propose.model.tokens import TokenCounter
from ck_advisor.propose.protocol import Proposer
from ck_advisor.propose.rules.proposer import RuleProposer
from ck_advisor.settings import ModelSettings, SearchSettings
from ck_advisor.store.records import Usage
from ck_advisor.store.run_folder import RunFolder


@dataclass(frozen=True)
class Model:
    """`has_asked` tells whether an earlier run put a hotspot to it. `usage` is a server's, and grows."""

    proposer: Proposer
    settings: ModelSettings
    has_asked: Callable[[str], bool]
    usage: Usage | None = None
    is_asked_nothing_new: bool = False


Proposers = tuple[Proposer, Model | None]


def make_rules(settings: SearchSettings, emit: Emit) -> Proposer:
    rules = chosen_rules(settings.only, settings.skip) if settings.rules else []
    if not rules and not settings.model.is_wanted:
        cause = "--only and --skip leave no rule." if settings.rules else "--no-rules needs a model."
        raise InputError(cause, "Leave some rules in, or name a model with --model.")
    return RuleProposer(rules, lambda text: emit(Notice(text)))


def make_model(settings: ModelSettings, folder: RunFolder, executor: Executor, emit: Emit) -> Model | None:
    settings.check()
    if not settings.is_wanted:
        return None
    # Fetching the vocabulary is a request too, and only a named model allows any.
    counter = TokenCounter(settings.name or "", may_download=bool(settings.name) and not settings.dry_run)
    if counter.is_estimate:
        emit(Notice("Prompts are sized by an estimate of their tokens, without tiktoken's vocabulary."))
    prompter = Prompter(settings.prompts, counter, settings.context_tokens)
    if path := settings.answers or settings.export_prompts:
        box = mailbox.Mailbox(path, bool(settings.answers), prompter.digest, folder, emit)
        return Model(ModelProposer(mailbox.NAME, prompter, box), settings, box.has_asked, None, bool(settings.answers))

    from ck_advisor.propose.model.endpoint import Endpoint

    endpoint = Endpoint(settings.name or "", settings.base_url)
    if not settings.dry_run:
        endpoint.require_access()
    server = Server(endpoint, settings, prompter.digest, counter, folder, executor, emit)
    asked = {each.hotspot for each in folder.exchanges() if each.model == endpoint.model and each.round == 1}
    return Model(ModelProposer(endpoint.model, prompter, server), settings, asked.__contains__, server.usage)
