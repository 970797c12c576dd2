"""What chat and mail do to a text that is sent through them."""

import quopri
import textwrap

WRAPPINGS = {
    "a greeting": lambda text: f"Hi Ben [table 7],\n\nhere it is: {text}\n\nAna",
    "a code fence": lambda text: f"```json\n{text}\n```\n",
    "wrapped lines": lambda text: textwrap.fill(text, 72).replace("\n", "\r\n"),
    "a quoted reply": lambda text: "Ana wrote:\n" + textwrap.indent(textwrap.fill(text), "> > "),
    "quoted-printable": lambda text: quopri.encodestring(f"Subject: x\n\n{text}".encode()).decode(),
}
