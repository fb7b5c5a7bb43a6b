"""Operators, terms and the steps that follow them."""

from reference_impl.diagnostics import Range
from reference_impl.syntax import constructors, nodes
from reference_impl.syntax.cursor import Cursor
from reference_impl.syntax.literals import number
from reference_impl.syntax.nodes import Expression, Step
from reference_impl.syntax.templates import parse_delimited_template
from reference_impl.syntax.tokens import END, NAME, NUMBER, OPEN_HEREDOC, OPEN_QUOTE

_LOOSEST_FIRST = (("||",), ("&&",), ("==", "!="), ("<", "<=", ">", ">="), ("+", "-"), ("*", "/", "%"))
_PRECEDENCE = {operator: level for level, group in enumerate(_LOOSEST_FIRST, 1) for operator in group}
_INFIX = {*_PRECEDENCE, "?"}
_KEYWORDS = {"true": True, "false": False, "null": None}


class ExpressionParser(Cursor):
    def expression(self) -> Expression:
        self.descend()
        mark = self.mark()
        expression = self._operand()
        if self.peek() in _INFIX:
            expression = self._operations(expression, 0, mark)
            if self.peek() == "?" and not self.lost_since(mark):
                expression = self._conditional(expression)
        self.depth -= 1
        return expression

    def _conditional(self, condition: Expression) -> Expression:
        self.read()
        mark = self.mark()
        when_true = self.expression()
        if self.lost_since(mark):
            return condition
        if not self.accept(":"):
            self.report("Missing false expression in conditional", "A colon and a second result must follow.")
            return condition
        when_false = self.expression()
        if self.lost_since(mark):
            return condition
        return nodes.Conditional(condition.range.through(when_false.range), condition, when_true, when_false)

    def _operations(self, left: Expression, floor: int, mark: int) -> Expression:
        """The operators that bind more tightly than `floor`, after an operand that began at `mark`."""
        while (level := _PRECEDENCE.get(self.peek(), 0)) > floor and not self.lost_since(mark):
            operator, right_mark = self.read(), self.mark()
            right = self._operations(self._operand(), level, right_mark)
            if not self.lost_since(mark):
                left = nodes.Binary(left.range.through(right.range), operator, left, right)
        return left

    def _operand(self) -> Expression:
        term = self._term()
        if self.peek() not in (".", "["):
            return term
        steps, bad_dot = self._steps()
        if bad_dot:
            term = nodes.Invalid(term.range.through(bad_dot))
        return nodes.Traversal(self.since(term.range), term, steps) if steps else term

    def _term(self) -> Expression:
        kind = self.peek()
        if kind == NAME:
            self.read()
            return self._named_term()
        if kind == NUMBER:
            self.read()
            return number(self)
        if kind in (OPEN_QUOTE, OPEN_HEREDOC):
            return parse_delimited_template(self)
        if kind in ("[", "{"):
            return constructors.parse_collection(self)
        if kind == "(":
            return self._parentheses()
        if kind in ("-", "!"):
            return self._unary()
        summary = "Missing expression" if kind == END else "Invalid expression"
        self.report_unless_recovering(summary, "An expression must start here.")
        self.recovering = True
        return nodes.Invalid(self.next_range())

    def _named_term(self) -> Expression:
        if self.peek() in ("(", "::"):
            return constructors.parse_call(self)
        name = self.last_text()
        if name in _KEYWORDS:
            return nodes.Keyword(self.last_range(), _KEYWORDS[name])
        return nodes.Variable(self.last_range(), name)

    def _unary(self) -> Expression:
        operator, start = self.read(), self.last_range()
        self.descend()
        operand = self._operand()
        self.depth -= 1
        return nodes.Unary(start.through(operand.range), operator, operand)

    def _parentheses(self) -> Expression:
        self.read()
        start, mark = self.last_range(), self.mark()
        outer = self.set_newlines(False)
        expression = self.expression()
        if self.mark() > mark:
            self.skip_past(")")
        else:
            if self.read() != ")":
                self.report(
                    "Unbalanced parentheses", "A closing parenthesis belongs here.", self.last_range()
                )
                self.recovering = True
            expression = nodes.Parentheses(self.since(start), expression)
        self.set_newlines(outer)
        return expression

    def _steps(self) -> tuple[list[Step], Range | None]:
        """The steps that follow, and the last dot without a name, which spoils all that came before it."""
        steps: list[Step] = []
        bad_dot = None
        while self.peek() in (".", "["):
            opener, start = self.read(), self.last_range()
            if opener == "[":
                steps.append(self._full_splat(start) if self.accept("*") else self._bracket_index(start))
            elif self.accept("*"):
                steps += self._attribute_splat(start)
            elif step := self._dotted_step(start, self.next_range()):
                steps.append(step)
            else:
                self.report("Invalid attribute name", "A name must follow the dot.")
                self.recovering, steps, bad_dot = True, [], start
        return steps, bad_dot

    def _dotted_step(self, dot: Range, legacy_fault: Range) -> Step | None:
        if self.accept(NAME):
            return nodes.Attribute(self.since(dot), self.last_text())
        if not self.accept(NUMBER):
            return None
        if "." not in self.last_text():
            return nodes.Index(self.since(dot), number(self))
        detail = f"{self.last_text()} reads as one number; write each index in brackets."
        self.report("Invalid legacy index syntax", detail, legacy_fault)
        return nodes.Index(self.since(dot), nodes.Invalid(self.last_range()))

    def _attribute_splat(self, dot: Range) -> list[Step]:
        """`.*` takes in only the dotted steps after it. It is dropped if one of them is malformed."""
        star = self.last_range()
        splat = nodes.Splat(self.since(dot), [])
        while self.accept("."):
            if step := self._dotted_step(self.last_range(), star):
                splat.each.append(step)
                continue
            detail = "After `.*`, a name or number must follow each dot."
            if self.peek() == "*":
                self.report_unless_recovering("Nested splat expression not allowed", detail)
            else:
                self.report_unless_recovering("Invalid attribute name", detail, star)
            self.recovering = True
            return []
        return [splat]

    def _full_splat(self, bracket: Range) -> Step:
        self._close_bracket("Missing close bracket on splat index")
        marker = self.since(bracket)
        self.descend()
        each, _ = self._steps()
        self.depth -= 1
        return nodes.Splat(marker, each)

    def _bracket_index(self, bracket: Range) -> Step:
        outer, mark = self.set_newlines(False), self.mark()
        key = self.expression()
        if self.lost_since(mark):
            self.skip_past("]")
        else:
            self._close_bracket("Missing close bracket on index")
        self.set_newlines(outer)
        return nodes.Index(self.since(bracket), key)

    def _close_bracket(self, summary: str) -> None:
        if self.read() != "]" and not self.recovering:
            self.skip_past("]")
            self.report(summary, "The index has more in it than one expression.", self.last_range())
