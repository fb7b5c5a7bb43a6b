import json
import os
import shutil

import pytest

from harness.casefile.discovery import packaged_corpus
from harness.casefile.loader import CaseFileError, load_cases, load_providers
from harness.plugin.corpus import Corpus
from harness.providers.catalogue import SHIPPED_FOLDER, cached_versions, schema_at_hand, shipped_version
from harness.providers.extraction import published_schema
from harness.providers.form import check_schema
from harness.sandbox.cache import Package, Platform, fetch
from tools.provider_schemas import VERSIONS

DEMO = packaged_corpus() / "demo.json"


@pytest.fixture
def load(tmp_path):
    shutil.copy(DEMO, tmp_path)

    def load(text):
        (tmp_path / "c.yaml").write_text(text if isinstance(text, str) else json.dumps(text))
        return load_cases(tmp_path / "c.yaml", "c.yaml")

    return load


def served(load, **case):
    [loaded] = load(
        {"providers": {"hashicorp/demo": {"schema": "demo.json"}}, "cases": [{"name": "a", **case}]}
    )
    schema = loaded.program.providers["hashicorp/demo"].schema
    return {name for section, members in schema.items() if section != "provider" for name in members}


def test_the_keys_of_a_case_take_the_place_of_those_of_its_file(load):
    first, second = load("""
providers:
  HashiCorp/Demo:
    schema: demo.json
    values: {demo_server: {ip: a}, demo_app: {id: unused}}
    replace: {demo_server: [name]}
cases:
  - {name: a, config: 'resource "demo_server" "a" {}'}
  - name: b
    config: resource "demo_server" "a" {}
    providers: {hashicorp/demo: {values: {demo_server: {disk.serial: b}}}}
""")
    assert first.program.providers["hashicorp/demo"].values == {"demo_server": {"ip": "a"}}
    provider = second.program.providers["hashicorp/demo"]
    assert (provider.values, provider.replace) == (
        {"demo_server": {"disk.serial": "b"}},
        {"demo_server": ("name",)},
    )


@pytest.mark.parametrize(
    ("case", "names"),
    [
        ({"config": 'resource "demo_server" "a" {}\ndata demo_zones z {}'}, {"demo_server", "demo_zones"}),
        (
            {"config": 'data /* a */ "demo_image" "a" {}\nephemeral"demo_token""t"{}'},
            {"demo_image", "demo_token"},
        ),
        ({"config": 'resource "demo\\u005fserver" "a" {'}, {"demo_server"}),
        ({"config": "removed { from = module.m.demo_app.a }"}, {"demo_app"}),
        ({"files": {"m/a.tf.json": '{"data": {"demo_zones": {"z": {}}}}'}}, {"demo_zones"}),
        ({"files": {"terraform.tfstate": '{"type": "demo_app"}', "README.md": "demo_server"}}, {"demo_app"}),
        ({"steps": [{"config": 'resource "demo_app" "a" {}'}, {"config": ""}]}, {"demo_app"}),
        ({"files": {"a.tftpl": '${provider::other::parse_id("a")}'}}, {"parse_id"}),
        (
            {"config": 'resource "demo_sever" "a" {}\nresource "demo_zones" "a" {}'},
            {"demo_server", "demo_zones"},
        ),
    ],
)
def test_only_what_a_case_may_name_is_served(load, case, names):
    assert served(load, **case) == names


