"""A reference evaluator for the Terraform language. Only the names in `__all__` are public."""

from reference_impl.results import Diagnostic, Output, RunResult
from reference_impl.runtime.operation import run

__all__ = ["Diagnostic", "Output", "RunResult", "run"]
