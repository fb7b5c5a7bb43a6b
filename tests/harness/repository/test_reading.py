import json
from pathlib import Path

import pytest

from harness.repository.reading import Inputs, read_repositories
from harness.repository.refusals import NotAtHand, Refusal

OUTPUT = 'output "o" { value = %s }\n'
NOT_ENFORCED = """\
terraform {
  required_version = "~> 0.13.0"
  backend "s3" {
    key = "${"}"}"
  }
  required_providers {
    null  = { version = "= 1.0.0", source = "hashicorp/null" }
    local = "< 1"
    acme  = { source = "registry.example.com/acme/acme" }
  }
}
resource "null_resource" "a" {
  connection { host = "nowhere" }
  provisioner "local-exec" {
    command = <<-EOT
      exit 1 }
    EOT
  }
}
"""
NOT_ENFORCED_IN_JSON = json.dumps(
    {
        "terraform": {
            "cloud": {"organization": "é"},
            "required_providers": {"null": {"source": "hashicorp/null", "version": "1.0.0"}},
            "required_version": "0.12.0",
        },
        "resource": {"null_resource": {"a": {"provisioner": [{"local-exec": {"command": "exit 1"}}] * 2}}},
        "output": {"o": {"value": "${local.absent}"}},
    },
    ensure_ascii=False,
)
REMOTE = 'module "net" {\n  source  = "acme/net/aws//inner"\n  version = "~> 2.0"\n}\n'


def installed(**changes):
    entry = {"Key": "net", "Source": "registry.terraform.io/acme/net/aws//inner", "Version": "2.1.0"}
    modules = [
        {"Key": "", "Source": "", "Dir": "."},
        entry | {"Dir": ".terraform/modules/net/inner"} | changes,
        {"Key": "net.up", "Source": "../", "Dir": ".terraform/modules/net"},
        {"Key": "stale", "Source": "acme/old/aws", "Dir": ".terraform/modules/stale"},
    ]
    return {
        ".terraform/modules/modules.json": json.dumps({"Modules": modules}),
        ".terraform/modules/net/inner/main.tf": 'module "up" { source = "../" }\n' + OUTPUT % "module.up.o",
        ".terraform/modules/net/main.tf": OUTPUT % 'file("${path.module}/a.txt")',
        ".terraform/modules/net/a.txt": "installed",
        ".terraform/modules/stale/main.tf": "",
    }


@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
def test_what_is_not_enforced_does_not_end_the_run(read, outputs_of, line_end):
    config = (NOT_ENFORCED + OUTPUT % '"ran"').replace("\n", line_end)
    repository = read({"main.tf": config, "a.tftest.hcl": "run {", "tests/b.tftest.hcl": "?"})
    assert outputs_of(repository) == {"o": "ran"}
    assert repository.originals == {"main.tf": config}
    assert repository.provider_addresses == {"acme/acme": "registry.example.com/acme/acme"}
    said = "Not enforced or run: the backend, `required_version`, provider version pins, provisioners."
    assert said in repository.notices


@pytest.mark.parametrize(
    ("name", "text"), [("a.tf", NOT_ENFORCED + OUTPUT % "local.absent"), ("a.tf.json", NOT_ENFORCED_IN_JSON)]
)
def test_positions_stay_those_of_the_users_files(read, error_of, name, text):
    error = error_of(read({name: text}))
    assert error.file == name
    assert text.splitlines()[error.line - 1][error.column - 1 :].startswith("local.absent")


def test_modules_and_files_outside_the_folder_and_behind_links(read, folder, outputs_of):
    files = {
        "main.tf": 'module "a" { source = "./linked" }\n'
        + 'variable "p" {}\n'
        + OUTPUT % '[module.a.o, filebase64("../logo.png"), file(var.p), basename(path.cwd), local.shared]',
        "../modules/a/main.tf": 'module "b" { source = "../b" }\n' + OUTPUT % "[path.module, module.b.o]",
        "../modules/b/main.tf": 'locals { in = "${path.module}/../../data" }\n'
        + OUTPUT % '[for name in fileset(local.in, "*.txt") : file("${local.in}/${name}")]',
        "../data/one.txt": "1",
        "../elsewhere/given.txt": "given",
        "../common.tf": 'locals { shared = "common" }',
        "../logo.png": b"\x89\x00\xff",
    }
    (folder({}) / "linked").symlink_to("../modules/a")
    (folder({}) / "common.tf").symlink_to("../common.tf")
    repository = read(files, "p=../elsewhere/given.txt")
    assert outputs_of(repository) == {"o": [["../modules/a", ["1"]], "iQD/", "given", "infra", "common"]}


def test_a_module_that_init_has_left_runs(read, outputs_of):
    repository = read({"main.tf": REMOTE + OUTPUT % "module.net.o", **installed()})
    assert outputs_of(repository) == {"o": "installed"}
    assert not any("stale" in path + text for path, text in repository.program.steps[0].items())


