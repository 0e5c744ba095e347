"""The tools with which a model works as an engineer does: in `advise --model`, or through `ck-advisor mcp`."""
