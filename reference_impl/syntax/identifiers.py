"""Which characters make a name. Terraform follows Unicode 9.0 here."""

from reference_impl.unicode.ranges import class_text
from reference_impl.unicode.tables import members

ASCII_NAME = "[A-Za-z_][-A-Za-z0-9_]*+"


def unicode_name() -> str:
    return f"[_{class_text(members('name', 'start'))}][-{class_text(members('name', 'continue'))}]*+"
