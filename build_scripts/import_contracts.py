"""A contract of our own for import-linter; pyproject.toml puts it to use."""

from grimp import ImportGraph
from importlinter import Contract, ContractCheck, fields, output


class Folders(Contract):
    """A folder has at most `most_modules` modules, and nothing outside it imports one whose name starts with `_`."""

    most_modules = fields.StringField()

    def check(self, graph: ImportGraph, verbose: bool, **options: object) -> ContractCheck:
        faults = []
        for module in sorted(graph.find_descendants("durak") | {"durak"}):
            folder, _, name = module.rpartition(".")
            if (size := len(graph.find_children(module))) > int(str(self.most_modules)):
                faults.append(f"{module} has {size} modules")
            if name.startswith("_"):
                importers = graph.find_modules_that_directly_import(module) - graph.find_children(folder) - {folder}
                faults += [f"{importer} imports {module}" for importer in sorted(importers)]
        return ContractCheck(kept=not faults, metadata={"faults": faults})

    def render_broken_contract(self, check: ContractCheck) -> None:
        for fault in check.metadata["faults"]:
            output.print_error(fault)
