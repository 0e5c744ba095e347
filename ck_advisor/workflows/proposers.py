"""The proposers that the settings ask for."""

import time

from ck_advisor.compiler.executor import Executor
from ck_advisor.errors import InputError, Stopped
from ck_advisor.propose.catalogue import chosen_rules
from ck_advisor.propose.model.prompt import Prompt
from ck_advisor.propose.model.proposer import ModelProposer
from ck_advisor.propose.protocol import Proposer
from ck_advisor.propose.rules.proposer import RuleProposer
from ck_advisor.settings import SearchSettings
from ck_advisor.store.run_folder import RunFolder
from ck_advisor.workflows.events import Emit, Notice


def make_proposers(settings: SearchSettings, folder: RunFolder, executor: Executor, emit: Emit) -> list[Proposer]:
    if not settings.model and (settings.base_url or not settings.rules):
        flag = "--base-url" if settings.rules else "--no-rules"
        raise InputError(f"{flag} needs a model.", f"Name one with --model, or leave {flag} out.")
    rules = chosen_rules(settings.only, settings.skip)
    if not rules and not settings.model:
        raise InputError("--only and --skip leave no rule.", "Skip fewer; `ck-advisor rules` lists them.")
    proposers: list[Proposer] = (
        [RuleProposer(rules, settings.portable, lambda text: emit(Notice(text)))] if settings.rules else []
    )
    if settings.model:
        from ck_advisor.propose.model.endpoint import Endpoint

        endpoint = Endpoint(settings.model, settings.base_url)

        def complete(prompt: Prompt) -> str:
            """A run that is started again asks nothing twice."""
            text = f"{prompt.system}\n\n{prompt.user}"
            if (reply := folder.reply_to(endpoint.model, text)) is None:
                if (seconds := executor.deadline - time.monotonic()) <= 0:
                    raise Stopped
                reply = endpoint.complete(prompt, seconds)
                folder.add_exchange(endpoint.model, text, reply)
            return reply

        proposers.append(ModelProposer(settings.model, complete))
    return proposers
