"""The proposers that the settings ask for."""

from ck_advisor.errors import InputError
from ck_advisor.events import Emit, Notice
from ck_advisor.propose.agent.loop import ToolLoop
from ck_advisor.propose.catalogue import chosen_rules
from ck_advisor.propose.kernel_bodies import KERNEL_BODY, KernelBodies
from ck_advisor.propose.model import mailbox
from ck_advisor.propose.model.endpoint import Endpoint
from ck_advisor.propose.model.prompt import Prompter
from ck_advisor.propose.model.proposer import Model, ModelProposer
from ck_advisor.propose.model.rewriter import ModelRewriter
from ck_advisor.propose.model.server import Server
from ck_advisor.propose.model.tokens import TokenCounter
from ck_advisor.propose.rules.proposer import RuleProposer, RuleRewriter
from ck_advisor.propose.rules.rule import Rule
from ck_advisor.session.tools import Proposer
from ck_advisor.settings import ModelSettings, SearchSettings
from ck_advisor.store.run_folder import RunFolder


def rule_proposers(settings: SearchSettings, has_model: bool, emit: Emit) -> list[Proposer]:
    """The largest and cheapest gain comes first."""
    listed = chosen_rules(settings.only, settings.skip) if settings.rules else []
    if not listed and not has_model:
        cause = "--only and --skip leave no rule." if settings.rules else "--no-rules needs a model."
        raise InputError(cause, "Leave some rules in, or name a model with --model.")
    proposers: list[Proposer] = [KernelBodies(settings.budget)] if KERNEL_BODY in listed else []
    if rules := [each for each in listed if isinstance(each, Rule)]:
        proposers.append(RuleProposer(RuleRewriter(rules, lambda text: emit(Notice(text)), settings.only)))
    return proposers


def model_proposer(model: Model) -> ModelProposer | ToolLoop:
    by_prompts = ModelProposer(model)
    if model.server and model.settings.uses_tools:
        return ToolLoop(model.server, model.rewriter.prompter, model.settings, by_prompts)
    return by_prompts


def make_model(settings: ModelSettings, folder: RunFolder, emit: Emit) -> Model | None:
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
        return Model(ModelRewriter(mailbox.NAME, prompter, box), settings, box.has_asked, None, bool(settings.answers))

    endpoint = Endpoint(settings.name or "", settings.base_url)
    if not settings.dry_run:
        endpoint.require_access()
    server = Server(endpoint, settings, prompter.digest, counter, folder, emit)
    asked = {each.hotspot for each in folder.exchanges() if each.model == endpoint.model and each.round == 1}
    return Model(ModelRewriter(endpoint.model, prompter, server), settings, asked.__contains__, server)
