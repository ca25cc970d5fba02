"""Give the wheel its dependencies from requirements.txt, so that each is written once."""

from pathlib import Path

from hatchling.metadata.plugin.interface import MetadataHookInterface


class RuntimeRequirements(MetadataHookInterface):
    def update(self, metadata):
        text = Path(self.root, "requirements.txt").read_text(encoding="utf-8")
        to_run, _heading, _to_test = text.partition("# To test")
        lines = to_run.splitlines()
        metadata["dependencies"] = [line for line in lines if line and not line.startswith("#")]
