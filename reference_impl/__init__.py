"""A reference evaluator for the Terraform language. Only the names in `__all__` are public."""

from typing import TYPE_CHECKING

from reference_impl.results import Diagnostic, EvaluationResult, Output, RunResult
from reference_impl.standalone import evaluate

__all__ = ["Diagnostic", "EvaluationResult", "Output", "RunResult", "evaluate", "run"]

if TYPE_CHECKING:
    from reference_impl.running import run
else:

    def __getattr__(name: str) -> object:
        """`run` is imported on first use, since it takes as long as all that `evaluate` needs."""
        if name != "run":
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        from reference_impl.running import run

        return run
