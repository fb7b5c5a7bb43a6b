"""Large configurations finish, and endless ones are refused. The step budget would stop quadratic work."""

import pytest

from reference_impl import run

MANY = 5_000


def value_of(files):
    result = run(files)
    assert result.status == "ok", result
    return result.outputs["x"].value


def test_a_long_chain_of_locals_declared_backwards():
    chain = "".join(f"  l{n} = local.l{n - 1} + 1\n" for n in range(MANY, 0, -1))

    assert (
        value_of({"main.tf": f'locals {{\n{chain}  l0 = 0\n}}\noutput "x" {{ value = local.l{MANY} }}'})
        == MANY
    )


def test_a_long_cycle_is_one_error():
    ring = "".join(f"  l{n} = local.l{(n + 1) % MANY}\n" for n in range(MANY))

    assert [each.summary for each in run({"main.tf": f"locals {{\n{ring}}}"}).diagnostics] == ["Cycle"]


def test_many_instances_each_index_many_others():
    config = f"""
    resource "terraform_data" "a" {{
      count = {MANY}
      input = count.index
    }}
    resource "terraform_data" "b" {{
      count = length(terraform_data.a)
      input = terraform_data.a[count.index].output
    }}
    output "x" {{ value = sum(terraform_data.b[*].output) }}
    """

    assert value_of({"main.tf": config}) == sum(range(MANY))


def test_many_module_instances_each_index_many_others():
    calls = "".join(
        f'module "{name}" {{\n  source = "./m"\n  count = {MANY}\n  n = {argument}\n}}\n'
        for name, argument in [("a", "count.index"), ("b", "module.a[count.index].n")]
    )
    files = {
        "main.tf": calls + 'output "x" { value = sum(module.b[*].n) }',
        "m/main.tf": 'variable "n" {}\noutput "n" { value = var.n }',
    }

    assert value_of(files) == sum(range(MANY))


def test_deeply_nested_modules():
    depth = 50
    call = 'module "m" {\n  source = "./m"\n  n = var.n + 1\n}\noutput "x" { value = module.m.x }\n'
    files = {"m/" * level + "main.tf": 'variable "n" { default = 0 }\n' + call for level in range(depth)}
    files["m/" * depth + "main.tf"] = 'variable "n" {}\noutput "x" { value = var.n }'

    assert value_of(files) == depth


def fanning_out(block):
    files = {f"{level}/main.tf": block.replace("NEXT", f"../{level + 1}") for level in range(30)}
    return {**files, "30/main.tf": "", "main.tf": block.replace("NEXT", "./0")}


@pytest.mark.parametrize(
    "files",
    [
        {"main.tf": 'resource "terraform_data" "a" { count = 1e15 }'},
        fanning_out('module "m" {\n  source = "NEXT"\n  count = 1000\n}'),
        {
            "main.tf": "locals {\nl0 = 0\n"
            + "".join(f"l{n + 1} = [local.l{n}, local.l{n}]\n" for n in range(60))
            + "}"
        },
    ],
    ids=["instances", "nested counts", "doubling locals"],
)
def test_endless_work_is_refused_with_a_reason(files):
    result = run(files)

    assert result.status == "exhausted"
    assert "more than" in result.reason
