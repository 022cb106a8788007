"""The worked example in CONTRIBUTING.md, run as it is written."""

import re
from pathlib import Path

GUIDE = (Path(__file__).parents[2] / "CONTRIBUTING.md").read_text(encoding="utf-8")


async def test_the_example_command(chat):
    example = {"__name__": "cogs.cut"}
    for block in re.findall(r"```python\n(.*?)```", GUIDE, re.DOTALL)[:2]:
        exec(block, example)
    await example["setup"](chat.bot)
    await example["test_cutting"](chat)
    assert "`/cut count:2`" in (await chat.slash("help")).content
