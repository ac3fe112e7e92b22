"""Characters from tables, stat blocks and Foundry VTT actors.

`files` tells what a file is, and hands it to one of three readers. Each adds `Sheet`s to a
`Reading`. `plan` compares those with the roster, and gives the entry to save and the `report`.

- A table: `grids` gives its cells, and `tables` its characters.
- JSON: `documents`, which hands an actor to `foundry_eclipse` or `foundry_darkness`.
- Typed text: `blocks`, in five steps. `markup` gives plain lines, `wrapping` joins and parts them,
  `statements` says what each is, `outline` gathers them by character, and `filling` puts them on
  a sheet.
"""
