"""The table component. A screen uses `table.Table` and the data in `config`; the other modules are its parts."""
