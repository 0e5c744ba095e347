"""Compares what two versions of a call do, by stepping through their LLVM IR. Nothing runs on the processor."""
