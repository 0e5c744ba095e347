"""ck-advisor rules"""

import click

from ck_advisor.propose.catalogue import chosen_rules
from ck_advisor.report.rule_list import rules_as_json, show_rules
from ck_advisor.report.terminal import make_console


@click.command()
@click.argument("names", nargs=-1, metavar="[NAME]...")
@click.option("--json", "as_json", is_flag=True, help="Print them as JSON.")
def rules(names: tuple[str, ...], as_json: bool) -> None:
    """List the rewrites that need no model, or those named. advise takes their names in --only and --skip."""
    if as_json:
        click.echo(rules_as_json(chosen_rules(names)), nl=False)
    else:
        show_rules(make_console(), chosen_rules(names))
