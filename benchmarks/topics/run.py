"""`reference_impl.run` against native Terraform, and how its time grows with a configuration."""

import os
from collections.abc import Callable, Iterator

from benchmarks.baselines import native_seconds, sample_configurations
from benchmarks.figures import Figure, scaled, seconds
from harness.targets.reference import ReferenceTarget
from reference_impl import run


def _chain_of_locals(size: int) -> dict[str, str]:
    chain = "".join(f"  l{n + 1} = local.l{n} + 1\n" for n in range(size))
    return {"main.tf": f'locals {{\n  l0 = 0\n{chain}}}\noutput "x" {{ value = local.l{size} }}\n'}


def _instances(size: int) -> dict[str, str]:
    resource = f'resource "terraform_data" "a" {{\n  count = {size}\n  input = count.index\n}}\n'
    return {"main.tf": resource + 'output "x" { value = terraform_data.a[*].output }\n'}


def _nested_modules(size: int) -> dict[str, str]:
    variable = 'variable "n" { default = 0 }\n'
    call = 'module "m" {\n  source = "./m"\n  n = var.n + 1\n}\noutput "x" { value = module.m.x }\n'
    files = {"m/" * level + "main.tf": variable + call for level in range(size)}
    return files | {"m/" * size + "main.tf": variable + 'output "x" { value = var.n }\n'}


_GROWING: dict[str, tuple[Callable[[int], dict[str, str]], int]] = {
    "locals in a chain": (_chain_of_locals, 500),
    "instances": (_instances, 500),
    "nested modules": (_nested_modules, 5),
}


def measure(scale: float) -> Iterator[Figure]:
    programs = sample_configurations(scale)
    ours = seconds(lambda: list(ReferenceTarget().observe(programs)), repeats=3)
    theirs = native_seconds(programs)
    basis = f"{ours:.2f} s on one core and {theirs:.1f} s on {os.cpu_count()}, for {len(programs)} cases"
    yield Figure("`run`, against native Terraform", theirs / ours, "times faster", basis, at_least=20)

    for name, (files_of, usual) in _GROWING.items():
        size = scaled(usual, scale)
        short, long = (_best_seconds(files_of(each)) for each in (size, 10 * size))
        basis = f"{short * 1000:.0f} ms for {size:,} and {long * 1000:.0f} ms for {10 * size:,}"
        yield Figure(f"`run` on ten times the {name}", long / short, "times as long", basis, at_most=13)


def _best_seconds(files: dict[str, str]) -> float:
    def once() -> None:
        assert run(files).status == "ok"

    return seconds(once, repeats=3)
