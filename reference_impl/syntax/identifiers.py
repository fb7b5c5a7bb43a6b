"""Which characters make a name. Terraform follows Unicode 9.0 here."""

ASCII_NAME = "[A-Za-z_][-A-Za-z0-9_]*+"

# What later versions have added to ID_Continue. A range may span characters that were never in it.
_ADDED_LATER = (
    r"\u0558\u0560\u0588-\u058c\u05c8-\u05c9\u05ef\u07fd\u0860-\u089f\u08b5\u08be-\u08d3\u09fc-\u09fe"
    r"\u0afa-\u0aff\u0b53-\u0b55\u0c04\u0c3c\u0c5c-\u0c5d\u0cdc-\u0cdd\u0cf3-\u0d00\u0d04\u0d3b-\u0d3c"
    r"\u0d81\u0e86\u0e89\u0e8c\u0e8e-\u0e93\u0e98\u0ea0\u0ea8-\u0ea9\u0eac\u0eba\u0ece\u170d\u1715-\u171f"
    r"\u180f\u1878\u1abf-\u1af0\u1b4c\u1c89-\u1cbf\u1cf7\u1cfa\u1df6-\u1dfa\u200c-\u200d\u208f"
    r"\u209d-\u209f\u2c2f\u2c5f\u30fb\u312e-\u312f\u31bb-\u31bf\u4db6-\u4dbf\u9fd6-\u9fff\ua7af"
    r"\ua7b8-\ua7f6\ua82c\ua8fe-\ua8ff\uab66-\uab6d\uff65\U0001032d-\U0001032f\U00010570-\U000105f3"
    r"\U00010780-\U000107bf\U00010940-\U00010959\U00010a34-\U00010a35\U00010d00-\U00010ff6"
    r"\U00011070-\U00011075\U000110c2\U00011144-\U00011147\U000111ce-\U000111cf\U0001123f-\U00011241"
    r"\U0001133b\U00011380-\U000113e2\U0001145e-\U00011461\U000116b8\U000116d0-\U000116e3\U0001171a"
    r"\U00011740-\U0001183a\U00011900-\U00011abf\U00011b0a-\U00011bf9\U00011d00-\U00011fb0"
    r"\U0001246f-\U0001247f\U00012550-\U00012ff0\U0001342f-\U000143fa\U00016100-\U00016139"
    r"\U00016a70-\U00016ac9\U00016d40-\U00016ed3\U00016f45-\U00016f4f\U00016f7f-\U00016f87"
    r"\U00016fe1-\U00016ff6\U000187ed-\U000187ff\U00018af3-\U0001affe\U0001b002-\U0001b2fb"
    r"\U0001ccf0-\U0001d128\U0001d250-\U0001d281\U0001d6a6\U0001df00-\U0001dfff\U0001e030-\U0001e7fe"
    r"\U0001e94b\U0001fbf0-\U0001fbf9\U0002a6d7-\U0002a6df\U0002b735-\U0002b73f\U0002b81e"
    r"\U0002cea2-\U0002ee5d\U00030000-\U0003fc3f"
)
UNICODE_NAME = rf"(?=[\p{{ID_Start}}_])(?:(?![{_ADDED_LATER}])[-\p{{ID_Continue}}])++"
"""For the `regex` module."""