@pytest.mark.parametrize(
    ("written", "said"),
    [
        ("values: {demo_sever: {ip: a}}", "no type `demo_sever`. Did you mean `demo_server`?"),
        ("values: {demo_zones: {names: []}}", "Did you mean `data.demo_zones`?"),
        ("values: {demo_server: {disk.seral: a}}", "no attribute `seral`. Did you mean `serial`?"),
        ("values: {demo_server: {disk: []}}", "`demo_server.disk` is a block"),
        ("values: {demo_server: {name: a}}", "`demo_server.name` is not computed"),
        ("values: {demo_server: {ip: 1}}", "`ip` must be a string, not `1`. Put it in quotes."),
        ("values: {demo_server: {aliases: a}}", 'must be a list of string, not `"a"`'),
        ("values: {demo_cluster: {identity: [{ports: [x]}]}}", "`identity[0].ports[0]` must be a number"),
        ("values: {demo_cluster: {identity: [{isuer: x}]}}", "Did you mean `issuer`?"),
        ("values: {demo_cluster: {identity.issuer: x}}", "write its whole value"),
        ("values: {demo_app: {volumes: [{mode: true}]}}", "`volumes[0].mode` must be a string"),
        ("replace: {demo_server: [name, dsk]}", "attribute or block `dsk`. Did you mean `disk`?"),
        ("replace: {data.demo_zones: [state]}", "no resource type `data.demo_zones`"),
        ("value: {}", "Did you mean `values`?"),
    ],
)
def test_values_and_replace_are_held_to_the_schema(load, written, said):
    with pytest.raises(CaseFileError) as caught:
        load(f"providers:\n  hashicorp/demo:\n    schema: demo.json\n    {written}\ncases: []\n")
    assert str(caught.value).startswith("c.yaml:4: ")
    assert said in str(caught.value)


def _block(written):
    return f"{{resource_schemas: {{x_a: {{block: {{block_types: {{a: {written}}}}}}}}}}}"


def _attribute(written):
    return f"{{resource_schemas: {{x_a: {{block: {{attributes: {{\n      a: {written}}}}}}}}}}}"


@pytest.mark.parametrize(
    ("schema", "said"),
    [
        (
            _attribute("{type: strin, optional: true}"),
            "c.yaml:4: `strin` is not a type. Did you mean `string`?",
        ),
        (_attribute("{type: [lst, string], optional: true}"), "Did you mean `list`?"),
        (_attribute("{type: list(string), optional: true}"), "must be a type such as"),
        (_attribute("{type: string, optinal: true}"), "Did you mean `optional`?"),
        (_attribute("{type: string}"), "must be either `required`, or else"),
        (_attribute("{optional: true}"), "needs one of `type` and `nested_type`"),
        (_attribute("{optional: true, nested_type: {nesting_mode: group}}"), "`group` is no nesting mode"),
        (_block("{nesting_mode: group, min_items: 1}"), "a `group` block takes no `min_items`"),
        (_block("{nesting_mode: map, max_items: 1}"), "a `map` block takes no `min_items`"),
        (_block("{nesting_mode: single, max_items: 1}"), "must both be 0 or both be 1"),
        (
            _block("{nesting_mode: set, block: {attributes: {a: {type: dynamic, optional: true}}}}"),
            "members of a set cannot",
        ),
        (
            "{resources: {}}",
            "c.yaml:3: unknown key `resources` in the schema. Did you mean `resource_schemas`?",
        ),
        ("{provider_schemas: {}}", "Give one entry of `provider_schemas`"),
        ("{functions: {f: {}}}", "`f` needs the key `return_type`"),
        ("6.46", "a whole version such as 6.46.0"),
        ("nothing.json", "nothing.json: the file cannot be read"),
    ],
)
def test_a_malformed_schema_is_refused(load, schema, said):
    with pytest.raises(CaseFileError) as caught:
        load(f"providers:\n  a/x:\n    schema: {schema}\ncases: []\n")
    assert said in str(caught.value)


@pytest.mark.parametrize("name", ["aws", "registry.terraform.io/hashicorp/aws"])
def test_an_entry_is_named_by_a_source_with_no_host(load, name):
    with pytest.raises(CaseFileError, match="no host, such as `hashicorp/aws`"):
        load(f"providers: {{{name}: {{schema: 6.46.0}}}}\ncases: []\n")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_mistake_in_a_schema_file_is_told_at_its_line_there(load, tmp_path, encoding):
    text = json.dumps(json.loads(DEMO.read_text()), indent="\t").replace('"group"', '"grop"')
    (tmp_path / "bad.json").write_text(text, encoding=encoding, newline="\r\n")
    line = text[: text.index("grop")].count("\n") + 1
    with pytest.raises(CaseFileError, match=rf"^c.yaml:2: .*bad.json:{line}: .* Did you mean `group`"):
        load("providers:\n  a/x: {schema: bad.json}\ncases: []\n")


