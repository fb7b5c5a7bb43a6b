"""A reference evaluator for the Terraform language. Only the names in `__all__` are public."""

from reference_impl.results import Diagnostic, EvaluationResult, Output, RunResult
from reference_impl.runtime.operation import run
from reference_impl.standalone import evaluate

__all__ = ["Diagnostic", "EvaluationResult", "Output", "RunResult", "evaluate", "run"]
