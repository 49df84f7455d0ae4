"""rasa-zerotop json-schema"""

import json

import click


@click.command("json-schema")
def json_schema() -> None:
    """Print the JSON Schema of the questions file, for editors."""
    from rasa_zerotop.schema.json_schema import questions_schema

    click.echo(json.dumps(questions_schema(), indent=2))
