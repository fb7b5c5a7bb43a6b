"""What would take Terraform minutes or gigabytes is refused before it is built."""

import subprocess
import sys

import pytest

import reference_impl

WIDE = 'format("%99999s", "")'
COSTLY = [
    "setproduct(range(1024), range(1024), range(1024))",
    "(" * 100_000 + "1" + ")" * 100_000,
    "tostring(1e-9999999)",
    'format("%999999999s", "a")',
    'format("%0999999999d", 1)',
    'format("%.999999999f", 1)',
    'formatlist("%9999999s", range(1024))',
    r'indent(9999999999, "a\nb")',
    f'replace({WIDE}, " ", {WIDE})',
    f'replace({WIDE}, "/ /", {WIDE})',
    'join(format("%9999999s", ""), range(1024))',
    'split("", format("%50000000s", ""))',
    'bcrypt("a", 31)',
    f'yamldecode("{"[" * 1001}{"]" * 1001}")',
    "[for a in [[1, 1]] : " + "[for a in [[a, a]] : " * 40 + "a" + "]" * 41,
]
UNDER_LIMITS = """
import resource, sys
resource.setrlimit(resource.RLIMIT_AS, (2**30, 2**30))
resource.setrlimit(resource.RLIMIT_CPU, (20, 20))
from reference_impl import evaluate
for line in sys.stdin:
    print(evaluate(line).status)
"""


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux enforces a limit on address space")
def test_costly_expressions_are_refused_within_a_gibibyte():
    child = subprocess.run(
        [sys.executable, "-c", UNDER_LIMITS],
        input="\n".join(COSTLY),
        capture_output=True,
        text=True,
        check=False,
    )
    assert (child.stdout.split(), child.stderr) == (["exhausted"] * len(COSTLY), "")


def test_a_number_that_terraform_is_slow_to_print_is_printed():
    assert reference_impl.evaluate("tostring(1e-99999)").value == "0." + "0" * 99_998 + "1"
