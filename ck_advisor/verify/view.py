"""A change as one pass sees it."""

from dataclasses import dataclass

from ck_advisor.compiler.jobs import Traced
from ck_advisor.compiler.units import Pass
from ck_advisor.verify.touched import Touched
from ck_advisor.verify.trial import Trial
from ck_advisor.verify.verdict import Failure, Gate


@dataclass(frozen=True)
class View:
    trial: Trial
    pass_: Pass
    touched: Touched
    traced: Traced

    def failure(self, family: str) -> Failure:
        return self.trial.failure(Gate.PROBES, self.pass_, [family])
