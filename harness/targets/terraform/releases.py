"""The releases that the project is known to work with. This is the only list of them."""

DEFAULT_ORACLE = "terraform@1.15.5"

LEGACY_RELEASES = ("terraform@0.11.14", "terraform@0.12.31", "terraform@0.13.7")
"""These run only the cases tagged `legacy`."""

MATRIX_RELEASES = (
    "terraform@1.3.9",
    "terraform@1.5.7",
    "terraform@1.7.5",
    "terraform@1.8.5",
    "terraform@1.9.8",
    "terraform@1.10.3",
    "terraform@1.11.2",
    "terraform@1.13.5",
    "terraform@1.14.9",
    DEFAULT_ORACLE,
    "opentofu@1.9.1",
    "opentofu@1.11.5",
)
"""These run the whole corpus. Each product is in order of release."""

RELEASES = LEGACY_RELEASES + MATRIX_RELEASES
