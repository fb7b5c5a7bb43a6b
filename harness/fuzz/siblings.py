"""For each family of functions that could be taken for one another, arguments on which they all differ.

Random arguments often would not: `chomp` and `trimspace` agree on most strings.
"""

from harness.fuzz.terms import Term, call, expression

_FAMILIES = {
    "upper lower title trimspace chomp strrev urlencode base64encode base64gzip tostring jsonencode "
    "yamlencode md5 sha1 sha256 sha512 base64sha256 base64sha512 basename dirname": (
        '" one/tWo three.é\\n"',
    ),
    "trim trimprefix trimsuffix split": ('"abaXaba"', '"ab"'),
    "startswith endswith": ('"one two"', '"one"'),
    "endswith startswith strcontains": ('"one two"', '"e t"'),
    "regex regexall": ('"[0-9]+"', '"a1b22"'),
    "abs ceil floor": ("-2.5",),
    "signum": ("-3",),
    "min max pow log": ("8", "2"),
    "alltrue anytrue": ("[true, false]",),
    "sort reverse distinct compact flatten tolist toset": ('["b", "", "10", "b", "9"]',),
    "keys values": ('{ b = "x", a = "y" }',),
    "concat coalescelist setunion setintersection setsubtract setproduct zipmap": (
        '["b", "a"]',
        '["a", "c"]',
    ),
    "element index contains chunklist": ("[7, 8, 9, 1]", "1"),
    "format formatlist": ('"%v|%03d"', '["a", "b"]', "7"),
    "cidrsubnet cidrsubnets": ('"10.1.0.0/16"', "4", "2"),
    "slice": ('["a", "b", "c", "d"]', "1", "3"),
    "sensitive nonsensitive issensitive": ("[sensitive(1)]",),
    "file filebase64 fileexists filemd5 filesha1 filesha256 filesha512 filebase64sha256 filebase64sha512": (
        '"data/a.txt"',
    ),
}


def distinguishing_calls() -> list[Term]:
    return [
        call(function, *map(expression, arguments))
        for family, arguments in _FAMILIES.items()
        for function in family.split()
    ]
