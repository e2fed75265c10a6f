"""`use`."""

from typing import Any

from tfsherpa.base.errors import Refusal, suggest
from tfsherpa.cli import console
from tfsherpa.cli.command import MANNER, PLACE, command
from tfsherpa.cli.looking import prefix_of
from tfsherpa.cli.options import Options
from tfsherpa.engine import installs


@command("name", *PLACE, *MANNER)
def use(options: Options) -> None:
    """Make another install the active one. `status` lists their names."""
    prefix = prefix_of(options)
    present = {install.folder.name: install for install in installs.installs(prefix)}
    if not present:
        raise Refusal(f"Nothing is installed in {prefix.root}.", "Run `install` first.")
    listing = "".join(f"\n  {name}: {install.title}" for name, install in present.items())
    if not options.name:
        raise Refusal("Which install is not said.", f"Add --name with one of these:{listing}")
    named = [name for name in present if name == options.name] or [
        name for name in present if name.startswith(f"{options.name}-")
    ]
    if len(named) != 1:
        cause = "several installs" if named else "no install"
        hint = f"Give more of the name:{listing}" if named else suggest(options.name, present)
        raise Refusal(f"'{options.name}' names {cause}.", hint)
    chosen = present[named[0]]
    fields: dict[str, Any] = {"name": named[0], "title": chosen.title, "python": chosen.python}
    if options.dry_run:
        fields["steps"] = [{"name": f"use {named[0]}", "commands": []}]
    else:
        installs.activate(prefix, chosen.folder)
    line = f"{'Would be active' if options.dry_run else 'Active'}: {chosen.title} ({named[0]})"
    console.show_result(fields, [line], as_json=options.json)