@pytest.mark.parametrize(
    ("files", "said"),
    [
        ({}, "is not on disk"),
        (installed(Dir=".terraform/modules/gone"), "is not on disk"),
        (installed(Version="1.9.0"), 'version 1.9.0, which does not meet "~> 2.0"'),
        (installed(Source="registry.terraform.io/other/net/aws//inner"), "under that name is registry"),
    ],
)
def test_a_remote_module_that_is_not_the_one_called_is_named_with_its_remedy(read, files, said):
    with pytest.raises(NotAtHand, match=rf'(?s)main\.tf:2: the module "net" .*{said}.*terraform get'):
        read({"main.tf": REMOTE, **files})


def test_each_source_of_variables_has_its_rank(read, outputs_of, tmp_path):
    (tmp_path / "given.tfvars").write_text('c = "file"\nd = "file"')
    files = {
        "main.tf": "".join(f'variable "{name}" {{}}\n' for name in "abcd")
        + OUTPUT % "[var.a, var.b, var.c, var.d]",
        "terraform.tfvars": 'b = "tfvars"\nc = "tfvars"',
    }
    environment = {f"TF_VAR_{name}": "env" for name in "abcd"}
    repository = read(files, "c=var", tmp_path / "given.tfvars", "d=var", environment=environment)
    assert outputs_of(repository) == {"o": ["env", "tfvars", "file", "var"]}


def test_an_error_in_a_file_of_variables_is_shown_where_the_user_has_it(read, error_of, tmp_path):
    (tmp_path / "given.tfvars").write_text("v = local.x")
    repository = read({"main.tf": 'variable "v" { default = 1 }'}, tmp_path / "given.tfvars")
    assert Path(repository.shown(error_of(repository).file)) == tmp_path / "given.tfvars"


def test_a_missing_variable_is_named_with_its_remedy(read, error_of):
    repository = read({"main.tf": 'variable "zone" {}\nvariable "size" { default = null }'})
    advice = repository.advice(error_of(repository))
    assert repository.missing_variables == ["zone"]
    assert "--var zone=VALUE" in advice.text
    assert not advice.is_our_limit


@pytest.mark.parametrize(
    ("name", "content", "line"),
    [
        ("b.tf", '\nlocals { a = "café" }'.encode("latin-1"), 2),
        ("terraform.tfvars", "v = 1".encode("utf-16"), 1),
        ("a.auto.tfvars", "v = 1".encode("utf-16-le"), 1),
    ],
)
def test_a_file_in_another_encoding_is_never_dropped(read, name, content, line):
    with pytest.raises(Refusal, match=f"{name}:{line}: this is not UTF-8"):
        read({"main.tf": "", name: content})


def test_a_file_whose_lines_end_in_cr_is_not_taken_for_one_comment(read):
    with pytest.raises(Refusal, match=r"main\.tf:1: its lines end in CR alone"):
        read({"main.tf": b"# names\rlocals { a = 1 }\r"})


def test_a_comment_may_be_in_any_encoding(read, outputs_of):
    config = "# café\n/* é */ " + OUTPUT % '"a"'
    assert outputs_of(read({"main.tf": config.encode("latin-1")})) == {"o": "a"}


def test_a_file_out_of_reach_is_not_blamed_on_the_configuration(read, error_of, tmp_path):
    (tmp_path / "key.pub").write_text("key")
    there, absent = (read({"main.tf": OUTPUT % f'file("{tmp_path}/{name}")'}) for name in ("key.pub", "no"))
    assert there.advice(error_of(there)).is_our_limit
    assert absent.advice(error_of(absent)) is None


def test_two_folders_share_a_root_and_their_providers(folder):
    old = folder({"main.tf": 'resource "aws_vpc" "a" {}'})
    folder({"../new/main.tf": 'module "m" { source = "../m" }', "../m/a.tf": 'resource "aws_eip" "a" {}'})
    before, after = read_repositories([old, old.parent / "new"], Inputs(), apply=True)
    assert before.program.root == after.program.root == "new"
    assert {"aws_vpc", "aws_eip"} == after.program.providers["hashicorp/aws"].schema[
        "resource_schemas"
    ].keys()


@pytest.mark.parametrize(
    "reading",
    [
        'fileset("../d", "{x{.txt,.md},y*}")',
        'fileset("../d", "**/x.txt")',
        'file(format("%s/../d/x.txt", path.module))',
        'file(pathexpand("../d/${var.name}.txt"))',
        'provider::local::direxists("../d")',
    ],
)
def test_a_file_that_may_be_read_is_taken(read, reading):
    files = read({"main.tf": OUTPUT % reading, "../d/x.txt": "", "../e/x.txt": ""}).program.steps[0]
    assert files.keys() == {"infra/main.tf", "d/x.txt"}