def test_the_digest_of_a_corpus_covers_its_schema_files(load, tmp_path):
    def digest():
        corpus = Corpus()
        corpus.add("c.yaml", "same", load("providers: {a/x: {schema: demo.json}}\ncases: [{expr: 1}]"))
        return corpus.facts()["digest"]

    before = digest()
    (tmp_path / "demo.json").write_text("{}")
    assert digest() != before


def test_a_file_of_providers_may_be_json_and_leave_the_schema_out(tmp_path):
    entries = {"a/x": {"schema": str(DEMO), "replace": {"demo_app": ["spec"]}}, "a/y": {"values": {}}}
    (tmp_path / "p.json").write_text(json.dumps(entries, indent="\t"))
    listings = load_providers(tmp_path / "p.json")
    assert listings["a/x"].replace == {"demo_app": ["spec"]}
    assert listings["a/y"].schema is None


def test_the_shipped_schemas_are_those_that_the_tool_names_and_are_small():
    assert {source: shipped_version(source) for source in VERSIONS} == VERSIONS
    assert sum(file.stat().st_size for file in SHIPPED_FOLDER.rglob("*.xz")) < 1024**2
    entry = schema_at_hand("hashicorp/tls", VERSIONS["hashicorp/tls"]).entry()
    check_schema(entry)
    assert "description" not in json.dumps(entry)


def test_an_attribute_named_description_is_kept_and_google_serves_google_beta(load):
    [case] = load("""
providers: {hashicorp/google-beta: {schema: 7.33.0}}
cases: [{name: a, config: 'resource "google_compute_network" "a" {}'}]
""")
    schema = case.program.providers["hashicorp/google-beta"].schema
    assert list(schema) == ["provider", "resource_schemas"]
    [network] = schema["resource_schemas"].values()
    assert network["block"]["attributes"]["description"] == {"type": "string", "optional": True}


def test_a_version_is_fetched_only_for_a_selected_case_and_a_failure_is_told(tfconform, tmp_path):
    (tmp_path / "c.yaml").write_text(
        "cases:\n  - expr: 1\n  - expr: 2\n    providers:\n      hashicorp/aws: {schema: 0.0.1}\n"
    )
    offline = {
        **os.environ,
        "TFCONFORM_CACHE": str(tmp_path / "cache"),
        "TFCONFORM_CHANNEL": tmp_path.as_uri(),
    }
    assert tfconform("observe", "c.yaml::1", "--target", "reference", env=offline).returncode == 0
    for arguments in (["observe", "--target", "reference"], ["run", "--oracle", "none"]):
        result = tfconform(*arguments, "c.yaml", "--sandbox", "local", env=offline)
        assert result.returncode == 3
        said = " ".join((result.stdout + result.stderr).split())
        assert "c.yaml:5: no schema of hashicorp/aws 0.0.1 can be had" in said
        assert "Use 6.46.0, which is shipped" in said


def test_another_version_is_extracted_once(tmp_path, monkeypatch, capfd):
    platform = Platform.of_host()
    packages = fetch([Package("terraform", "1.15.5"), Package("terraform-provider-null", "3.2.4")], platform)
    (tmp_path / platform.subdir).mkdir()
    for folder in packages:
        (tmp_path / platform.subdir / folder.name).symlink_to(folder)
    monkeypatch.setenv("TFCONFORM_CACHE", str(tmp_path))
    for _ in range(2):
        schema = published_schema("hashicorp/null", "3.2.4", "local")
        assert schema.block("null_resource")["attributes"]["triggers"]["type"] == ["map", "string"]
    assert capfd.readouterr().err.count("Extracting") == 1
    assert cached_versions("hashicorp/null") == ["3.2.4"]
