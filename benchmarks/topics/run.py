"""`reference_impl.run` against native Terraform, and how its time grows with a configuration."""

from collections.abc import Callable, Iterator

from benchmarks.baselines import native_seconds, sample_configurations
from benchmarks.figures import Figure, Workload, seconds
from harness.processors import usable_cpus
from harness.targets.reference import ReferenceTarget
from reference_impl import run

_RULE = {"nesting_mode": "set", "block": {"attributes": {"port": {"type": "number", "required": True}}}}
_FIREWALL = {"version": 0, "block": {"block_types": {"rule": _RULE}}}
_PROVIDERS = {"hashicorp/demo": {"schema": {"resource_schemas": {"demo_firewall": _FIREWALL}}}}


def _chain_of_locals(size: int) -> dict[str, str]:
    chain = "".join(f"  l{n + 1} = local.l{n} + 1\n" for n in range(size))
    return {"main.tf": f'locals {{\n  l0 = 0\n{chain}}}\noutput "x" {{ value = local.l{size} }}\n'}


def _instances(size: int) -> dict[str, str]:
    resource = f'resource "terraform_data" "a" {{\n  count = {size}\n  input = count.index\n}}\n'
    return {"main.tf": resource + 'output "x" { value = terraform_data.a[*].output }\n'}


def _nested_blocks(size: int) -> dict[str, str]:
    # `range` gives at most 1,024 numbers.
    rules = f'dynamic "rule" {{\n for_each = {list(range(size))}\n content {{ port = rule.value }}\n}}'
    return {"main.tf": f'resource "demo_firewall" "a" {{\n{rules}\n}}\n'}


def _module_instances(size: int) -> dict[str, str]:
    call = f'module "m" {{\n  source = "./m"\n  count = {size}\n  n = count.index\n}}\n'
    module = 'variable "n" {}\nresource "terraform_data" "a" { input = var.n }\n'
    return {
        "main.tf": call + 'output "x" { value = module.m[*].x }\n',
        "m/main.tf": module + 'output "x" { value = terraform_data.a.output }\n',
    }


def _nested_modules(size: int) -> dict[str, str]:
    variable = 'variable "n" { default = 0 }\n'
    call = 'module "m" {\n  source = "./m"\n  n = var.n + 1\n}\noutput "x" { value = module.m.x }\n'
    files = {"m/" * level + "main.tf": variable + call for level in range(size)}
    return files | {"m/" * size + "main.tf": variable + 'output "x" { value = var.n }\n'}


_GROWING: dict[str, tuple[Callable[[int], dict[str, str]], int]] = {
    "locals in a chain": (_chain_of_locals, 500),
    "instances": (_instances, 2000),
    "nested blocks": (_nested_blocks, 1000),
    "module instances": (_module_instances, 500),
    "nested modules": (_nested_modules, 5),
}


def measure(workload: Workload) -> Iterator[Figure]:
    programs = sample_configurations(workload)
    ours = seconds(lambda: list(ReferenceTarget().observe(programs)), repeats=3)
    theirs = native_seconds(programs)
    basis = f"{ours:.2f} s on one core and {theirs:.1f} s on {usable_cpus()}, for {len(programs)} cases"
    yield Figure("`run`, against native Terraform", theirs / ours, "times faster", basis, at_least=20)

    for name, (files_of, usual) in _GROWING.items():
        size = workload.scaled(usual)
        short, long = (_best_seconds(files_of(each)) for each in (size, 10 * size))
        basis = f"{short * 1000:.0f} ms for {size:,} and {long * 1000:.0f} ms for {10 * size:,}"
        yield Figure(f"`run` on ten times the {name}", long / short, "times as long", basis, at_most=12)


def _best_seconds(files: dict[str, str]) -> float:
    def once() -> None:
        assert run(files, providers=_PROVIDERS).status == "ok"

    return seconds(once, repeats=3)
