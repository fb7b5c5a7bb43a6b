import pytest
from click.testing import CliRunner

from harness.casefile.loader import parse_cases
from harness.cli import main

READING = 'output "o" { value = %s }\n'


def invoke(*arguments):
    return CliRunner().invoke(main, ["import", *map(str, arguments)])


def imported(*arguments):
    result = invoke(*arguments)
    assert result.exit_code == 0, result.stderr
    (case,) = parse_cases(result.stdout_bytes.decode(), "c.yaml")
    return case.program.steps[0], result.stderr


def test_a_file_with_crlf_keeps_its_bytes_and_its_lines(folder):
    text = ' # é\r\nlocals {\r\n\r\n  a = "\\n"\r\n\tb = 1 \r\n}\r\n---\r\n' * 4
    directory = folder({"main.tf": text})
    assert imported(directory)[0] == {"main.tf": text}
    assert max(map(len, invoke(directory).stdout.splitlines())) < 40


def test_it_takes_what_terraform_reads_and_nothing_else(folder):
    wanted = {
        "main.tf": 'module "a" { source = "./modules/a" }\n' + READING % 'fileset(path.module, "data/*.csv")',
        "terraform.tfvars": "",
        "x.auto.tfvars.json": "{}",
        "data/one.csv": "1",
        "modules/a/main.tf.json": '{"module": {"b": {"source": "../b"}}}',
        "modules/b/main.tf": READING % 'templatefile("${path.module}/t/${"x"}.tpl", {})',
        "modules/b/t/x.tpl": '${file("nested.txt")}',
        "nested.txt": "n",
    }
    others = ["README.md", "dev.tfvars", "examples/main.tf", "data/two.txt"]
    files, notes = imported(folder(wanted | dict.fromkeys(others, "x")))
    assert files == wanted
    assert all(name in notes for name in others)


def test_a_computed_path_takes_no_state_and_nothing_hidden(folder):
    wanted = {"main.tf": READING % "file(local.p)", "any.txt": "x"}
    never = [
        "terraform.tfstate",
        "terraform.tfstate.backup",
        "terraform.tfstate.d/a/b",
        ".terraform/m/main.tf",
    ]
    never += [".terraform.lock.hcl", ".git/HEAD", ".hg/x", ".env", "prod.tfvars"]
    assert imported(folder(wanted | dict.fromkeys(never, "x")))[0] == wanted


@pytest.mark.parametrize(
    "text",
    [
        "",
        "\n\n",
        "a\r\nb\r\n",
        "\ufeffa\n",
        "a  \n\tb",
        "  a\nb\n\n",
        "日本語 é e\u0301 😀\x1b\x85\u2028",
        "null",
        "1.0",
    ],
)
def test_files_survive_byte_for_byte(folder, text):
    wanted = {
        "main.tf": READING % "file(local.p)" + text,
        "имя: #1.txt": text,
        "long": "x" * 50 + "\n" + text,
    }
    assert imported(folder(wanted))[0] == wanted


def test_variables_keep_the_order_of_the_command_line(folder, tmp_path, monkeypatch):
    root = folder({"main.tf": 'variable "v" {}', "b.tfvars": "v = 2"})
    (tmp_path / "a.json").write_text('{"v": 3}')
    monkeypatch.setenv("TF_VAR_v", "1")
    monkeypatch.setenv("TF_VAR_token_of_another", "secret")
    result = invoke(root, "--var-file", "b.tfvars", "--var", "v=a=b", "--var-file", tmp_path / "a.json")
    (case,) = parse_cases(result.stdout, "c.yaml")
    invocation = case.program.invocation(0)
    assert invocation.args == ("-var-file=b.tfvars", "-var=v=a=b", "-var-file=.var-files/1-a.json")
    assert invocation.env == {"TF_VAR_v": "1"}
    assert case.program.steps[0][".var-files/1-a.json"] == '{"v": 3}'
    assert "Read it before you share it" in result.stderr


def test_each_guess_is_named(folder):
    config = 'variable "p" { default = "a.txt" }\n' + READING % '[file(var.p), file("sure.txt")]'
    files, notes = imported(folder({"main.tf": config, "a.txt": "", "deploy_key.pem": "", "sure.txt": ""}))
    guessed = {line.rpartition(" ")[2] for line in notes.splitlines() if "guess" in line}
    assert guessed == files.keys() - {"main.tf", "sure.txt"} == {"a.txt", "deploy_key.pem"}


def test_a_binary_file_keeps_its_bytes(folder):
    data = bytes(range(256))
    files, _ = imported(folder({"main.tf": READING % 'filebase64("a b.png")', "a b.png": data}))
    assert files["a b.png"].encode(errors="surrogateescape") == data


def test_a_guess_follows_no_link_that_leaves_the_folder_unnamed(folder, tmp_path):
    root = folder({"main.tf": READING % "file(local.p)", "a.txt": "a", "terraform.tfstate": "state"})
    (tmp_path / "private").write_text("private")
    (tmp_path / "common.tf").write_text("# shared")
    links = {"in": "a.txt", "out": "../private", "common.tf": "../common.tf", "up": ".."}
    for name, target in (links | {"state": "terraform.tfstate", "loop": ".", "self": "self"}).items():
        (root / name).symlink_to(target)
    assert sorted(imported(root)[0]) == ["a.txt", "common.tf", "in", "main.tf"]


@pytest.mark.parametrize(
    ("files", "options", "said"),
    [
        ({"sub/main.tf": ""}, [], "no .tf or .tf.json file"),
        (
            {"main.tf": READING % 'file("big")', "big": "x" * (9 << 20)},
            [],
            "`big` is over the limit of 8 MiB",
        ),
        ({"main.tf": ""}, ["--var-file", "absent.tfvars"], "`absent.tfvars` cannot be read"),
        ({"main.tf": "", "w.tfvars": "v = 1".encode("utf-16")}, ["--var-file", "w.tfvars"], "not UTF-8"),
    ],
)
def test_refusals(folder, files, options, said):
    result = invoke(folder(files), *options)
    assert (result.exit_code, result.stdout) == (2, "")
    assert said in result.stderr


def test_record_completes_the_case(folder, tfconform, tmp_path):
    folder({"main.tf": READING % 'file("a.txt")', "a.txt": "é \r\n"})
    (tmp_path / "c.yaml").write_text(tfconform("import", "infra").stdout, encoding="utf-8")
    assert tfconform("record", "c.yaml").returncode == 0
    assert '"é \\r\\n"' in (tmp_path / "c.yaml").read_text(encoding="utf-8").split("expect:")[1]
